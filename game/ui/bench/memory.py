"""The most memory that this process has had resident."""

import sys

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _Counters(ctypes.Structure):
        """Windows's PROCESS_MEMORY_COUNTERS."""

        _fields_ = (
            ("size", wintypes.DWORD),
            ("page_faults", wintypes.DWORD),
            ("peak_working_set", ctypes.c_size_t),
            ("others", ctypes.c_size_t * 7),
        )

    def _peak_bytes() -> int:
        counters, this_process = _Counters(size=ctypes.sizeof(_Counters)), wintypes.HANDLE(-1)
        if not ctypes.WinDLL("psapi").GetProcessMemoryInfo(this_process, ctypes.byref(counters), counters.size):
            raise ctypes.WinError()
        return int(counters.peak_working_set)

elif sys.platform == "linux":
    from pathlib import Path

    def _peak_bytes() -> int:
        """The peak from `/proc`. Here `getrusage` also counts whatever process started this one."""
        return 1024 * int(Path("/proc/self/status").read_bytes().partition(b"VmHWM:")[2].split()[0])

else:
    import resource

    def _peak_bytes() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def peak_rss_mb() -> float:
    return _peak_bytes() / 2**20
