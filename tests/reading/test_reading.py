"""Situations as people type and save them, and as they get them wrong."""

import subprocess
import sys

import pytest

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.base import limits, paths

CLEAN = """\
game: terra-mystica
players:
  witches:
    dwellings: [E7, F6]
    bridges: ["D6:E9"]
    power: [5, 7, 0]
    passed: false
move: "witches: dig 1. build E9"
"""
CZECH = """\
hra: Terra Mystica
hráči:
  Čarodějnice:
    usedlosti: [E7, F6]
    mosty: [D6:E9]
    energie: [5, 7, 0]
    pasoval: ne
tah: "witches: dig 1. build E9"
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "table.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return ruleslawyer.load(path)

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CZECH,
        CZECH.encode("cp1250"),
        CZECH.replace("á", "a").replace("č", "c"),
        CZECH.replace("č", "c\u030c"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace('"w', "„w").replace('9"\n', "9“\n"),
        CLEAN.upper().replace("WITCHES: DIG 1. BUILD", "witches: dig 1. build"),
        CLEAN.replace("[E7, F6]", "E7, F6"),
        CLEAN.replace("[E7, F6]", "e7 f6"),
        CLEAN.replace("[5, 7, 0]", "5/7/0"),
        CLEAN.replace('["D6:E9"]', "D6:E9"),
        CLEAN.replace('["D6:E9"]', "[E9: D6]"),
        CLEAN.replace("false", "no"),
        CLEAN.replace("passed: ", "passed:"),
        CLEAN.replace('"witches: dig 1. build E9"', "witches: dig 1. build E9  # the dispute"),
        CLEAN.replace(' "witches: dig 1. build E9"', "\n  - witches: dig 1. build E9"),
        f"```yaml\n{CLEAN}```\n",
        f"# Friday's game\n---\n{CLEAN}...\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(load, content):
    clean, messy = load(CLEAN), load(content)
    assert messy.state == clean.state
    assert [text for text, _ in messy.rows] == ["witches: dig 1. build E9"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "nearest"),
    [
        ("F6", "F8", 4, "Unknown hex 'F8'", "F7"),
        ("  witches:", "  wiches:", 3, "Unknown faction", "witches"),
        ("  witches:", "  yetys:", 3, "Unknown faction", "yetis"),
        ("dwellings", "dwelings", 4, "Unknown key", "dwellings"),
        ("terra-mystica", "terra-mistica", 1, "Unknown game", "terra-mystica"),
        ("passed: false", "power: [1, 1, 1]", 7, "given twice", None),
        ("passed: false", "energie: [1, 1, 1]", 7, "given twice", None),
        ("passed: false", "coins: 1.10", 7, "whole number, not '1.10'", None),
        ("passed: false", "coins: no", 7, "whole number, not 'no'", None),
        ("passed: false", "coins: 0x10", 7, "whole number", None),
        ("passed: false", "coins: 4294967297", 7, "out of range", None),
        ("passed: false", "shipping: 4", 7, "out of range", None),
        ("passed: false", "temples: [E7]", 7, "Two buildings", None),
        ("F6", "r3", 4, "river", None),
        ("[5, 7, 0]", "[5, 7, 1]", 6, "13 tokens", None),
        ("[5, 7, 0]", "12", 6, "three bowls", None),
        ("[E7, F6]", "[E7, F6", 4, "Broken YAML", None),
        ("    dwellings", "\t\tdwellings", 5, "Line 4 is indented with a tab", None),
        ("[E7, F6]", "*elsewhere", 4, "Unknown alias", None),
        ("build", "bild", 8, "Unknown command", "build"),
        ("witches: dig", "nomads: dig", 8, "not among the players", None),
    ],
)
def test_bad_input_names_its_line_and_cause(load, old, new, line, cause, nearest):
    with pytest.raises(InputError) as raised:
        ruleslawyer.check(load(CLEAN.replace(old, new, 1)))
    error = raised.value
    assert (error.file.endswith("table.yaml"), error.line) == (True, line)
    assert cause in error.message("en")
    assert error.message("cs") != error.message("en")
    assert nearest is None or error.nearest == nearest


@pytest.mark.parametrize(
    "text", ["shipping: ?", "shipping: ?  # forgot", "cults: {fire: ?, air: 2}", "power: [?, 7, 0]"]
)
def test_a_bare_question_mark_is_an_unknown(load, text):
    assert len(load(CLEAN.replace("power: [5, 7, 0]", text)).notes.unknowns) == 1


def test_a_leading_zero_is_not_octal(load):
    assert load(CLEAN.replace("passed: false", "coins: 010"))["players"]["witches"]["coins"] == 10


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 12)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN + "#" * limits.FILE_BYTES, "larger than"),
        ("game: " + "[" * 100 + "]" * 100, "Nested deeper"),
        ("game: " + "[" * 100_000, "YAML"),
        (BOMB, "aliases expanded"),
        (CLEAN.replace("dig 1. ", "burn 1. " * 300), "longer than"),
        (CLEAN.replace('"witches: dig 1. build E9"', str(["wait"] * 201)), "More than 200 rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("", "empty"),
    ],
    ids=range(8),
)
def test_input_past_a_limit_is_refused_under_a_cap(tmp_path, run_capped, content, cause):
    path = tmp_path / "table.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    result = run_capped("check", path)
    assert (result.returncode, cause in result.stderr, "Traceback" in result.stderr) == (2, True, False)


@pytest.fixture
def run_capped():
    """Runs a command with 500 MB of address space and 10 s of processor time."""
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    return lambda *arguments: subprocess.run(
        [sys.executable, "-m", "ruleslawyer", *arguments, "--lang", "en"],
        capture_output=True,
        text=True,
        preexec_fn=cap,
    )


def test_a_situation_cannot_be_changed_through_its_document(load):
    situation = load(CLEAN)
    situation["players"]["witches"]["dwellings"].append("A1")
    assert situation["players"]["witches"]["dwellings"] == ["E7", "F6"]


def test_a_bulleted_title_above_a_log_is_no_situation(tmp_path):
    clean, titled = paths.DATA / "examples" / "game.txt", tmp_path / "game.txt"
    titled.write_text("- Game: Terra Mystica\n" + clean.read_text(encoding="utf-8"), encoding="utf-8")
    assert dict(ruleslawyer.load(titled, line=39)) == dict(ruleslawyer.load(clean, line=38))


@pytest.mark.parametrize("quotation", ["“Fire 2”", "„Fire 2“"])
def test_a_quotation_inside_a_string_does_not_end_it(load, quotation):
    assert load(f'name: "I take {quotation}, he says"\n{CLEAN}') == load(CLEAN)
