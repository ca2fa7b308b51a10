"""Disputes in which one word changes whose move it is, when a thing held, or what "it" is."""

import pytest

import ruleslawyer
from ruleslawyer.api.checking import parse_move

WITCHES = "I'm the witches with a house on F4."
RED = "I'm red with a token on A2 in a forest. Blue has a city on A3"
TRADER = "I'm red, capital B1, economy in slot 4."
ATTACKER = "I'm red, capital A1, military in slot 3. Blue has a token on A2, hills. I attack A2 and roll 5,"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (f"{WITCHES} The nomads have a house on F3 and build on E6. Is that legal?", "nomads: build E6"),
        ("hraju za obry, mám domek na D4, nomádi mají F3 a staví na E6. Jde to?", "nomads: build E6"),
        ("hraju za obry, mám domek na D4, nomádi mají F3 a stavím na E6. Jde to?", "giants: build E6"),
        (f"{RED} and attacks A2. I rolled 6, he rolled 1. Who wins?", "blue: attack A2. roll 1 vs 6"),
        (f"{RED} and attacks A2. Can I spend 2 tokens to defend?", "blue: attack A2. defender spends 2"),
        (f"{ATTACKER} blue rolls 2 and spends 1.", "red: attack A2. roll 5 vs 2. defender spends 1"),
        (f"{ATTACKER} blue rolls 2 and I spend 1.", "red: attack A2. roll 5 vs 2. spend 1"),
        (f"{WITCHES} My shipping is at 3, can I raise it?", "witches: advance ship"),
        ("hraju za půlčíky, domek na E6, můžu ještě stavět na E5?", "halflings: build E5"),
        (
            "I'm the witches with a trading house on F4. Can I upgrade it to a temple and take Fire 2?",
            "witches: upgrade F4 to TE. +FAV5",
        ),
        (
            f"{WITCHES} Can I upgrade to a trading house and build on G3?",
            "witches: upgrade F4 to TP. build G3",
        ),
        (f"{WITCHES} Can I advance shipping and build on G3?", "witches: advance ship. build G3"),
        (
            "I'm the halflings with a trading house on E6. Can I upgrade to the stronghold and dig E5?",
            "halflings: upgrade E6 to SH. transform E5",
        ),
        ("I'm the witches, the spade card is still available. Can I pass and take it?", "witches: pass BON1"),
        ("alchemists on 24 points, can i cash in 3 of them for 3 coins", "alchemists: convert 3VP to 3C"),
        ("witches have 4 workers, can I turn 3 of them into 3 coins?", "witches: convert 3W to 3C"),
        (
            "I'm the witches with 2 priests. Can I take a priest and send it to fire?",
            "witches: send p to FIRE",
        ),
        (
            "jsem červený, hlavní město na A1, mám 2 ropy, můžu jimi zaplatit Stonehenge?",
            "červený: wonder Stonehenge at A1 paying oil, oil",
        ),
        ("giants tp on D4 4w 6c upgrade to sh", "giants: upgrade D4 to SH"),
        ("Eva má nomády, domek na F3. Smí stavět na G2?", "nomads: build G2"),
        ("wait im giants w a house on D4, can i upgrade it or nah", "giants: upgrade D4 to TP"),
        ("Giants; 3 workers. Move: convert 2 workers into 2 coins. Legal?", "giants: convert 2W to 2C"),
        ("obři mají pevnost na D4, můžou akcí z pevnosti překopat D5?", "giants: action ACTG. transform D5"),
        (
            "I'm the giants on 2 in air with a priest, can I pop him in for two steps?",
            "giants: send p to AIR for 2",
        ),
        (
            "Nomads have 9 points, the giants offer them 3 power. Can the nomads accept?",
            "nomads: leech",
        ),
        (f"{TRADER} Can my caravan cross the water on B2 to reach Kabul on B3?", "red: caravan to B3"),
        (f"{TRADER} Can my caravan go to B4 when B2 and C1 are water?", "red: caravan to B4"),
        ("jsem modrý, hlavní město C1, barbar na C2, jde na něj zaútočit?", "modrý: attack C2"),
        (f"{TRADER} Can I put tokens on B2 and C1, all hills all hills?", "red: place B2, C1"),
        (
            "giants, a house on D4 with no neighbours with no neighbours, can I upgrade it?",
            "giants: upgrade D4 to TP",
        ),
        ("mermaids have 3 workers, may they swap them for a priest?", "mermaids: convert 3W to 1P"),
    ],
)
def test_the_move_is_the_one_that_is_meant(text, move):
    assert ruleslawyer.ask(text).dispute.move == move


