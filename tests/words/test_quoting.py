import json
import textwrap

import pytest
import typer
from typer.testing import CliRunner

from ruleslawyer import InputError
from ruleslawyer.commands import ask, check, rule
from ruleslawyer.referee import registry
from ruleslawyer.rulebook.places import places
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.asking.lookup import find_rules, list_rules
from ruleslawyer.words.asking.quoting import Copy, mark_of, read_copies

# An invented document, which stands in for the FAQ.
PASSAGES = {
    "tm/1.1a": "Smí převozník přistát kdekoli? Ne, jen v přístavu, před kterým neleží cizí loď.",
    "tm/1.1b": "Smí převozník přistát v noci? Ano, pokud svítí maják.",
    "tm/2.1f": "Kolik cestujících se vejde na přívoz? Čtyři (a pes).",
}
DOCUMENT = "1. Přívoz\n\n" + "\n\n".join(PASSAGES.values()) + "\n\nKonec.\n"


@pytest.fixture
def copy(tmp_path, monkeypatch):
    known = places("terra_mystica")
    for name, passage in PASSAGES.items():
        monkeypatch.setitem(known, name, known[name]._replace(mark=mark_of(passage)))
    file = tmp_path / "faq.txt"
    file.write_text(DOCUMENT, encoding="cp1250", newline="\r\n")
    return file


@pytest.mark.parametrize(
    "saved", [str, lambda text: text.replace("\n", " "), lambda text: textwrap.fill(text, 17), unaccented]
)
def test_a_passage_is_found_whatever_its_line_breaks(saved):
    for passage in PASSAGES.values():
        assert unaccented(Copy("", saved(DOCUMENT)).passage(mark_of(passage))) == unaccented(passage)


def test_a_hyphenated_word_is_no_obstacle_and_a_missing_passage_is_not_guessed():
    copy = Copy("", DOCUMENT.replace("převozník", "pře-\nvozník").replace("svítí maják", "prší"))
    assert copy.passage(mark_of(PASSAGES["tm/1.1a"])).endswith("cizí loď.")
    assert copy.passage(mark_of(PASSAGES["tm/1.1b"])) is None


def test_each_command_quotes_the_copy(copy, monkeypatch):
    app = typer.Typer()
    for command in (ask.ask, check.check, rule.rule):
        app.command()(command)

    def run_command(*arguments, stdin=None):  # in this process, which has the invented marks
        return CliRunner().invoke(app, arguments, input=stdin)

    assert "Čtyři (a pes)." in run_command("rule", "2.1f", "--source", str(copy)).stdout
    assert "None of the copies" in run_command("rule", "2.1a", "--source", str(copy)).stdout
    monkeypatch.setenv("RULESLAWYER_SOURCES", str(copy.parent))
    answer = json.loads(run_command("ask", "můžu tunelovat přes most?", "--json").stdout)["answers"][0]
    assert answer["quote"] == {"file": str(copy), "text": PASSAGES["tm/2.1f"]}
    table = run_command("rule", "2.1f", "--case", "1").stdout
    assert "Čtyři (a pes)." in run_command("check", "-", stdin=table).stdout
    quotes = json.loads(run_command("check", "-", "--json", stdin=table).stdout)["quotes"]
    assert PASSAGES["tm/2.1f"] in [each["text"] for each in quotes]


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), ("A shopping list.", "no plain-text copy")]
)
def test_another_file_is_refused(tmp_path, content, cause):
    if content:
        (tmp_path / "faq.txt").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_copies([tmp_path / "faq.txt"])


@pytest.mark.parametrize("name", registry.NAMES.all)
def test_every_ruling_has_a_place_and_every_faq_ruling_a_question(name):
    game = registry.whole(name)
    assert set(places(game.rulebook.folder)) <= set(game.rulebook.catalogue.rules)
    for each in list_rules([game], "cs"):
        assert bool(each.place) == bool(game.citation(each.rule))
        assert bool(each.question) == each.citation.startswith("FAQ")
        assert all(variant.text for variant in each.readings)


def test_the_place_is_the_sections_title_and_the_question():
    (ruling,) = find_rules("1.1e", [registry.get("terra-mystica")])
    assert (ruling.place, ruling.answer) == ("„1.1 Akce Teraformace a stavba“, question 5", "No.")


@pytest.mark.parametrize(("name", "reading"), [("KULTURA.8", "D1"), ("VOJENSTVI.8", "D5")])
def test_the_summary_is_not_credited_with_the_official_rule(name, reading):
    (ruling,) = find_rules(name, [registry.get("civilization")])
    assert "summary" not in ruling.source
    assert [(each.reading, each.default) for each in ruling.readings] == [
        (f"{reading}-summary", False),
        (f"{reading}-official", True),
    ]
