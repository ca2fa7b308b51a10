"""`moves` plays the game: whole turns, the table's rows, and what is open."""

import re

import pytest

import ruleslawyer
from ruleslawyer.api.checking import parse_row
from ruleslawyer.asp.inquiries import together
from ruleslawyer.referee.playing import play
from ruleslawyer.search.listing import list_moves

ROW = ["science", "economy", "culture", "industry", "military"]
TYPES = ("culture", "science", "economy", "industry", "military")
ROLLS = ("roll 6 vs 1", "roll 1 vs 6")


def table(red=(), blue=(), **keys):
    players = {
        "red": {"capital": "A1", "focus-row": ROW, "trade": {}, **dict(red)},
        "blue": {"focus-row": ROW, "trade": {}, **dict(blue)},
    }
    document = {
        "game": "civ",
        "map": ["grassland hills grassland", "grassland grassland"],
        "map-complete": True,
    }
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return ruleslawyer.load({**document, "wonders-on-offer": [], "players": players, **keys})


def row_with(card, kind):
    return [each for each in ROW if each != kind] + [card]


def every_deed(hexes):
    yield from (f"{deed} {place}" for deed in ("place", "reinforce", "attack", "city") for place in hexes)
    yield from (f"caravan {start} to {end}" for start in hexes for end in hexes)
    yield from (f"gain {each}" for each in TYPES)
    yield from ("spend 1", "defender spends 1", "liberate", "take Geneva", "take Kabul", *ROLLS, *TYPES)


def reachable(situation, opening, longer):
    """The tables that the turn can end in. `longer` gives the rows to try after one."""

    def state_after(row):
        trace = yield from play(situation.state, [parse_row(situation, row, None, None)])
        # Rows that differ only in their order are followed once.
        return (trace.state, trace.outcomes[-1].job.state) if trace.status == "legal" else None

    def search():
        found, rows = set(), [opening]
        while rows:
            fresh = {}
            for row, states in zip(rows, (yield from together(map(state_after, rows))), strict=True):
                if (
                    states
                    and (key := (*states, row.rpartition(". ")[2].startswith(("roll", "spend")))) not in found
                ):
                    fresh.setdefault(key, row)
            found |= fresh.keys()
            rows = [each for more in (yield from together(map(longer, fresh.values()))) for each in more]
        return {state for state, _, _ in found}

    return situation.game.rulebook.engine.run(search())


THOROUGH = pytest.mark.thorough


@pytest.mark.parametrize(
    ("card", "red", "blue", "keys"),
    [
        ("economy", {"focus-row": row_with("Currency", "economy")}, {}, {"city_states": {"A3": "Geneva"}}),
        pytest.param(
            "military",
            {"trade": {"military": 1}},
            {"cities": ["A3"]},
            {"city_states": {"A3": "Kabul"}},
            marks=THOROUGH,
        ),
        pytest.param("culture", {"trade": {"culture": 1}, "cities": ["A3"]}, {}, {}, marks=THOROUGH),
        pytest.param(
            "military",
            {"tokens": ["B1"]},
            {"tokens": ["A2"], "trade": {"military": 1}},
            {"barbarians": ["B2"]},
            marks=THOROUGH,
        ),
        pytest.param(
            "military",
            {"tokens": ["B1"], "focus-row": row_with("Mass Production", "military")},
            {"tokens": ["A2"]},
            {},
            marks=THOROUGH,
        ),
        pytest.param("industry", {"focus-row": row_with("Urbanization", "industry")}, {}, {}, marks=THOROUGH),
        pytest.param("culture", {"wonders": ["Estadio do Maracana"]}, {}, {}, marks=THOROUGH),
    ],
)
@pytest.mark.thorough
def test_on_a_small_map_the_list_equals_brute_force_for_whole_turns(card, red, blue, keys):
    situation = table(red, blue, **keys)
    deeds = list(every_deed(["A1", "A2", "A3", "B1", "B2"]))

    def by_force(row):
        yield from ()
        return [f"{row}. {deed}" for deed in deeds]

    def by_list(row):
        listed = yield from list_moves(situation, after=parse_row(situation, row, None, None))
        return [each.move for each in listed if set(re.findall(r"roll . vs .", each.move)) <= set(ROLLS)]

    def with_dice_first(longer):
        """Only its dice follow an attack: what comes after one that has none is not compared."""

        def rows(row):
            found = yield from longer(row)
            waits = row.rpartition(". ")[2].startswith("attack")
            return [each for each in found if not waits or each.endswith(ROLLS)]

        return rows

    forced = reachable(situation, f"red: {card}", with_dice_first(by_force))
    assert len(forced) > 3
    assert reachable(situation, f"red: {card}", with_dice_first(by_list)) == forced