@pytest.mark.parametrize(
    ("text", "player", "key", "value"),
    [
        # The Mermaids start with shipping 1.
        (
            "I'm the mermaids on D5, I've upgraded shipping once. Can I build on E4?",
            "mermaids",
            "shipping",
            2,
        ),
        (
            "I'm the witches with 3 town tiles, at 9 on fire. Can I send a priest to fire?",
            "witches",
            "towns",
            3,
        ),
        (
            "I'm the witches at 9 on fire with five town tiles. Can I send a priest to fire?",
            "witches",
            "towns",
            5,
        ),
        ("I'm the witches with the 5 town tile. Can I send a priest to fire?", "witches", "towns", ["TW1"]),
        ("hraju za obry, mám 4 destičky města, můžu poslat kněze na oheň?", "giants", "towns", 4),
        ("hraju za obry, mám dvě města, můžu poslat kněze na oheň?", "giants", "towns", 2),
        (
            "I'm the giants, temple on D4. Can I upgrade it to a sanctuary when I already have one on G2?",
            "giants",
            "sanctuary",
            "G2",
        ),
        (
            "I'm the giants with a house on D4. Can I use the spade from BON1 on D5?",
            "giants",
            "bonus",
            "BON1",
        ),
        ("hraju za obry, můžu použít FAV6 na krok v ohni?", "giants", "favors", ["FAV6"]),
        ("playing nomads already upgraded digging once can i upgrade it again", "nomads", "digging", 1),
        ("im giants bowls are 3 6 3 can i burn 1", "giants", "power", [3, 6, 3]),
        (
            "im red capital A1 industry in slot 3 got 2 marble can i build stonehenge there",
            "red",
            "resources",
            {"marble": 2},
        ),
        ("Can I advance shipping? I'm the giants, already on level 2.", "giants", "shipping", 2),
        ("modrý: hl. město C2, kultura slot 3, žeton na les C3?", "modrý", "capital", "C2"),
        (
            "I'm red, capital B2, culture in slot 2, one trade token. Can I spend it and claim B1 and B3?",
            "red",
            "trade",
            {"culture": 1},
        ),
        (f"{WITCHES} The nomads say I have only 1 worker. Can I upgrade F4?", "witches", "workers", 1),
        (
            "hraju za obry, mám D4, nomádi mají F3, zbývá mi 1 dělník. Můžu vylepšit D4?",
            "giants",
            "workers",
            1,
        ),
        (
            "I am the witches. The giants have a house on D4 next to my temple on D5 and 4 workers. "
            "Can they dig E6?",
            "giants",
            "workers",
            4,
        ),
        (
            "jsem červený, žeton na A2 jsem už zpevnil, můžu ho zpevnit znovu?",
            "červený",
            "reinforced",
            ["A2"],
        ),
    ],
)
def test_a_fact_is_entered_as_it_is_meant(text, player, key, value):
    assert ruleslawyer.ask(text).dispute.table["players"][player][key] == value


# Masonry reaches 2 spaces. The space between may be water, while a barbarian's own is land.
@pytest.mark.parametrize(("place", "verdict"), [("A2", "legal"), ("A3", "depends"), ("A4", "illegal")])
def test_ground_that_is_not_named_stays_unknown(place, verdict):
    answers = ruleslawyer.ask(
        f"I'm red, capital A1, Masonry in slot 3. Can I attack the barbarian on {place}?"
    )
    assert "terrain" not in answers.dispute.table
    assert answers.verdict.verdict == verdict


