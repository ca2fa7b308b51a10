"""Answers and rules as text for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent, wrap

from ruleslawyer.api.asking import Answers
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.report import COLOURS, HEADINGS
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
_MORE = Text("One rule's ASP and cases", "ASP a případy jednoho pravidla")


def answers_text(answers: Answers, style: Style = plain) -> str:
    if not answers:
        return "\n".join(wrap(answers.notice or "", _WIDTH))
    best, *others = answers
    blocks = [_wording(best, style)]
    if case := best.example:
        # Cases are named in English only.
        name = f": {case.name}" if answers.lang == "en" else ""
        blocks.append(
            f"{_EXAMPLE.say(answers.lang)} ({_verdict(case, answers.lang, style)}){name}\n"
            f"{indent(case.situation, '  ')}{_RUN.say(answers.lang)}: {case.command}"
        )
    if others:
        blocks += [f"{_SEE_ALSO.say(answers.lang)}:", *(_wording(each, style) for each in others)]
    return "\n\n".join(blocks)


def ruling_text(ruling: Ruling, style: Style = plain) -> str:
    blocks = [_wording(ruling, style)]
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
    more = f"{_MORE.say(rulings[0].lang)}: ruleslawyer rule {rulings[0].rule}"
    return "\n\n".join([*(_wording(each, style) for each in rulings), more])


def list_text(rulings: Sequence[Ruling], style: Style = plain) -> str:
    width = max(len(each.rule) for each in rulings)
    return "\n".join(f"{style(each.rule.ljust(width), 'cyan')}  {printable(each.title)}" for each in rulings)


def _amending_lines(ruling: Ruling) -> Iterator[str]:
    yield f"{_HOUSE_RULES.say(ruling.lang)}:"
    yield f"  {ruling.switch or _NO_SWITCH.say(ruling.lang)}"
    yield from (f'  change("house/NAME", {value}, ...).' for value in ruling.values)


def _wording(ruling: Ruling, style: Style) -> str:
    lines = wrap(ruling.text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    off = f"  ({_OFF.say(ruling.lang)})" if ruling.switched_off else ""
    return "\n".join(
        [f"{style(ruling.rule, 'cyan')}  {printable(ruling.source)}{off}", *map(printable, lines)]
    )


def _case_lines(case: Example, lang: Language, style: Style) -> Iterator[str]:
    yield f"{case.number:>4}. {case.name}"
    yield f"      {_verdict(case, lang, style)}  {' / '.join(case.move.splitlines())}"


def _verdict(case: Example, lang: Language, style: Style) -> str:
    if case.verdict not in HEADINGS:
        return case.verdict
    return style(HEADINGS[case.verdict].say(lang), COLOURS[case.verdict])
