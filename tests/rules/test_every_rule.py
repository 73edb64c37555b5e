import re
from pathlib import Path

LAST = {"r": 33, "q": 46, "c": 13, "g": 23}
RULES = [f"{page}{number}" for page, last in LAST.items() for number in range(1, last + 1)]


def test_every_rule_has_a_test_that_names_its_number():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
    named = set(re.findall(r"def test_([rqcg]\d+)_", source))
    assert [rule for rule in RULES if rule not in named] == []
