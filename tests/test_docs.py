"""Runs what the manual shows.

In a `console` block, `$ ` starts a command, and the lines after it are its output, where `...` stands for
anything. A block that opens with the comment `file: NAME` is saved under that name.
`pycon` blocks are doctests.
"""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from serving import serving
from tables import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def tidied(text):
    return "\n".join(line.rstrip() for line in text.strip("\n").splitlines())


def matches(shown, actual):
    pattern = ".*?".join(re.escape(part.strip("\n")) for part in tidied(shown).split("..."))
    return re.fullmatch(pattern, tidied(actual), re.DOTALL) is not None


def run_transcript(transcript, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for entry in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, shown = re.fullmatch(r"((?:[^\n]*\\\n)*[^\n]*)\n(.*)", entry, re.DOTALL).groups()
        result = subprocess.run(
            ["bash", "-c", command.removeprefix("./run ")],
            cwd=folder,
            env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        assert matches(shown, result.stdout), f"$ {command}\n{result.stdout}"


WITH_COMMANDS = [page for page in PAGES if re.search("```(console|pycon)", page.read_text())]


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=() if page.name == "README.md" else pytest.mark.thorough)
        for page in WITH_COMMANDS
    ],
    ids=lambda page: page.name,
)
def test_commands_print_what_the_page_shows(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for name in ("tests", "scripts", "rules"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, body in BLOCK.findall(page.read_text()):
        if file := re.match(r"[#%] file: (\S+)\n", body):
            (tmp_path / file[1]).write_text(body)
        elif language == "console":
            run_transcript(body, tmp_path)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
            assert (
                doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False).failed == 0
            )
            names = test.globs


def test_the_request_in_the_api_page_gets_a_verdict():
    request = re.search(
        r"^curl \S+:8000/(\S+) .*?-d '(.*?)'$", (ROOT / "docs" / "api.md").read_text(), re.M | re.S
    )
    with serving() as (_, address):
        answer = httpx.post(address + request[1], json=json.loads(request[2]), timeout=120, trust_env=False)
    assert answer.json()["verdict"] == "illegal"


def test_a_transcript_that_is_untrue_fails(tmp_path):
    run_transcript("$ printf 'a\\nb\\nc\\n'\na\n...\n", tmp_path)
    with pytest.raises(AssertionError):
        run_transcript("$ printf 'a\\nb\\nc\\n'\nb\n...\n", tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
