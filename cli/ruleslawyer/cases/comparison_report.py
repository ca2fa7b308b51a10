"""Differences between two sets of rules, as text and JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.cases.comparing import Difference, Ruling
from ruleslawyer.cases.expectation import can_expect
from ruleslawyer.cases.finding import Searched, Witness
from ruleslawyer.cases.matching import shown
from ruleslawyer.cases.writing import case_text, expectation_of
from ruleslawyer.output.report import COLOURS, HEADINGS, reason_lines
from ruleslawyer.output.terminal import Style, plain
from ruleslawyer.reading.yaml_tree import Node

_HEADINGS = {**HEADINGS, "valid": Text("VALID", "PLATNÁ"), "invalid": Text("INVALID", "NEPLATNÁ")}
_WITNESS = Text("{one} and {other} differ", "{one} a {other} se liší")
_NONE = Text(
    "{game}: no difference within these bounds ({count} situations).",
    "{game}: v těchto mezích žádný rozdíl není (situací: {count}).",
)
_ALL, _SAMPLE = Text("all {count}", "všech {count}"), Text("a sample of {count}", "vzorek {count}")
_FURTHER = Text("A higher --limit searches further.", "Vyšší --limit prohledá více.")


def difference_text(difference: Difference, labels: Sequence[str], lang: Language, style: Style) -> str:
    heading = printable(f"{difference.file}:{difference.line}  {difference.name}")
    return "\n".join([heading, *ruling_lines(difference.rulings, labels, lang, style)])


def ruling_lines(
    rulings: Sequence[Ruling], labels: Sequence[str], lang: Language, style: Style = plain
) -> Iterator[str]:
    for label, ruling in zip(labels, rulings, strict=True):
        verdict = style(_HEADINGS[ruling.verdict].say(lang), COLOURS.get(ruling.verdict, "yellow"))
        yield f"  {printable(label)}: {verdict}"
        yield from (printable(f"    {key}: {shown(Node.of(each))}") for key, each in ruling.outcome.items())
        yield from (f"  {line}" for line in reason_lines(ruling.reasons, style))


def difference_json(difference: Difference) -> dict[str, Any]:
    return {"file": difference.file, "line": difference.line, "name": difference.name} | rulings_json(
        difference.rulings
    )


def rulings_json(rulings: Sequence[Ruling]) -> dict[str, Any]:
    return {
        key: {**ruling._asdict(), "reasons": [asdict(reason) for reason in ruling.reasons]}
        for key, ruling in zip("ab", rulings, strict=True)
    }


def witness_case(witness: Witness, labels: Sequence[str], lang: Language) -> str:
    """A case that passes under the first side and fails under the second, with both rulings as comments."""
    situation, (ours, theirs) = witness.situations[0], witness.verdicts
    expect = expectation_of(ours)
    if ours.verdict == theirs.verdict:
        for key, value in witness.rulings[0].outcome.items():
            *parents, last = key.split(".")
            if not can_expect(key.partition(".")[0]):
                continue
            place = expect
            for parent in parents:
                place = place.setdefault(parent, {})
            place[last] = value
    name = _WITNESS.say(lang, one=labels[0], other=labels[1])
    comments = (
        "#" + line[1:].replace("\n", " ") + "\n" for line in ruling_lines(witness.rulings, labels, lang)
    )
    return "".join(comments) + case_text(name, situation, [text for text, _ in situation.rows], expect, ".")


def bounds_lines(game: str, searched: Sequence[Searched], lang: Language) -> Iterator[str]:
    yield _NONE.say(lang, game=game, count=sum(each.count for each in searched))
    for each in searched:
        extent = (_ALL if each.exhausted else _SAMPLE).say(lang, count=each.count)
        yield f"  {extent:<16} {each.family.text.say(lang)}"
    if not all(each.exhausted for each in searched):
        yield _FURTHER.say(lang)


def bounds_json(game: str, searched: Sequence[Searched], lang: Language) -> list[dict[str, Any]]:
    return [
        {"game": game, "family": each.family.name, "text": each.family.text.say(lang)}
        | {"situations": each.count, "exhausted": each.exhausted}
        for each in searched
    ]
