"""A game from the deal to the victory: dealt, played by the bot, and audited."""

import runpy
from collections import Counter

import pytest
import yaml
from civ_tables import neighbours, terrain_of
from tables import ROOT

import ruleslawyer
from ruleslawyer.referee import registry


def dealt(players, seed):
    return {"game": "civilization", **registry.get("civ").deal(players, seed, "en")}


@pytest.mark.parametrize(("players", "seed"), [(2, 0), (3, 1), (4, 2)])
def test_a_deal_follows_the_rulebook(players, seed):
    document = dealt(players, seed)
    table = ruleslawyer.load(document)
    faces = list(document["tiles"])
    assert len({face[:-1] for face in faces}) == 4 + 3 * players
    assert len({face[-1] for face in faces[:4]}) == 1
    laid = []
    for face in faces:
        # Read alone, a tile is its ten spaces.
        alone = ruleslawyer.load({"game": "civ", "tiles": {face: document["tiles"][face]}})
        spaces, earlier = terrain_of(alone), {place for each, _ in laid for place in each}
        touched = {other for place in spaces for other in neighbours(place, earlier)}
        assert len(spaces) == 10 and (not laid or len(touched) >= 4)
        laid.append((spaces, alone))
    core = Counter(key for _, alone in laid[:4] for key in ("natural-wonders", "city-states") if alone[key])
    assert core == {"natural-wonders": 2, "city-states": 2}
    assert (len(table["agendas"]), len(table["wonders-on-offer"]), table["event-dial"]) == (3, 4, 1)
    assert table["barbarian-letters"] == table["spawn-points"]
    assert len({board["capital"] for board in table["players"].values()}) == players


def test_new_deals_the_same_table_for_a_seed(run_command):
    def new(*options):
        return run_command("new", "civilization", *options)

    assert yaml.safe_load(new("--players", "2", "--seed", "0").stdout) == dealt(2, 0) != dealt(2, 1)
    assert [new("--players", "5").returncode, new("--seed", "1").returncode] == [2, 2]


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ({"9A": "B2 east", "9B": "H8 east"}, "laid twice"),
        ({"9A": "B2 east", "12A": "D3 east"}, "overlaps"),
        ({"9A": "A1 east"}, "outside"),
        ({"17A": "C3 east"}, "Unknown map tile"),
    ],
)
def test_tiles_that_cannot_lie_so_are_refused(tiles, cause):
    with pytest.raises(ruleslawyer.InputError, match=cause):
        ruleslawyer.load({"game": "civ", "tiles": tiles})


@pytest.mark.thorough
def test_the_bot_plays_a_short_game_that_audit_accepts(tmp_path, monkeypatch):
    """Each player starts with two of the agendas, and the third is a few turns of science away."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    script = runpy.run_path(str(ROOT / "scripts" / "selfplay_civilization.py"))
    start = dealt(2, 0) | {"agendas": ["Technophile", "Explorer", "Civilized"]}
    for board in start["players"].values():
        board |= {"agendas": ["Explorer", "Civilized"], "tech": 14}
    table = ruleslawyer.load(start)
    played = table.game.rulebook.engine.run(script["play_game"](0, start, table))
    assert (played.fault, len(played.winners), played.rows[-1]) == (None, 1, "victory")
    (tmp_path / "game.yaml").write_text(played.log(), encoding="utf-8")
    audit = ruleslawyer.audit(tmp_path / "game.yaml")
    assert (audit.verdict, audit.finished, audit.scores[played.winners[0]]) == ("legal", True, 3)
    assert audit.to_json()["winners"] == played.winners
    assert set(audit.breakdown[played.winners[0]]) == {"start", "civ/victory.agenda"}


@pytest.mark.thorough
def test_a_game_may_be_longer_than_a_move_and_stops_at_its_first_illegal_line(tmp_path):
    file = tmp_path / "game.yaml"
    rows = ["red: culture", "blue: culture"] * 101 + ["blue: science"]
    text = "game: civ\nturn: red\nplayers: {red: {}, blue: {}}\nmove:\n"
    file.write_text(text + "".join(f'- "{row}"\n' for row in rows), encoding="utf-8")
    audit = ruleslawyer.audit(file)
    assert (audit.verdict, audit.line, audit.move) == ("illegal", 207, "blue: science")
    assert ruleslawyer.load(file, line=5)["turn"] == "blue"
