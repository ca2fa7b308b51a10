"""The static site: built by its script, served from a subfolder, and used with no server."""

import base64
import json
import random
import shutil
import subprocess
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import hosting
from tapping import settle, tap, type_in

from ruleslawyer.base import paths
from ruleslawyer.cases.case import read_cases
from ruleslawyer.reading import yaml_tree
from ruleslawyer.web import api

pytestmark = pytest.mark.site

ROOT = Path(__file__).parents[3]
SUBFOLDER = "club/rules/"
TUNNEL, ATTACK = (
    (ROOT / "examples" / name).read_text(encoding="utf-8") for name in ("tunnel.yaml", "civ-attack.yaml")
)
LOG = Path(__file__).with_name("short-game.txt").read_text(encoding="utf-8")
SAMPLED_CASES = 300
HOUSE_RULES = """
house_rule("house/holy", "Holy ground: nobody builds on E6.", "Svatá půda: na E6 nikdo nestaví.").
forbids("house/holy") :- does(build("E6")).

% Grounding this takes hours, and no memory. It starts from the table, or the build would meet it.
forbids("house/holy") :-
    does(build("E7")), Built = #count { Hex : building(_, Hex, _) },
    A = Built..9999, B = A..9999, C = B..9999, A * B + C * C = 0.
"""


def run_script(*arguments):
    return subprocess.run([ROOT / "scripts" / "site", *arguments], capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def host_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    built = run_script(folder / SUBFOLDER)
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def visit(browser):
    """The test fails on a script error, a breach of the content policy, or a request outside the site."""
    context = browser.new_context(
        viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True, locale="en-GB"
    )
    expect.set_options(timeout=120_000)  # a start is seconds of work, and far longer on a busy machine
    context.set_default_timeout(120_000)
    faults = []

    def open_page(host, fragment=""):
        context.on("request", lambda each: each.url.startswith(host + SUBFOLDER) or faults.append(each.url))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        page.goto(host + SUBFOLDER + fragment)
        return page

    yield open_page
    context.close()
    assert faults == []


def link(situation, move=""):
    packed = zlib.compress(json.dumps({"situation": situation, "line": None, "move": move}).encode())
    return "#" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def send(page, name, lang="en", **request):
    return page.evaluate(
        "async (call) => (await import('./transport.js')).send(...call)", [name, request, lang]
    )


def natively(name, lang="en", **request):
    reply = api.answer(name, {"lang": lang, **request})
    return {"ok": reply.status == 200, "body": json.loads(reply.body)}


def wait_until_kept(page):
    page.evaluate("""new Promise((done, fail) => {
      setTimeout(fail, 120_000, "no service worker took over");
      navigator.serviceWorker.oncontrollerchange = () => done();
      if (navigator.serviceWorker.controller) done();
    })""")


def expect_verdict(page, verdict):
    expect(page.locator(f".verdict.{verdict}")).to_be_visible()
    settle(page)


def test_after_one_visit_it_works_with_the_server_stopped(host_folder, visit):
    with hosting(host_folder) as host:
        first = visit(host)
        expect(first.get_by_role("progressbar")).to_be_visible()
        wait_until_kept(first)
        expect(first.get_by_role("progressbar")).to_have_count(0)
        tools = first.context.new_cdp_session(first)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in errors} <= {"in-incognito"}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host + SUBFOLDER
        first.close()

    page = visit(host, link(TUNNEL, "dwarves: build E6"))
    expect_verdict(page, "illegal")
    expect(page.locator(".reason.illegal")).to_contain_text(["FAQ 1.1a"])

    page.goto(host + SUBFOLDER + link(ATTACK, "red: science"))
    expect_verdict(page, "legal")
    expect(page.locator("#players")).to_contain_text("red", ignore_case=True)

    page.goto(host + SUBFOLDER + link(LOG))
    expect(page.locator("#log")).to_be_visible()

    type_in(page, "can the dwarves tunnel past a bridge?")
    expect(page.get_by_text("Bridges and range").first).to_be_visible()


def test_the_browsers_solver_agrees_with_the_native_one(host_folder, visit):
    """In the whole answer: the verdict, citations, fixes, wording and picture."""
    cases = [
        case.tree.data() for path in sorted(paths.CASES.rglob("*.yaml")) for case in read_cases(str(path))
    ]
    sample = random.Random(1).sample([case for case in cases if "with" not in case], SAMPLED_CASES)
    seen = set()
    with hosting(host_folder) as host:
        page = visit(host)
        for number, case in enumerate(sample):
            situation, lang = yaml_tree.dump(case), ("en", "cs")[number % 2]
            ours = send(page, "check", lang, situation=situation)
            assert ours == natively("check", lang, situation=situation), case.get("name")
            seen.add((case.get("game"), ours["body"].get("verdict")))
    assert seen >= {
        (game, each) for game in ("terra-mystica", "civilization") for each in ("legal", "illegal")
    }


