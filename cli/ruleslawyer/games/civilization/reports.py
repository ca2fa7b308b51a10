"""A verdict's routes, blockers and combats, from what the rules report."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ruleslawyer.asp.state import Outcome
from ruleslawyer.asp.terms import Arguments, split
from ruleslawyer.base.language import Language, Text
from ruleslawyer.rulebook.wording import Vocabulary, Wording

if TYPE_CHECKING:
    from ruleslawyer.referee.playing import Trace

_SIDES = {"attack": "attacker", "defence": "defender"}
_FIRST_TERMS = ("die", "slot", "terrain", "doubled_terrain", "city_state")
_LABELS = {
    "route": Text("Route", "Cesta"),
    "blockers": Text("In the way", "Překáží"),
    "attacker": Text("Attack", "Útok"),
    "defender": Text("Defence", "Obrana"),
    "winner": Text("Winner", "Vítěz"),
    "chances": Text("Chance", "Šance"),
}
_CHANCE = Text(
    "{share} ({wins} of {pairs}) with {tokens} spent",
    "{share} ({wins} z {pairs}), utratí-li útočník {tokens}",
)
_IF_HELD = Text(", if the card has that many", ", má-li jich na kartě tolik")


def extras(trace: "Trace", wording: Wording) -> dict[str, Any]:
    """Where a row has several routes or combats, the singular key holds the last."""
    outcomes = trace.outcomes[-1:] if trace.status == "illegal" else trace.outcomes
    found: dict[str, Any] = {
        "targets": list(
            dict.fromkeys(place for each in outcomes for (place,) in _reported(each, "targets", "at"))
        )
    }
    if trace.status == "illegal":
        found["blockers"] = list(
            dict.fromkeys(place for place, _ in _reported(outcomes[0], "blockers", "at"))
        )
        return found
    routes = [[place for _, place in _reported(each, "route", "at")] for each in outcomes]
    for key, values in (("route", routes), ("combat", list(map(_combat, outcomes)))):
        if present := [value for value in values if value]:
            found |= {key: present[-1], f"{key}s": present}
    if winners := [name for each in outcomes for key, name in each.sorted("reports") if key == "winner"]:
        found["winners"] = winners
    events = ([term for key, term in each.sorted("reports") if key == "happened"] for each in outcomes)
    if trace.status == "legal" and (
        happened := [text for each in events for text in wording.sentences(each)]
    ):
        found["happened"] = happened
    return found


def _reported(outcome: Outcome, key: str, name: str) -> list[Arguments]:
    terms = (split(term) for each, term in outcome.sorted("reports") if each == key)
    return [arguments for each, arguments in terms if each == name]


def _combat(outcome: Outcome) -> dict[str, Any] | None:
    against = _reported(outcome, "combat", "against")
    if not against:
        return None
    place, kind, party = against[0]
    combat: dict[str, Any] = {"target": place, "kind": kind.replace("_", "-")}
    totals = {(case, side): total for case, side, total in _reported(outcome, "combat", "total")}
    amounts = {tuple(key): amount for *key, amount in _reported(outcome, "combat", "term")}
    for side, role in _SIDES.items():
        sources = sorted({source for _, each, source in amounts if each == side}, key=_term_order)
        terms = [
            {
                "term": source.replace("_", "-"),
                "value": _span(*(amounts.get((case, side, source), 0) for case in ("worst", "best"))),
            }
            for source in sources
        ]
        combat[role] = {
            "name": outcome.job.step.mover if side == "attack" else party,
            "total": _span(totals["worst", side], totals["best", side]),
            "terms": terms,
        }
    for key in ("winner", "outcome"):
        combat[key] = next((name.replace("_", "-") for (name,) in _reported(outcome, "combat", key)), None)
    wins = {(case, spent): count for case, spent, count in _reported(outcome, "combat", "chance")}
    if wins:
        ((pairs,),) = _reported(outcome, "combat", "pairs")
        sure = [count for (count,) in _reported(outcome, "combat", "sure_to_have")]
        combat["chances"] = [
            {
                "spend": spent,
                "wins": _span(count, wins["best", spent]),
                "of": pairs,
                "chance": _span(count / pairs, wins["best", spent] / pairs),
                **({"if_held": True} if sure and spent > sure[0] else {}),
            }
            for (case, spent), count in wins.items()
            if case == "worst"
        ]
    return combat


def _term_order(source: str) -> tuple[int, str]:
    return (_FIRST_TERMS.index(source) if source in _FIRST_TERMS else 9 if source == "trade" else 8), source


def _span(one: float, other: float) -> Any:
    """A number, or [least, most] where the situation leaves it open."""
    return one if one == other else sorted((one, other))


def describe(found: Mapping[str, Any], vocabulary: Vocabulary, lang: Language) -> Iterator[str]:
    def line(key: str, text: str) -> str:
        return f"{_LABELS[key].say(lang) + ':':<16}{text}"

    def word(name: str) -> str:
        return vocabulary.word(name.replace("-", "_"), lang)

    yield from (line("route", " > ".join(route)) for route in found.get("routes", ()))
    if found.get("blockers"):
        yield line("blockers", ", ".join(found["blockers"]))
    for combat in found.get("combats", ()):
        for role in _SIDES.values():
            terms = " + ".join(
                f"{_shown(each['value'])} ({word(each['term'])})" for each in combat[role]["terms"]
            )
            yield line(role, f"{terms} = {_shown(combat[role]['total'])}")
        if combat["winner"]:
            yield line("winner", f"{word(combat['winner'])}; {word(combat['outcome'])}")
        for each in combat.get("chances", ()):
            tokens = vocabulary.counted(each["spend"], "trade", lang)
            share = _shown(each["chance"], ".0%")
            text = _CHANCE.say(lang, share=share, wins=_shown(each["wins"]), pairs=each["of"], tokens=tokens)
            yield line("chances", text + (_IF_HELD.say(lang) if each.get("if_held") else ""))


def _shown(value: Any, form: str = "") -> str:
    return "–".join(format(each, form) for each in (value if isinstance(value, list) else [value]))
