import runpy
from collections import Counter
from itertools import islice
from types import SimpleNamespace

import pytest
from tables import ROOT

from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.rulebook.rulebook import rules_data
from ruleslawyer.words.asking.lexicon import unaccented

read_back, words_accuracy = (
    SimpleNamespace(**runpy.run_path(str(ROOT / "scripts" / f"{name}.py")))
    for name in ("read_back", "words_accuracy")
)


@pytest.mark.parametrize("name", ["terra-mystica", "civilization", "disputes"])
def test_tuning_texts_are_understood_and_none_is_misread(name, thorough):
    cases = words_accuracy.cases_in(ROOT / "tests" / "words" / "tuning" / f"{name}.yaml")
    results = {case["text"]: words_accuracy.outcome(case)[0] for case in cases[:: 1 if thorough else 12]}
    assert [text for text, result in results.items() if result == "misread"] == []
    assert Counter(results.values())["understood"] >= 0.85 * len(results)


@pytest.mark.parametrize("game", read_back.GAMES)
def test_what_is_said_of_a_listed_move_reads_back_as_that_move(game, thorough):
    positions = list(islice(read_back.positions(game, seed=2), 20 if thorough else 3))
    assert any(listed for _, listed in positions)
    for situation, listed in positions:
        assert list(read_back.failures(situation, listed[:: 1 if thorough else 4])) == []


@pytest.mark.parametrize("folder", ["terra_mystica", "civilization"])
@pytest.mark.parametrize("side", range(len(LANGUAGES)))
def test_no_filler_is_spelled_like_a_negation(folder, side):
    """Without diacritics, "ně" would be "ne"."""

    def words(*kinds):
        return {
            word.strip()
            for each in (folder, "common")
            for key, text in rules_data(each, "move-words.yaml").items()
            if key.split()[0] in kinds
            for word in unaccented(text.split("|")[side]).split(",")
        }

    assert words("filler") & words("not", "doubt") == set()
