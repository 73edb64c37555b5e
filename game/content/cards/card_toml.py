"""A card file as TOML, and where things are in it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from game.content import limits
from game.content.files import BadFile, decode, quoted, read_bytes

_MOST_DOTS = 64
"""The most full stops on a line. The parser's time and memory grow with the square of a dotted key's parts."""
_HEADING = re.compile(r"\s*\[\[?\s*([\w -]+?)\s*\]\]?\s*(#.*)?")
_ADVICE = (
    (r"[=\[,]\s*[\u201c\u201d\u201e\u2018\u2019]|\u201d\s*$", 'use straight quotes ("), not curly ones'),
    (r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\b", "write true or false, in small letters"),
    (r"=\s*-?\d+[,. ]\d+\s*$", "write a whole number, with no separators"),
    (r"^\s*\w+\s*:", "write `=` between a field and its value"),
    (r"^```", "leave out the lines that start with ```"),
    (r"^\s*(//|;)", "a comment starts with #"),
    (r'^\w+\s*=\s*"[^"]*"[^"#]*"', "inside double quotes, use single ones"),
    (r"=\s*[^\W\d]", "put text in double quotes"),
    (r"\\", "write a backslash twice"),
    (r"\{[^}]*$", "keep all that is between { and } on one line"),
)


def word(text: str) -> str:
    """The name of a kind, field or value, whatever its letter case and whatever parts its words."""
    return re.sub(r"[\s-]+", "_", text.strip().casefold())


class CardText:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines = re.split(r"\r\n|\r|\n", self._decoded(read_bytes(path, limits.PACK_CARD_BYTES)))
        self._headings: dict[str, list[int]] = {}
        for index, line in enumerate(self._lines):
            if line.count(".") > _MOST_DOTS:
                raise BadFile(f"{path}: line {index + 1}: past the limit of {_MOST_DOTS} full stops on a line")
            if "[" in line and len(line) < 200 and (heading := _HEADING.fullmatch(line)):
                self._headings.setdefault(heading[1], []).append(index)

    def parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads("\n".join(self._lines).replace("\u00a0", " ") + "\n")
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_fault(str(error)) from error
        except RecursionError:
            raise BadFile(f"{self.path}: nested deeper than the limit of {limits.NESTING}") from None
        except ValueError:
            raise BadFile(f"{self.path}: it holds a number with thousands of digits") from None

    def place(self, heading: str, number: int = 0, field: str = "") -> str:
        """The file and line of a field under the `number`th such heading, or else of the heading.

        With no heading, it looks from the top of the file.
        """
        starts = self._headings.get(heading, []) if heading else [0]
        if number >= len(starts):
            return str(self.path)
        start = starts[number]
        if field:
            later = (index for indexes in self._headings.values() for index in indexes if index > start)
            lines = range(start, min(later, default=len(self._lines)))
            start = next((it for it in lines if word(self._lines[it].partition("=")[0]) == word(field)), start)
        return f"{self.path}: line {start + 1}"

    def _decoded(self, data: bytes) -> str:
        try:
            return decode(data)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise BadFile(f"{self.path}: line {line}: the text is not UTF-8; save the file as UTF-8") from error

    def _syntax_fault(self, complaint: str) -> BadFile:
        if self._lines[0].startswith("{\\rtf"):
            return BadFile(f"{self.path}: this is rich text; save it as plain text")
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", complaint, re.DOTALL)
        if not found or int(found[2]) > len(self._lines):
            return BadFile(f"{self.path}: not TOML: {complaint[:200]}; look for a bracket or quote that is left open")
        line = self._lines[int(found[2]) - 1].strip()[:200]
        if found[1].startswith(("Cannot overwrite", "Cannot declare")):
            advice = "; give each field once, and start each card with its own heading, such as [[monster]]"
        else:
            advice = next((f"; {words}" for pattern, words in _ADVICE if re.search(pattern, line)), "")
        return BadFile(f"{self.path}: line {found[2]}: not TOML ({found[1][:100]}): {quoted(line)}{advice}")
