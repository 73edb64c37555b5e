"""Running the real program in a process of its own, with no screen or sound."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def lootlings(*words, cwd, python=(ROOT / "main.py",), env=None, encoding="utf-8"):
    """`python` is what the interpreter is given before the words."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONIOENCODING": encoding}
    return subprocess.run(
        [sys.executable, *map(str, (*python, *words))],
        cwd=cwd,
        env=os.environ | quiet | {"PYTHONPATH": str(ROOT)} | (env or {}),
        capture_output=True,
        encoding=encoding,
        timeout=170,
    )
