"""The calls behind the page's buttons, its box and its words."""

import json
import re

import pytest
import yaml
from tables import ROOT, shipped_disputes

import ruleslawyer
from ruleslawyer.referee import registry
from ruleslawyer.web import api, documents, verdicts, views

DWARVES = {"game": "tm", "players": {"dwarves": {"dwellings": ["E8"], "trading-houses": ["I1"]}}}
ATTACK = (ROOT / "examples" / "civ-attack.yaml").read_text(encoding="utf-8")
ADVICE = re.compile(r" \([^()]*`[^()]*\)")  # what dom.js leaves out
CODES = re.compile(r"`|\b(BON|FAV|ACT|TW|SCORE)[\dA-Z]|players\.\w|\bD\d+-(summary|official)|\bsite-")


def ok(name, **body):
    status, answer = api.answer(name, body)
    assert status == 200, answer
    return json.loads(answer)


def offered(**body):
    return {each["kind"]: [move["move"] for move in each["moves"]] for each in ok("offers", **body)["groups"]}


def test_a_tap_means_the_dwelling_with_its_digging_and_names_the_tunnel():
    answer = ok("offers", situation=DWARVES, player="dwarves", at="E6")
    assert answer["obvious"] == "dwarves: dig 3. tunnel E6. build E6"
    assert [each["move"] for each in answer["refused"]] == ["dwarves: tunnel E6. build E6"]
    assert all("E6" in move["hexes"] for group in answer["groups"] for move in group["moves"])


def test_every_favor_tile_can_be_added_to_a_temple():
    tiles = {f"dwarves: upgrade I1 to TE. +FAV{number}" for number in range(1, 13)}
    assert set(offered(situation=DWARVES, after="dwarves: upgrade I1 to TE")["reward"]) == tiles


def test_income_is_offered_to_the_table():
    assert offered(situation=DWARVES | {"phase": "income"}) == {"phase": ["income"]}


def test_an_attack_is_played_only_with_its_dice():
    attack = "red: military. attack A3 from A1"
    assert ok("play", situation=ATTACK, move=attack)["table"] is None
    assert len(offered(situation=ATTACK, after=attack)["roll"]) == 36
    table = ok("play", situation=ATTACK, move=f"{attack}. roll 6 vs 1")["table"]
    assert yaml.safe_load(table["situation"])["players"]["red"]["cities"] == ["A3"]


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_what_is_offered_has_the_verdict_that_check_gives(game, thorough):
    count = 0
    for table, _ in shipped_disputes(game, 97 if thorough else 601):
        body = {"situation": documents.to_yaml(documents.stated(table))}
        groups = ok("offers", **body)["groups"]
        first = [group["moves"][0]["move"] for group in groups if group["player"]][:2]
        groups += [group for move in first for group in ok("offers", **body, after=move)["groups"]]
        for move in (
            each for group in groups for each in group["moves"][:2] if each["finished"] and each["status"]
        ):
            assert ruleslawyer.check(table, move["move"], fixes=False).verdict == move["status"], move
            count += 1
    assert count > 5


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_a_note_has_no_code_and_leads_to_its_field(game, thorough):
    lost = set()
    for place, (table, _) in enumerate(shipped_disputes(game, 7 if thorough else 151)):
        lang = "cs" if place % 2 else "en"
        verdict = ruleslawyer.check(table, lang=lang, fixes=place % 5 == 0)
        page = verdicts.to_json(table, verdict, lang)["page"]
        lines = [line for note in page["notes"] for line in note["lines"]]
        texts = [verdict.said, page["proviso"], *lines, *(each.text for each in verdict.reasons)]
        assert [text for text in texts if CODES.search(ADVICE.sub("", text))] == []
        notes = [*verdict.assumes, *(each for each in verdict.depends_on if each.kind == "unknown")]
        if keys := {each.key for each in notes} - {"move"}:
            view = views.view(table, "", lang)
            fields = [each["key"] for owner in (view, *view["players"]) for each in owner["controls"]]
            lost |= {
                key
                for key in keys
                if not any(f"{key}.".startswith(f"{each}.") or each.startswith(f"{key}.") for each in fields)
                and view["tools_of_keys"].keys().isdisjoint(key.split("."))
                and not (key == "pending" and any(".offer-from." in each for each in fields))
            }
    assert lost == set()


