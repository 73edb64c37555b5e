"""Puts the party's own heroes into our story pictures, which are drawn with Pip, Bořek and Žofka."""

from collections.abc import Callable, Sequence
from xml.etree import ElementTree

ROLES = ("pip", "borek", "zofka")
"""The ids of the groups that hold a hero. Each is drawn in the frame of a hero's own picture."""
_SVG = "http://www.w3.org/2000/svg"


def recast(picture: bytes, party: Sequence[str], figure: Callable[[str], bytes]) -> bytes:
    """An SVG picture in which a party member stands in for each hero who is not in the party, or else nobody does."""
    ElementTree.register_namespace("", _SVG)
    root = ElementTree.fromstring(picture)
    roles = [group for group in root.iter(f"{{{_SVG}}}g") if group.get("id") in ROLES]
    understudies = [hero for hero in party if all(hero != group.get("id") for group in roles)]
    for group in roles:
        if group.get("id") not in party:
            group[:] = list(ElementTree.fromstring(figure(understudies.pop(0)))) if understudies else []
    return bytes(ElementTree.tostring(root))
