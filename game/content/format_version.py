"""The version of the format of card files and maps."""

from game.content.files import BadFile

FORMAT = 1
"""The newest format that we read. A file that names none is of format 1, whatever this becomes."""


def check_format(place: str, written: object) -> None:
    """Raise `BadFile` for a format that we cannot read. Check this first: a later one may have unknown fields."""
    text = str(written).strip() if isinstance(written, str) or (type(written) is int and abs(written) < 1000) else ""
    if not (text.isdecimal() and len(text) <= 3 and int(text) >= 1):
        raise BadFile(f"{place}: 'format' must be a small whole number, such as {FORMAT}")
    if int(text) > FORMAT:
        raise BadFile(f"{place}: it is in format {int(text)}, and this Lootlings reads up to {FORMAT}; update the game")
