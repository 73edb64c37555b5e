import sys

import pytest


def link(path, target):
    """Make a symbolic link, or skip the test where that takes a privilege."""
    try:
        path.symlink_to(target)
    except OSError:
        if sys.platform != "win32":
            raise
        pytest.skip("needs symbolic links")
