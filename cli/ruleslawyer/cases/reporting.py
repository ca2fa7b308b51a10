"""The results of a run as text, JSON and JUnit XML."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.cases.coverage import RuleCoverage, percent
from ruleslawyer.cases.running import Result
from ruleslawyer.output.report import reason_lines
from ruleslawyer.output.terminal import Style, plain

_HEADINGS = {"failed": Text("FAILED", "SELHAL"), "error": Text("ERROR", "CHYBA")}
_MISMATCH = Text(
    "  {key}: expected {expected}, actual {actual}", "  {key}: očekáváno {expected}, ve skutečnosti {actual}"
)
_UNWANTED = Text(
    "  {key}: expected none of {expected}, actual {actual}",
    "  {key}: očekáváno nic z {expected}, ve skutečnosti {actual}",
)
_SUMMARY = Text(
    "{passed} passed, {failed} failed, {error} with errors",
    "prošlo: {passed}, selhalo: {failed}, s chybou: {error}",
)
_SIDES = {
    "restriction": (Text("held", "dodrženo"), Text("broken", "porušeno")),
    "effect": (Text("fired", "nastalo"), Text("did not", "nenastalo")),
}
_ONE_SIDED = Text("MISSING", "CHYBÍ")
_COVERED = Text(
    "{game}: {covered} of {all} rules covered on both sides ({percent}%)",
    "{game}: pravidel pokrytých z obou stran: {covered} z {all} ({percent} %)",
)


def result_text(result: Result, lang: Language, style: Style = plain) -> str:
    """Why a case did not pass."""
    place = ":".join(str(part) for part in (result.file, result.line) if part)
    heading = style(_HEADINGS[result.status].say(lang), "red")
    lines = [f"{heading}  {printable(f'{place}  {result.name}'.rstrip())}"]
    lines += (f"  {key}: {printable(' '.join(text.split()))}" for key, text in result.remarks)
    if result.error:
        lines.append(f"  {printable(result.error.located(lang))}")
    for each in result.mismatches:
        text = _UNWANTED if each.key.startswith("not-") else _MISMATCH
        lines.append(printable(text.say(lang, key=each.key, expected=each.expected, actual=each.actual)))
    return "\n".join([*lines, *reason_lines(result.reasons, style)])


def summary_text(results: Sequence[Result], lang: Language) -> str:
    return _SUMMARY.say(lang, **_counts(results))


def coverage_lines(rules: Sequence[RuleCoverage], lang: Language, style: Style) -> Iterator[str]:
    width = max((len(rule.rule) for rule in rules), default=0)
    for rule in rules:
        positive, negative = (text.say(lang) for text in _SIDES[rule.kind])
        mark = "" if rule.covered else f"  {style(_ONE_SIDED.say(lang), 'red')}"
        sides = f"{positive:<8} {rule.positive:>4}   {negative:<9} {rule.negative:>4}"
        yield f"{printable(rule.rule):<{width}}  {sides}{mark}"
    for game in dict.fromkeys(rule.game for rule in rules):
        own = [rule for rule in rules if rule.game == game]
        covered = sum(rule.covered for rule in own)
        yield _COVERED.say(lang, game=game, covered=covered, all=len(own), percent=rounded(percent(own)))


def rounded(share: float) -> str:
    """Downwards, so that 100 means all."""
    return f"{math.floor(share * 10) / 10:g}"


def results_json(
    results: Sequence[Result], rules: Sequence[RuleCoverage] | None, lang: Language
) -> dict[str, Any]:
    counts = _counts(results)
    document: dict[str, Any] = {
        **{"passed": counts["passed"], "failed": counts["failed"], "errors": counts["error"]},
        "cases": [
            {
                **{"name": result.name, "file": result.file, "line": result.line, "status": result.status},
                **dict(result.remarks),
                "mismatches": [each._asdict() for each in result.mismatches],
                "reasons": [asdict(reason) for reason in result.reasons],
                "error": result.error.to_json(lang) if result.error else None,
            }
            for result in results
        ],
    }
    if rules is not None:
        listed = [{**rule._asdict(), "covered": rule.covered} for rule in rules]
        document["coverage"] = {"percent": percent(rules), "rules": listed}
    return document


def junit_xml(results: Sequence[Result], lang: Language) -> bytes:
    from xml.etree import ElementTree as xml

    def totals(some: Sequence[Result]) -> dict[str, str]:
        counts = _counts(some)
        return {"tests": str(len(some)), "failures": str(counts["failed"]), "errors": str(counts["error"])}

    by_file: dict[str, list[Result]] = {}
    for result in results:
        by_file.setdefault(printable(result.file), []).append(result)
    root = xml.Element("testsuites", totals(results), name="ruleslawyer")
    for file, own in by_file.items():
        suite = xml.SubElement(root, "testsuite", totals(own), name=file)
        for result in own:
            place = {"classname": file, "file": file, "line": str(result.line or 1)}
            case = xml.SubElement(suite, "testcase", place, name=printable(result.name or file))
            if result.status != "passed":
                text = result_text(result, lang)
                message = text.split("\n")[1 + len(result.remarks)].strip()
                xml.SubElement(case, "error" if result.error else "failure", message=message).text = text
    xml.indent(root)
    return bytes(xml.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _counts(results: Sequence[Result]) -> dict[str, int]:
    counts = Counter[str](result.status for result in results)
    return {status: counts[status] for status in ("passed", "failed", "error")}
