"""`check --record`: appends a case to a file, and leaves every byte that is there."""

import codecs
import os
from collections.abc import Sequence
from pathlib import Path

from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import read_unvalidated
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

_RECORDED = Text("Recorded as {place}.", "Zapsáno jako {place}.")
_ALREADY = Text(
    "Already recorded as {place}, so this duplicate was not added.",
    "Už je zapsáno jako {place}, takže se duplikát nepřidal.",
)
_DUPLICATE = Text(
    "It is a duplicate: the same dispute is already recorded as {place}.",
    "Je to duplikát: tentýž spor už je zapsán jako {place}.",
)
_NOT_RECORDED = Text(
    "Nothing was recorded, since the case would not pass.\n",
    "Nic se nezapsalo, protože případ by neprošel.\n",
)


def record(
    path: Path, situation: Situation, move: Sequence[str] | None, verdict: Verdict, name: str | None = None
) -> list[Text]:
    """Gives what the user is to be told."""
    if str(path) == "-":
        raise InputError(
            "--record needs a file, not standard output.", "--record potřebuje soubor, ne výstup."
        )
    rows = [row.text for row in parse_move(situation, move)]
    expect = expectation_of(verdict)
    name = " ".join((name or f"{'; '.join(rows) or situation.game.name} ({expect['verdict']})").split())
    text = case_text(name, situation, rows, expect, path.parent)
    file = str(path)
    if os.path.exists(file) and not os.path.isfile(file):
        raise InputError("Cannot append to this file.", "Do tohoto souboru nelze připisovat.", file)
    with locked(path):
        before = _case_file_bytes(file)
        after = _appended(before, text, file)
        *earlier, case = cases_in(tidy(decode(after, file)), file)
        twins = _same_dispute(case, earlier)
        for twin in twins:
            if twin.name == case.name and _expected(twin) == _expected(case):
                return [_placed(_ALREADY, twin)]
        (result,) = run_cases([case], Settings())
        if result.status != "passed":
            en, cs = (_NOT_RECORDED.say(lang) + result_text(result, lang) for lang in LANGUAGES)
            raise InputError(en, cs, file)
        write_file(path, after, overwrite=True)
    return [_placed(_RECORDED, case), *(_placed(_DUPLICATE, twin) for twin in twins[:1])]


def _same_dispute(case: Case, others: Sequence[Case]) -> list[Case]:
    """However the table and the move are spelt."""

    def dispute(each: Case) -> object:
        try:
            table = read_unvalidated(each.tree, each.file)
            return (
                table.game,
                table.state,
                set(table.notes.unknowns),
                [row.steps for row in parse_move(table, None)],
            )
        except InputError:
            return None

    ours = dispute(case)
    return [each for each in others if ours and dispute(each) == ours]


def _expected(case: Case) -> object:
    field = common_field(case.tree, "expect", case.file)
    return field and field.node.data()


def _placed(text: Text, case: Case) -> Text:
    return Text(*(each.format(place=f"{case.file}:{case.line}") for each in text))


def _case_file_bytes(file: str) -> bytes:
    if not os.path.exists(file):
        return b""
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