def listed(situation, *rows, **options):
    after = ruleslawyer.check(situation, rows).after if rows else situation
    moves = ruleslawyer.moves(after, **options)
    assert all(ruleslawyer.check(after, each.move, fixes=False).legal for each in moves)
    return [each.move for each in moves]


def test_between_two_rounds_only_the_table_acts():
    situation = table(turn="blue", event_dial=2, barbarians=["B2"], agendas=[1, 2, 3])
    assert listed(situation, "blue: science") == ["event: dial"]
    ways = ("east", "northeast", "northwest", "southeast", "southwest", "west")
    assert listed(situation, "blue: science", "event: dial") == [f"barbarians: move {each}" for each in ways]
    rows = ("blue: science", "event: dial", "barbarians: move northeast")
    assert listed(situation, *rows, kind="victory") == ["victory"]


@pytest.mark.thorough
def test_what_is_open_is_listed_for_whoever_has_it():
    situation = table({"tokens": ["B1"]}, {"cities": ["A3"]}, turn="red")
    assert len(listed(situation, "red: military. attack A3", kind="roll")) == 36
    assert listed(situation, "red: military. attack A3", kind="science") == []
    assert "red: take Embassy" in listed(situation, "red: economy. caravan to A3", kind="take")
    assert "red: gain science" in listed(situation, "red: economy. caravan to A3", kind="gain")
    situation = table(
        {"tokens": ["B1"], "wonders": {"Oracle": "A1"}},
        turn="red",
        wonders_on_offer=["?"],
        due=[],
        dealt_for=3,
    )
    assert {"event: reveal Potala Palace", "event: reveal Petra"} < set(listed(situation, kind="reveal"))
    assert "event: reveal Pyramids" not in listed(situation, kind="reveal")


def test_an_attack_has_its_dice_as_a_choice_and_names_what_may_follow():
    situation = table(blue={"cities": ["A3"]}, city_states={"A3": "Kabul"})
    plain, freeing = ruleslawyer.moves(situation, "red", "attack")
    assert (plain.move, plain.follows) == ("red: military. attack A3", ("attack",))
    assert [len(each.options) for each in plain.choices if each.choice == "dice"] == [36]
    assert freeing.move == "red: military. attack A3. roll 6 vs 1. liberate"


def test_a_second_caravan_is_a_choice_of_the_first():
    situation = table({"focus-row": row_with("Currency", "economy")})
    first = ruleslawyer.moves(situation, "red", "caravan")[0]
    assert first.choices[0].options == tuple(f"caravan A1 to {each}" for each in ("A2", "A3", "B1", "B2"))


def test_with_an_empty_supply_a_token_is_lifted_first():
    red = {"capital": "A1", "focus-row": ROW, "tokens": [f"A{at}" for at in range(3, 34)]}
    situation = ruleslawyer.load(
        {"game": "civ", "map": ["grassland " * 33], "map-complete": True, "players": {"red": red}}
    )
    assert "red: culture. lift A20. place A2" in [
        each.move for each in ruleslawyer.moves(situation, kind="lift")
    ]
