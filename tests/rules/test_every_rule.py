import re
from pathlib import Path

RULES = [*(f"r{number}" for number in range(1, 34)), *(f"q{number}" for number in range(1, 40))]


def test_every_rule_has_a_test_that_names_its_number():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
    named = set(re.findall(r"def test_([rq]\d+)_", source))
    assert [rule for rule in RULES if rule not in named] == []
