import json
import runpy
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from ruleslawyer import InputError
from ruleslawyer.api.asking import ask
from ruleslawyer.base import paths
from ruleslawyer.referee import registry
from ruleslawyer.rulebook.rulebook import rules_data
from ruleslawyer.words.asking.lexicon import lexicon, words_of
from ruleslawyer.words.asking.lookup import list_rules

ROOT = Path(__file__).parents[2]
ACCURACY = runpy.run_path(str(ROOT / "scripts" / "ask_accuracy.py"))
QUESTION_FILES = sorted((ROOT / "tests" / "questions").glob("*.jsonl"))


@pytest.mark.parametrize(
    ("question", "rule", "lang"),
    [
        ("můžu tunelovat přes most?", "tm/2.1f", "cs"),
        ("MUZU TUNELOVAT PRES MOST", "tm/2.1f", "cs"),
        ("muzu tunelvat pres mots", "tm/2.1f", "cs"),
        ("can I lech just a part of the pwer", "tm/1.4b", "en"),
        ("dají víly kroky do dvou kultů?", "tm/2.5b", "cs"),
        ("muze karvana pres vodu", "civ/EKONOMIKA.3", "cs"),
        ("who wins a tie in Civilization?", "civ/VOJENSTVI.11", "en"),
        ("who wins a tie in Terra Mystica?", "tm/final.ties", "en"),
        ("what does the Halflings' stronghold do?", "tm/stronghold.halflings", "en"),
        ("Co dělají pyramidy?", "civ/wonder.pyramids", "cs"),
        ("how much does the Terracotta Army add?", "civ/wonder.combat", "en"),
    ],
)
def test_the_question_tells_the_rule_the_game_and_the_language(question, rule, lang):
    answers = ask(question)
    assert (answers[0].rule, answers.lang) == (rule, lang)


def test_a_general_question_that_names_a_move_gets_the_ruling_and_no_verdict():
    answers = ask("Do Auren need a city before their fortress action works at all?")
    assert (answers[0].rule, answers.verdict) == ("tm/2.5a", None)


def test_the_game_and_the_language_can_be_given():
    assert ask("who wins a tie?", "civ", "cs")[0].text.startswith("Remíz")
    assert not ask("can a caravan cross water?", "terra-mystica")


@pytest.mark.parametrize(
    "question", ["Which faction is best?", "how do shipyards work", "kolik váží slon", "?!", "围棋"]
)
def test_an_uncovered_question_is_declined(question):
    answers = ask(question, lang="en")
    assert list(answers) == answers.to_json()["answers"] == []
    assert answers.notice.startswith("No ruling covers this.")


def test_punctuation_in_a_question_is_ignored():
    assert ask('tunnel" past (* bridge^ -- ;')[0].rule == "tm/2.1f"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((" ",), "empty"), (("spade " * 100,), "longer than 500"), (("spade", "tera-mystika"), "terra-mystica")],
)
def test_bad_input_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        ask(*arguments)


def test_threads_get_the_same_answers():
    questions = [json.loads(line)["q"] for line in QUESTION_FILES[0].read_text("utf-8").splitlines()[:40]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, questions)) == list(map(ask, questions))


@pytest.mark.parametrize(
    "file", [each for each in QUESTION_FILES if "held-out" in each.name], ids=lambda each: each.name
)
def test_held_out_questions_meet_the_targets(file):
    for name, hits in ACCURACY["measure"](file, name_game=False, show_misses=False).items():
        assert 100 * sum(hits) >= ACCURACY["TARGETS"][name] * len(hits) > 0, name


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_the_search_data_fits_the_rules(game):
    folder = registry.get(game).rulebook.folder
    questions = registry.whole(game).rulebook.data("questions.yaml")
    rulings = list_rules([registry.whole(game)])
    assert set(questions) <= {each.rule for each in rulings}
    for each in rulings:
        for lang in ("en", "cs"):
            assert len(set(questions.get(each.rule, {}).get(lang, ()))) >= 4, (each.rule, lang)
    concepts = {
        word
        for name in ("common", folder)
        for key in rules_data(name, "lexicon.yaml")
        for word in key.split()
    }
    needed = {
        word for entry in questions.values() for group in entry.get("needs", ()) for word in group.split()
    }
    assert needed <= concepts


def test_no_held_out_question_is_in_the_index():
    indexed = {
        tuple(words_of(text))
        for game in registry.NAMES.all
        for entry in registry.whole(game).rulebook.data("questions.yaml").values()
        for text in (*entry.get("en", ()), *entry.get("cs", ()))
    }
    lines = [
        line
        for file in QUESTION_FILES
        if "held-out" in file.name
        for line in file.read_text("utf-8").splitlines()
    ]
    assert [line for line in lines if tuple(words_of(json.loads(line)["q"])) in indexed] == []


def test_the_search_data_needs_no_libyaml_and_repeats_no_key():
    for name in ("lexicon", "questions", "move-words", "places"):
        for path in paths.RULES.glob(f"*/{name}.yaml"):
            keys = [key.value for key, _ in yaml.compose(path.read_text("utf-8"), yaml.SafeLoader).value]
            assert len(keys) == len(set(keys)), path


def test_inflected_and_slang_words_share_a_concept():
    meanings = lexicon("terra_mystica").meanings
    found = [
        meanings(words_of("lopatami rýčem RYCE"), "cs"),
        meanings(words_of("spade shovels Spades"), "en"),
    ]
    assert {concepts[0] for each in found for concepts in each} == {"spade"}


@pytest.mark.parametrize("question", ["můžu tunelovat přes most?", "can a caravan cross water?"])
def test_the_examples_command_runs(run_command, question):
    (answer, *_) = json.loads(run_command("ask", question, "--json").stdout)["answers"]
    example = answer["example"]
    assert example["command"] in run_command("ask", *question.split(), "--all").stdout
    assert "game:" not in run_command("ask", question).stdout
    printing, checking = (shlex.split(part)[1:] for part in example["command"].split("|"))
    verdict = json.loads(run_command(*checking, "--json", stdin=run_command(*printing).stdout).stdout)
    assert verdict["verdict"] == example["verdict"]
    assert answer["rule"] in [reason["rule"] for reason in verdict["reasons"]]
