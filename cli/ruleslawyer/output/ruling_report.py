"""Answers and rules as text for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent, wrap

from ruleslawyer.api.asking import Answers
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.quote_report import place_lines
from ruleslawyer.output.report import COLOURS, HEADINGS, labelled
from ruleslawyer.output.terminal import Style, plain
from ruleslawyer.words.asking.examples import Example
from ruleslawyer.words.asking.ruling import Ruling

_WIDTH = 100
_EXAMPLE = Text("Example", "Příklad")
_RUN = Text("Run it", "Spusťte")
_SEE_ALSO = Text("See also", "Viz také")
_CASES = Text("Cases", "Případy")
_HOUSE_RULES = Text("In house rules", "V domácích pravidlech")
_NO_SWITCH = Text("It cannot be switched off by its id.", "Podle označení je vypnout nelze.")
_OFF = Text("switched off by the house rules", "vypnuto domácími pravidly")
_MORE = Text("ASP and cases", "ASP a případy")
_QUESTION = Text("Q", "Otázka")
_ANSWER = Text("A", "Odpověď")
_ADDED = Text("Added", "Doplněno")
_FROM_OFFICIAL = Text(
    "from the official rules, not in the summary: {what}", "z oficiálních pravidel, ve shrnutí není: {what}"
)
_READERS = {
    "summary": Text("The summary", "Shrnutí"),
    "official": Text("Official rules", "Oficiálně"),
    "site": Text("snellman.net", "snellman.net"),
}
_OTHER_READING = Text("Other reading", "Jiný výklad")
_DEFAULT = Text("the default", "výchozí")


def answers_text(answers: Answers, style: Style = plain, everything: bool = False) -> str:
    if not answers:
        return "\n".join(wrap(answers.notice or "", _WIDTH))
    best, *others = answers
    whole = [each for each in others if everything or each.close]
    blocks, lang = [_wording(best, style, facts_first=True)], answers.lang
    if everything and (case := best.example):
        # Cases are named in English only.
        name = f": {case.name}" if lang == "en" else ""
        blocks.append(
            f"{_EXAMPLE.say(lang)} ({_verdict(case, lang, style)}){name}\n"
            f"{indent(case.situation, '  ')}{_RUN.say(lang)}: {case.command}"
        )
    blocks += [_wording(each, style, facts_first=True) for each in whole]
    if titles := [f"{each.rule}  {each.question or each.title}" for each in others[len(whole) :]]:
        blocks.append("\n".join(labelled(_SEE_ALSO.say(lang), titles)))
    return "\n\n".join(blocks)


def ruling_text(ruling: Ruling, style: Style = plain, everything: bool = False) -> str:
    blocks = [_wording(ruling, style)]
    if not everything:
        return f"{blocks[0]}\n\n{_MORE.say(ruling.lang)}: ruleslawyer rule {ruling.rule} --all"
    if ruling.rule not in ruling.played.rulebook.house_rules:
        blocks.append("\n".join(_amending_lines(ruling)))
    for file, group in groupby(ruling.asp, lambda clause: clause.file):
        clauses = list(group)
        code = "\n".join(clause.text for clause in clauses)
        blocks.append(f"ASP ({file}:{clauses[0].line}):\n{printable(indent(code.expandtabs(4), '  '))}")
    if ruling.cases:
        lines = [line for case in ruling.cases for line in _case_lines(case, ruling.lang, style)]
        run = f"{_RUN.say(ruling.lang)}: {ruling.cases[0].command}"
        blocks.append("\n".join([f"{_CASES.say(ruling.lang)}:", *lines, run]))
    return "\n\n".join(blocks)


def section_text(rulings: Sequence[Ruling], style: Style = plain) -> str:
    more = f"{_MORE.say(rulings[0].lang)}: ruleslawyer rule {rulings[0].rule} --all"
    return "\n\n".join([*(_wording(each, style) for each in rulings), more])


def list_text(rulings: Sequence[Ruling], style: Style = plain) -> str:
    width = max(len(each.rule) for each in rulings)
    return "\n".join(f"{style(each.rule.ljust(width), 'cyan')}  {printable(each.title)}" for each in rulings)


def _amending_lines(ruling: Ruling) -> Iterator[str]:
    yield f"{_HOUSE_RULES.say(ruling.lang)}:"
    yield f"  {ruling.switch or _NO_SWITCH.say(ruling.lang)}"
    yield from (f'  change("house/NAME", {value}, ...).' for value in ruling.values)


def _wording(ruling: Ruling, style: Style, facts_first: bool = False) -> str:
    lang = ruling.lang
    off = f"  ({_OFF.say(lang)})" if ruling.switched_off else ""
    said, facts = [ruling.text], [f"{each.subject}: {each.value}" for each in ruling.facts]
    if ruling.question:
        answer = " ".join(filter(None, (ruling.answer, ruling.text)))
        said = [f"{_QUESTION.say(lang)}: {ruling.question}", f"{_ANSWER.say(lang)}: {answer}"]
    texts = [*facts, *said] if facts_first else [*said, *facts]
    margin = "    " if texts[1:] else "  "
    return "\n".join(
        [
            f"{style(ruling.rule, 'cyan')}  {printable(ruling.source)}{off}",
            *(
                line
                for each in texts
                for line in wrap(printable(each), _WIDTH, initial_indent="  ", subsequent_indent=margin)
            ),
            *_reading_lines(ruling),
            *labelled(
                _ADDED.say(lang), [_FROM_OFFICIAL.say(lang, what=ruling.added)] if ruling.added else []
            ),
            *place_lines(ruling),
        ]
    )


def _reading_lines(ruling: Ruling) -> Iterator[str]:
    for reading, text, default in ruling.readings:
        label = next((_READERS[each] for each in reading.split("-") if each in _READERS), _OTHER_READING)
        yield from labelled(
            label.say(ruling.lang),
            [f"{text} ({_DEFAULT.say(ruling.lang) if default else f'--reading {reading}'})"],
        )


def _case_lines(case: Example, lang: Language, style: Style) -> Iterator[str]:
    yield f"{case.number:>4}. {case.name}"
    yield f"      {_verdict(case, lang, style)}  {' / '.join(case.move.splitlines())}"


def _verdict(case: Example, lang: Language, style: Style) -> str:
    if case.verdict not in HEADINGS:
        return case.verdict
    return style(HEADINGS[case.verdict].say(lang), COLOURS[case.verdict])
