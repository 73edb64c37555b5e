"""Writes Ogg Vorbis files that are the same on every run."""

import io
import zlib
from collections.abc import Iterator
from pathlib import Path

import soundfile

from .waves import RATE, Wave

_SERIAL, _CHECKSUM, _SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, wave: Wave, compression: float) -> None:
    """Compression runs from 0, the best sound, to 1, the smallest file."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        for start in range(0, wave.shape[-1], RATE):  # One long write can overflow the encoder's stack.
            file.write(wave.T[start : start + RATE])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"".join(_with_serial(page, zlib.crc32(path.name.encode())) for page in _pages(encoded.getvalue()))
    )


def _pages(stream: bytes) -> Iterator[bytearray]:
    start = 0
    while start < len(stream):
        table = start + _SEGMENT_COUNT + 1
        body = table + stream[start + _SEGMENT_COUNT]
        end = body + sum(stream[table:body])
        yield bytearray(stream[start:end])
        start = end


def _with_serial(page: bytearray, serial: int) -> bytearray:
    """The encoder draws a stream's serial number at random, which would change every file on every run."""
    page[_SERIAL] = serial.to_bytes(4, "little")
    page[_CHECKSUM] = bytes(4)
    # Ogg's checksum is zlib's with the bits in the opposite order and no inversion at either end.
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    page[_CHECKSUM] = mirrored.to_bytes(4, "big").translate(_MIRRORED)
    return page
