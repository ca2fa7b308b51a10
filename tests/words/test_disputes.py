import json
import random

import pytest
import yaml
from tables import ROOT

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.disputing import read_dispute
from ruleslawyer.referee import registry

WITCHES = "I'm the witches with a dwelling on F4 and shipping 1. Can I build on G3?"


@pytest.mark.parametrize(
    ("text", "move", "legal"),
    [
        # Beside a neighbour a trading house costs 3 coins, and they are the asker's.
        (
            "I've got a dwelling on F4 as the witches, and the nomads have a trading post on F3. "
            "With 2 workers and 3 coins can I upgrade?",
            "witches: upgrade F4 to TP",
            True,
        ),
        ("Nomádi mají na F3 usedlost. Můžou postavit na G2 bez kopání?", "nomads: build G2", False),
        (
            "hraju za obry, mám svitek s lopatou a domek na D4, můžu s ním překopat D5?",
            "giants: action BON1. transform D5",
            False,
        ),
        (
            "I have 1 token in bowl II and 11 in bowl I as the darklings, can I burn 1?",
            "darklings: burn 1",
            False,
        ),
        # Stonehenge costs 7: 5 from the slot, and 2 for the marble. The capital is its only site.
        (
            "red has industry in slot 5 and 1 marble, capital on A1. Can red build Stonehenge?",
            "red: wonder Stonehenge at A1 paying marble",
            True,
        ),
    ],
)
def test_one_line_gets_its_verdict(text, move, legal):
    verdict = ruleslawyer.ask(text).verdict
    assert (verdict.move, verdict.legal) == (move, legal)


def test_a_general_question_gets_no_verdict():
    assert ruleslawyer.ask("can the dwarves tunnel past a bridge?").to_json()["verdict"] is None


def test_a_dispute_is_saved_and_recorded(run_command, tmp_path):
    result = run_command(WITCHES, "--save", "after.yaml", "--record", "cases.yaml", "--json")
    assert json.loads(result.stdout)["verdict"]["said"] == "Witches build a dwelling on G3."
    assert ruleslawyer.load(tmp_path / "after.yaml")["players"]["witches"]["dwellings"] == ["F4", "G3"]
    assert run_command("test", "cases.yaml").returncode == 0


def test_a_sentence_in_place_of_a_file_points_to_the_one_line_form(run_command):
    result = run_command("check", "můžu postavit na G3")
    assert (result.returncode, "Bez souboru" in result.stderr) == (2, True)


def test_czech_assumptions_name_no_key():
    verdict = ruleslawyer.ask("čarodějnice mají usedlost na F4, můžou postavit na G3?").verdict
    assert "V zadání chybí úroveň plavby (čarodějnice); bere se 0." in [each.text for each in verdict.assumes]


def board(**keys):
    return ruleslawyer.load({"game": "terra-mystica", "players": {"witches": keys}})["players"]["witches"]


def test_files_take_tiles_by_what_is_printed_on_them():
    named = board(
        favors="Oheň 2, earth 1",
        bonus="the bonus card for shipping",
        towns=["the town tile with two workers"],
    )
    assert named == board(favors="FAV5 FAV11", bonus="BON4", towns=["TW2"])


@pytest.mark.parametrize("card", ["not shipping", "shipping banana", "points"])
def test_a_file_s_tile_is_not_guessed(card):
    with pytest.raises(InputError, match="Unknown bonus card"):
        board(bonus=card)


def test_shuffled_disputes_are_read_or_refused_and_never_crash(thorough):
    groups = yaml.safe_load((ROOT / "tests/words/tuning/disputes.yaml").read_text(encoding="utf-8"))
    texts = [text.split() for group in groups for text in group["disputes"]]
    chance, outcomes = random.Random(14), set()
    for _ in range(600 if thorough else 60):
        words, other = list(chance.choice(texts)), chance.choice(texts)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(words) + 1)
            words[at : at + chance.randint(0, 3)] = chance.sample(other, chance.randint(0, 2))
        try:
            outcomes.add(read_dispute(" ".join(words), map(registry.get, ("tm", "civ"))) is not None)
        except InputError:
            outcomes.add(False)
    assert outcomes == {True, False}