@pytest.mark.parametrize("players", [("witches", "giants"), ("nomads", "auren", "darklings", "engineers")])
def test_a_dealt_game_of_terra_mystica_has_its_tiles(players):
    for seed in range(4):
        table = yaml.safe_load(ok("new", game="tm", players=list(players), seed=seed)["situation"])
        assert len(set(table["scoring"])) == 6
        assert "SCORE1" not in table["scoring"][4:]
        assert len(set(table["bonus-cards"])) == len(players) + 3


def test_a_tile_that_is_tapped_on_to_the_map_is_the_one_that_a_file_names():
    text = ok("new", game="civilization", players=["red", "blue"])["situation"]
    text = ok("edit", situation=text, tool="tile", option="1A", hexes=["D4", "E4"])["situation"]
    tapped = ruleslawyer.load(
        yaml.safe_load(ok("edit", situation=text, grow="The map is complete")["situation"])
    )
    named = ruleslawyer.load(
        {"game": "civilization", "tiles": {"1A": "D4 southwest"}, "players": {"red": {}}}
    )
    for key in ("resources", "natural-wonders", "spawn-points", "barbarians", "map-complete"):
        assert tapped[key] == named[key], key
    assert tapped.state["terrain"] == named.state["terrain"]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("build a dwelling on E6", "move"),
        ("can the dwarves tunnel past a bridge?", "answers"),
        ("2.1a", "answers"),
        ("I'm the witches with a dwelling on F4. Can I build on G3?", "situation"),
        ("the giants flibber on E6", "problem"),
    ],
)
def test_the_box_tells_what_it_is_given(text, key):
    answer = ok("interpret", situation=DWARVES, player="dwarves", text=text)
    assert answer[key]
    assert bool(answer.get("situation")) == (key == "situation")


@pytest.mark.parametrize(
    ("table", "text"),
    [
        (DWARVES, "build Z9"),
        (DWARVES, "můžou víly postavit na z9?"),
        (ATTACK, "můžu dát žeton na Z9?"),
        (None, "můžou víly postavit na Z9?"),
    ],
    ids=["notation", "words", "civilization", "no table"],
)
def test_the_box_says_that_a_hex_does_not_exist(table, text):
    answer = ok("interpret", situation=table, text=text, lang="cs")
    assert answer["problem"]["error"] == "Pole Z9 na mapě není."


def test_a_finished_game_has_its_winners_and_scores():
    players = {"giants": {"vp": 90}, "witches": {"vp": 101}, "nomads": {"vp": 101}}
    table = {"game": "tm", "round": 6, "players": players}
    assert ok("table", situation=table)["result"] is None
    result = ok("table", situation=table | {"phase": "finished"})["result"]
    assert result["heading"] == "Winners: Witches, Nomads"
    assert [each["score"] for each in result["scores"]] == [101, 101, 90]
    assert ok("table", situation=f"{ATTACK}winners: [blue]")["result"]["heading"] == "Winner: blue"


def test_a_log_with_a_wrong_number_opens_before_it():
    lines = (ROOT / "tests" / "data" / "opening-ledger.txt").read_text(encoding="utf-8").split("\n")
    place = next(place for place, line in enumerate(lines) if "upgrade" in line)
    lines[place] = re.sub(r"\d+ VP", "99 VP", lines[place])
    log, audit = ok("table", situation="\n".join(lines))["log"], ok("audit", situation="\n".join(lines))
    assert log["lines"][log["played"] + 1] == audit["mismatches"][0]["line"] == place + 1
    assert audit["page"]["fault"] == {
        "text": f"Line {place + 1}: {log['upcoming']}",
        "line": log["lines"][log["played"]],
    }
