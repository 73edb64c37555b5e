"""The rule pages, as the game shows them."""

import re

from game.content.manual import chapters, without_numbers

PAGES = ("rules.md", "coop.md", "adventures.md", "classic.md", "grid.md")


def test_a_player_is_shown_no_markup_id_or_command_and_no_number_before_a_rule():
    shown = [paragraph for chapter in chapters(PAGES) for paragraph in chapter.paragraphs]
    stray = re.compile(r"> |^(- )?[A-Z]\d|[!?]\. |\w_\w|\.md|lootlings |--")
    assert len(shown) > 200 and [it for it in shown if stray.search(it)] == []


def test_no_rule_number_is_left_for_a_player_and_no_two_chapters_share_a_name():
    found = chapters(PAGES)
    shown = [without_numbers(paragraph) for chapter in found for paragraph in chapter.paragraphs]
    assert [it for it in shown if re.search(r"\b[QRACG]\d+\b", it)] == []
    assert len({it.title for it in found}) == len(found)
    assert without_numbers("Como en Grid (G21 a G23). Pero (sí). (C13)") == "Como en Grid. Pero (sí)."
