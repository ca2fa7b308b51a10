"""`check --record`: appends a case to a file, and leaves every byte that is there."""

import codecs
import os
from collections.abc import Sequence
from pathlib import Path

from ruleslawyer.api.checking import parse_move
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES, Text
from ruleslawyer.base.saving import locked, write_file
from ruleslawyer.cases.case import Case, cases_in
from ruleslawyer.cases.reporting import result_text
from ruleslawyer.cases.running import run_cases
from ruleslawyer.cases.settings import Settings
from ruleslawyer.cases.writing import case_text, expectation_of
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.text import decode, read_file, recognised, tidy
from ruleslawyer.referee.situation import Situation, common_field
from ruleslawyer.referee.verdict import Verdict

_NOT_RECORDED = Text(
    "Nothing was recorded, since the case would not pass.\n",
    "Nic se nezapsalo, protože případ by neprošel.\n",
)


def record(
    path: Path, situation: Situation, move: Sequence[str] | None, verdict: Verdict, name: str | None = None
) -> Case:
    rows = [row.text for row in parse_move(situation, move)]
    expect = expectation_of(verdict)
    name = " ".join((name or f"{'; '.join(rows) or situation.game.name} ({expect['verdict']})").split())
    text = case_text(name, situation, rows, expect, path.parent)
    file = os.path.join(".", "-") if str(path) == "-" else str(path)
    with locked(path):
        before = _case_file_bytes(file)
        after = _appended(before, text, file)
        case = cases_in(tidy(decode(after, file)), file)[-1]
        (result,) = run_cases([case], Settings())
        if result.status != "passed":
            en, cs = (_NOT_RECORDED.say(lang) + result_text(result, lang) for lang in LANGUAGES)
            raise InputError(en, cs, file)
        write_file(path, after, overwrite=True)
    return case


def _case_file_bytes(file: str) -> bytes:
    if not os.path.exists(file):
        return b""
    if not os.path.isfile(file) or not os.access(file, os.W_OK):
        raise InputError("Cannot append to this file.", "Do tohoto souboru nelze připisovat.", file)
    for document in yaml_tree.documents(read_file(file)[1], file):
        for tree in document.items or (document,):
            if common_field(tree, "expect", file) is None:
                raise InputError(
                    "This is not a case file (no `expect` here), so nothing was recorded.",
                    "Toto není soubor případů (chybí zde `expect`), takže se nic nezapsalo.",
                    file,
                    tree.line,
                )
    return Path(file).read_bytes()


def _appended(before: bytes, text: str, file: str) -> bytes:
    """In the file's own encoding and line endings."""
    found = recognised(before, file)
    old = str(found)
    code = [line.rstrip() for line in tidy(old).split("\n") if line.strip() and line.lstrip()[0] != "#"]
    opening = "\n" * (old[-1:] not in "\r\n") + "---\n" * (code[-1:] not in ([], ["---"]))
    addition = (opening + text).replace("\n", "\r\n" if "\r\n" in old else "\n")
    encoding = found.encoding
    if encoding in ("utf_16", "utf_32"):  # these would write a second mark, in this machine's byte order
        encoding += "_le" if before.startswith(codecs.BOM_LE) else "_be"
    try:
        return before + addition.encode(encoding)
    except UnicodeEncodeError:
        raise InputError(
            f"The case cannot be written in this file's encoding ({encoding}). Save the file as UTF-8.",
            f"Případ nelze zapsat v kódování tohoto souboru ({encoding}). Uložte soubor v UTF-8.",
            file,
        ) from None