@pytest.mark.parametrize("told", ["I hold BON4", "the nomads hold BON1"])
def test_a_card_in_use_is_not_taken_as_held_against_the_text(told):
    table = ruleslawyer.ask(f"{WITCHES} Now {told}. Can I use the spade from BON1 on G2?").dispute.table
    assert table["players"]["witches"].get("bonus") != "BON1"


@pytest.mark.parametrize(
    "text",
    [
        f"{WITCHES} The nomads have F3. If they pass, can I dig E7?",
        f"{WITCHES} I passed last round. Can I upgrade it?",
        f"{WITCHES} I don't have 6 coins. Can I upgrade F4?",
        f"{WITCHES} My shipping is 1, can I upgrade it?",
        f"{WITCHES} I have 5 coins and 1 power. Can I convert and upgrade?",
        f"{WITCHES} I have no trading houses left. Can I upgrade F4?",
        f"{WITCHES} The nomads have one on F3. Can I upgrade their dwelling?",
        "I'm the witches, all my 7 priests are on the cult tracks. Can I take the priest action?",
        "I'm the witches with power 4/4/4. Can I burn 2 from bowl one?",
        "I'm the witches with a trading house on F4, fire 3 is taken. Can I build a temple and take fire 3?",
        "I'm red, capital on A1, culture under the forest. A2 is desert. Can I place a token on A2?",
        "I'm red, capital on A1 with the Oracle under it, 2 oil. Can I build Petra there?",
        "I'm the witches. I've already built on F4 this turn. Can I also upgrade it?",
        "It's the second to last round and I'm the witches. Can I pass without taking a card?",
        "hraju za obry, mám domek na D4, E6 jsem překopal, můžu postavit na E6?",
        "hraju za čarodějnice, poslal jsem kněze na oheň, můžu poslat kněze na vodu?",
        "hraju za čarodějnice, nabízím nomádům 3 moci. Můžu ji vzít i já?",
        "I'm red, capital A1. Blue controls Seoul on A3. Can I send my caravan to Seoul?",
        "I'm the witches with 3 power in bowl III. Can I take the priest and send it to fire?",
        "I'm the witches with no priests. Can I take a priest and send it to fire?",
        "I'm the witches with a trading house on F4. Can I upgrade it to a temple and take two town tiles?",
        "I'm the witches with the town tile with 13 coins. Can I send a priest to fire?",
        "I'm the witches with two towns and the town tile with two workers. Can I send a priest to fire?",
        "I'm the witches. Can I upgrade my house on F4 to a trading house when the nomads have one on F3?",
        "modrý má hlavní město B1 a ekonomiku na 3, pošle jednu karavanu na B3 a druhou na C2?",
        f"{WITCHES} I hold the spade bonus card. Can I dig F3?",
        f"{WITCHES} I have a house on G3. Can I upgrade F4 and G3 to trading houses?",
    ],
)
def test_what_the_table_cannot_show_gets_no_verdict_and_a_reason(text):
    answers = ruleslawyer.ask(text)
    assert answers.dispute is None
    assert answers.unread


@pytest.mark.parametrize("name", ["Marek", "modrý", "blue"])
@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("{} má žeton na A2, může posílit A2?", "reinforce A2"),
        ("{} má žeton na B1, může posílit A2?", "reinforce A2"),
        ("mám žeton na A2, položím žeton na B2", "place B2"),
        ("I have a token on B1 and reinforce A2", "reinforce A2"),
        ("I have a capital on A1 and send a caravan to B2", "caravan to B2"),
        ("mám žeton na A2, útočím na B2", "attack B2"),
        ("I have a capital on A1 and attack the barbarian", "attack barbarian B3"),
    ],
)
def test_what_a_sentence_says_the_player_has_is_no_part_of_the_move(name, text, move):
    players = {name: {"capital": "A1", "tokens": ["A2", "B1"]}}
    ground = {"map": ["hills hills hills"] * 2, "barbarians": ["B3"]}
    table = ruleslawyer.load({"game": "civilization", **ground, "players": players})
    assert parse_move(table, text.format(name))[0].text == f"{name}: {move}"
