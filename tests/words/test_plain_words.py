import random

import pytest

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.checking import parse_move

TERRA = ruleslawyer.load(
    {
        "game": "terra-mystica",
        "terrain": {"E5": "mountains"},
        "players": {
            "dwarves": {"dwellings": ["E7", "E8"], "trading-houses": ["F6"]},
            "witches": {"dwellings": ["F4"]},
            "fakirs": {"dwellings": ["B1"]},
        },
    }
)
CIVILIZATION = ruleslawyer.load(
    {
        "game": "civilization",
        "map": [
            "grassland hills forest grassland grassland",
            "desert mountains hills grassland hills",
            "grassland grassland grassland grassland hills",
        ],
        "barbarians": ["A3"],
        "city-states": {"B4": "Geneva"},
        "players": {
            "red": {"capital": "A1", "tokens": ["B1"]},
            "blue": {"capital": "C5", "cities": ["C2"], "tokens": ["C1", "C3"]},
        },
    }
)

TERRA_MOVES = {
    "dwarves tunnel to E5 and build": "dwarves: tunnel E5. build E5",
    "trpaslíci postaví usedlost na E6": "dwarves: build E6",
    "TRPASLICI POSTAVI DOMEK NA E6": "dwarves: build E6",
    "Na E6 postaví trpaslíci usedlost.": "dwarves: build E6",
    "trpaslíci postaví tunelem usedlost na E5": "dwarves: tunnel E5. build E5",
    "can the dwarves dig a tunnel to E5 from E7 and build there?": "dwarves: tunnel E5 from E7. build E5",
    "dwarves: build a house at E6": "dwarves: build E6",
    # E6 is plains, three steps from mountains and one from swamp.
    "dwarves dig and build on E6": "dwarves: dig 3. transform E6. build E6",
    "dwarves turn E6 into a swamp": "dwarves: dig 1. transform E6 to swamp",
    "dwarves dig 2 and build on E6": "dwarves: dig 2. build E6",
    "witches use ACT5 to dig E6 and build": "witches: action ACT5. transform E6. build E6",
    "dwarves upgrade E7": "dwarves: upgrade E7 to TP",
    "dwarves build a temple on F6 and take the earth 1 favor": "dwarves: upgrade F6 to TE. +FAV11",
    "trpaslíci přestaví obchodní stanici na pevnost": "dwarves: upgrade F6 to SH",
    "čarodějnice pošlou šamana do kultu ohně": "witches: send p to FIRE",
    "witches send a priest to air for 2 steps": "witches: send p to AIR for 2",
    "witches upgrade digging": "witches: advance dig",
    "čarodějnice vylepší plavbu": "witches: advance ship",
    "witches burn 2 power and take the power action for 7 coins": "witches: burn 2. action ACT4",
    "witches convert 6 power into workers": "witches: convert 6PW to 2W",
    "witches buy a worker with 3 power": "witches: convert 3PW to 1W",
    "čarodějnice si vezmou 2 energie od trpaslíků": "witches: leech 2 from dwarves",
    "witches refuse the power": "witches: decline",
    "witches pass and take BON4": "witches: pass BON4",
    "witches fly to A3 and build": "witches: action ACTW. build A3",
    "witches build a bridge from F4 to G3": "witches: action ACT1. bridge F4:G3",
    "fakíři letí na koberci na D4 a staví": "fakirs: carpet D4. build D4",
}
CIVILIZATION_MOVES = {
    "red attacks the barbarian on A3": "red: attack barbarian A3",
    "cerveny zautoci na barbary z hlavniho mesta": "red: attack barbarian A3 from A1",
    "červený napadne hlavní město modrého": "red: attack city C5",
    "red attacks Geneva from their token on B1": "red: attack city-state B4 from B1",
    "red attacks A3 with 2 trade tokens and rolls 4 against 2": "red: attack A3. roll 4 vs 2. spend 2",
    "red attacks C2, rolls 5, blue rolls 2, blue spends 1": "red: attack C2. roll 5 vs 2. defender spends 1",
    "red plays culture and places tokens on A2 and B2": "red: culture. place A2, B2",
    "červený založí město na B3": "red: city B3",
    "red builds Stonehenge in the capital paying 2 marble": "red: wonder Stonehenge at A1 paying 2 marble",
    "červený pošle karavanu z A1 do Ženevy": "red: caravan A1 to B4",
    "red sends a caravan to C2, gains science and military and takes Joint War": (
        "red: caravan to C2. gain science, military. take Joint War"
    ),
    "červený posílí žeton na B1": "red: reinforce B1",
    "red plays science and upgrades economy to Currency": "red: science. upgrade economy to Currency",
    "red uses the Oracle to swap culture and science": "red: use Oracle culture, science",
    "barbaři jdou na východ": "barbarians: move east",
}


def row(situation, text):
    return parse_move(situation, text)[0]