def test_other_calls_and_odd_input_are_answered_as_by_the_server(host_folder, visit):
    old_encoding = base64.b64encode("hra: terra-mystica  # příliš žluťoučký kůň\n".encode("cp1250")).decode()
    calls = [
        ("games", {}),
        ("moves", {"situation": TUNNEL, "at": "E6"}),
        ("offers", {"situation": TUNNEL, "at": "E6"}),
        ("interpret", {"text": "Jsem za trpaslíky, mám usedlost na E8. Můžu stavět na E6?"}),
        ("new", {"game": "civilization", "players": ["red", "blue"], "seed": 1}),
        ("audit", {"situation": LOG}),
        ("export", {"situation": TUNNEL, "as": "case"}),
        ("check", {"situation": TUNNEL, "move": "trpaslíci postaví obydlí na E7", "why": True}),
        ("check", {"situation": ATTACK.replace("blue", "Žofie_K")}),
        ("check", {"situation": TUNNEL + "with: club.lp\n"}),
        ("ask", {"question": "Můžou trpaslíci tunelovta přes most?"}),
        ("rule", {"id": "tm/2.1a"}),
        ("text", {"bytes": old_encoding}),
        ("chekc", {}),
    ]
    with hosting(host_folder) as host:
        page = visit(host)
        for name, request in calls:
            assert send(page, name, "cs", **request) == natively(name, "cs", **request), name
        assert (
            send(page, "table", situation="x" * 300_001)["body"]["error"]
            == "The request is larger than 300 kB."
        )


def test_clingo_takes_a_program_larger_than_its_stack(host_folder, visit):
    with hosting(host_folder) as host:
        page = visit(host)
        page.goto(f"{host}{SUBFOLDER}NOTICE.txt")  # a document with no content policy
        status, output, _ = page.evaluate(
            "async (text) => (await (await import('./clingo.js')).loadClingo())(text, '-V0')",
            "".join(f"p({each})." for each in range(200_000))
            + '#show. #show ("ž\t",N) : N = #count { X : p(X) }.',
        )
    assert (status, output) == (30, '("ž\t",200000)\nSATISFIABLE')


def test_a_call_past_its_time_is_stopped_and_the_next_is_answered(host_folder, visit):
    with hosting(host_folder) as host:
        page = visit(host)
        wait_until_kept(page)
    page.clock.install()
    page.evaluate(
        """async (situation) => {
          const { send } = await import("./transport.js");
          await send("games", {}, "en");
          window.answers = Promise.all([send("table", { situation }, "en"), send("games", {}, "en")]);
        }""",
        (ROOT / "examples" / "game.txt").read_text(encoding="utf-8"),
    )
    page.clock.fast_forward(60_000)
    stopped, following = page.evaluate("answers")
    assert stopped["body"]["error"].startswith("No answer within 60 s")
    assert following == natively("games")


def test_an_update_brings_house_rules_and_keeps_the_table(host_folder, visit, tmp_path):
    site = shutil.copytree(host_folder, tmp_path / "host") / SUBFOLDER
    (site / "CNAME").write_text("the owner's")
    (tmp_path / "club.lp").write_text(HOUSE_RULES, encoding="utf-8")
    with hosting(tmp_path / "host") as host:
        page = visit(host, link(TUNNEL, "dwarves: dig 3. build E6"))
        wait_until_kept(page)
        built = run_script(site, "--with", tmp_path / "club.lp")
        assert built.returncode == 0, built.stderr
        page.reload()
        expect_verdict(page, "legal")
        expect(page.get_by_role("button", name="Update")).to_be_visible()

    tap(page, "Update")
    expect_verdict(page, "illegal")
    expect(page.locator(".reason.illegal")).to_contain_text(["nobody builds on E6"])
    assert (site / "CNAME").read_text() == "the owner's"
    stopped = send(page, "check", situation=TUNNEL, move="build E7")
    assert stopped["body"]["error"].startswith("The house rules were stopped at the limit of 10 s")
    assert send(page, "check", situation=ATTACK) == natively("check", situation=ATTACK)


def test_a_missing_file_is_reported_and_a_second_try_starts(host_folder, visit, tmp_path):
    site = shutil.copytree(host_folder, tmp_path / "host") / SUBFOLDER
    away = (site / "pyodide" / "pyodide.asm.wasm").rename(tmp_path / "away")
    with hosting(tmp_path / "host") as host:
        page = visit(host, link(TUNNEL, "dwarves: build E6"))
        expect(page.locator("#error")).to_contain_text("The page could not start")
        away.rename(site / "pyodide" / "pyodide.asm.wasm")
        tap(page, "Try again")
        expect_verdict(page, "illegal")


def test_a_file_of_the_users_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    refused = run_script(tmp_path)
    assert refused.returncode == 1
    assert "index.html is not from an earlier build" in refused.stderr
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("index.html", "mine")]
