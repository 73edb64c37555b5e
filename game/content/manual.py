"""The player's manual, read from the project's own pages so that there is only one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.content.files import data_root

_NUMBERED = re.compile(r"^(- |)([A-Z]\d+(?:, [A-Z]\d+)*) (.*)")
_CITED = re.compile(r"\s*\([A-Z]\d+(?:,? (?:\w{1,3} )?[A-Z]\d+)*\)")


class ManualChapter(NamedTuple):
    title: str
    paragraphs: list[str]


def chapters(pages: Iterable[str]) -> list[ManualChapter]:
    """The pages' chapters that hold a numbered rule or a table. The rest is contents and cross-references."""
    text = "\n".join((data_root() / "docs" / page).read_text(encoding="utf-8") for page in pages)
    parts = re.split(r"^#+ (.*)\n", text, flags=re.MULTILINE)[1:]
    found = zip(parts[::2], parts[1::2], strict=True)
    return [
        ManualChapter(title, _paragraphs(body))
        for title, body in found
        if re.search(r"\*\*[A-Z]\d", body) or "|" in body
    ]


def without_numbers(paragraph: str) -> str:
    """A paragraph in any language, less its rules' numbers. They place it for a translator, and puzzle a player."""
    return _CITED.sub("", paragraph)


def _paragraphs(markdown: str) -> list[str]:
    plain = re.sub(r"\[([^]]*)]\([^)]*\)", r"\1", markdown).replace("*", "").replace("`", "")
    plain = re.sub(r"^> ", "", plain, flags=re.MULTILINE)
    paragraphs = []
    for block in filter(None, map(str.strip, plain.split("\n\n"))):
        parts = _rows(block) if block.startswith("|") else re.split(r"\n(?=- |\d+\. )", block)
        # A rule's number is for looking it up, so it goes last, where it does not trip a reader.
        paragraphs += [_NUMBERED.sub(r"\1\3 (\2)", " ".join(part.split())) for part in parts]
    return paragraphs


def _rows(table: str) -> list[str]:
    """A table's rows as lines: the first cell, and then the others, each named by its column."""
    heads, _rule, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines())
    return [
        f"- {first}{'' if first.endswith(('!', '?')) else '.'} "
        + "; ".join(f"{head}: {cell}" for head, cell in zip(heads[1:], rest, strict=True) if cell)
        for first, *rest in rows
    ]
