"""A class's name has one meaning in the whole of the source."""

import ast
from collections import Counter

from tests.program import ROOT


def test_no_two_public_classes_share_a_name():
    modules = (ast.parse(path.read_bytes()) for path in (ROOT / "game").rglob("*.py"))
    names = Counter(node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef))
    assert len(names) > 300
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