@pytest.mark.parametrize(
    ("situation", "words", "notation"),
    [(TERRA, *each) for each in TERRA_MOVES.items()]
    + [(CIVILIZATION, *each) for each in CIVILIZATION_MOVES.items()],
    ids=[*TERRA_MOVES, *CIVILIZATION_MOVES],
)
def test_words_mean_the_move_and_are_repeated_as_notation(situation, words, notation):
    understood = row(situation, words)
    assert understood.steps == row(situation, notation).steps
    assert situation.game.parse_row(understood.text, situation.state).steps == understood.steps


def test_the_verdict_repeats_the_move_as_understood():
    verdict = ruleslawyer.check(TERRA, "dwarves tunnel to E5 and build")
    assert (verdict.legal, verdict.move) == (True, "dwarves: tunnel E5. build E5")


@pytest.mark.parametrize(
    ("situation", "words", "candidates"),
    [
        (TERRA, "dwarves upgrade F6", ["upgrade F6 to TE", "upgrade F6 to SH"]),
        (TERRA, "dwarves upgrade a dwelling", ["upgrade E7 to TP", "upgrade E8 to TP"]),
        (TERRA, "witches take the spade action", ["action ACT5", "action ACT6"]),
        (
            TERRA,
            "witches use ACT6 to dig E6, G3. Then they build",
            ["G3. build E6", "G3. build G3", "E6. build G3"],
        ),
        (CIVILIZATION, "red attacks blue's token", ["attack token C1", "attack token C3"]),
    ],
)
def test_an_ambiguous_move_lists_its_candidates(situation, words, candidates):
    with pytest.raises(InputError, match="more than one move") as error:
        row(situation, words)
    assert all(each in error.value.message(lang) for each in candidates for lang in ("en", "cs"))
    assert len(error.value.to_json()["candidates"]) == len(candidates)


@pytest.mark.parametrize(
    ("situation", "words", "named"),
    [
        (TERRA, "dwarves do not build on E6", "not"),
        (TERRA, "dwarves don't build on E6", "don't"),
        (TERRA, "trpaslíci nepostaví usedlost na E6", "nepostaví"),
        (TERRA, "dwarves dig E6 and build without digging", "without"),
        (TERRA, "dwarves build on E6 or E5", "or"),
        (TERRA, "dwarves build on E6 and E5", "E5"),
        (TERRA, "dwarves build two dwellings on E6", "2 dwellings"),
        (TERRA, "trpaslíci překopou dvě pole E6 a E5", "pole"),
        (TERRA, "dwarves build on E6 for free", "free"),
        (TERRA, "dwarves build on E6 and witches improve shipping", "witches"),
        (TERRA, "witches advance shipping twice", "twice"),
        (TERRA, "dwarves build on E66", "E66"),
        (TERRA, "dwarves upgrade the temple on E7", "E7"),
        (CIVILIZATION, "red attacks A3 and C2", "C2"),
        (CIVILIZATION, "red attacks the barbarian on A2", "A2"),
        (CIVILIZATION, "red places 2 tokens on A2", "each token"),
        (CIVILIZATION, "red sends a caravan to C2 and blue takes Joint War", "blue"),
        (CIVILIZATION, "red attacks Z9", "Z9"),
    ],
)
def test_no_word_that_matters_is_dropped(situation, words, named):
    with pytest.raises(InputError) as error:
        row(situation, words)
    assert named in error.value.message()


@pytest.mark.parametrize(
    ("situation", "text"),
    [
        (TERRA, "dwarves: biuld E6"),
        (TERRA, "dwarves: build E66"),
        (TERRA, "dwarves: build E6 E5"),
        (TERRA, "dwarves: upgrade E7 to TX"),
        (TERRA, "dwraves: build E6"),
        (CIVILIZATION, "red: cultre. place A2"),
        (CIVILIZATION, "red: military. atack A3"),
    ],
)
def test_a_typo_in_notation_keeps_the_notations_error(situation, text):
    with pytest.raises(InputError) as own:
        situation.game.parse_row(text, situation.state)
    with pytest.raises(InputError) as reported:
        row(situation, text)
    assert reported.value.message() == own.value.message()


@pytest.mark.parametrize(("situation", "moves"), [(TERRA, TERRA_MOVES), (CIVILIZATION, CIVILIZATION_MOVES)])
def test_scrambled_words_give_notation_or_an_input_error(situation, moves):
    chance, words = random.Random(1), " ".join(moves).split()
    for _ in range(150):
        sentence = chance.choice(list(moves)).split()
        sentence[chance.randrange(len(sentence))] = " ".join(chance.sample(words, chance.randrange(3)))
        try:
            understood = row(situation, " ".join(sentence))
        except InputError:
            continue
        assert situation.game.parse_row(understood.text, situation.state).steps == understood.steps
