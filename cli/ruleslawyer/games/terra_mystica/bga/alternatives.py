"""The other explanations of a log that may change a verdict at one of its lines."""

from collections.abc import Iterator, Mapping

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.terra_mystica.bga.hidden import Hidden, Picks
from ruleslawyer.referee.game import Inference


def at_line(
    found: Hidden, picks: Picks, options: Picks, inferred: Mapping[Term, Inference], line: int
) -> list[Picks]:
    """One for each other value of each open choice, with as little else changed as may be."""
    made = [key for key in picks if inferred[key].bears_by(line)]
    rivers = {key: value for key, value in picks.items() if split(key)[0] == "river"}
    ruled_out: dict[Term, bool] = {
        ("pick", key, value): False
        for key, values in found.options().items()
        for value in values
        if value not in options[key]
    }
    # The cards in play come last, as they follow from those that were taken.
    open_keys = sorted(
        (key for key in made if key not in rivers and options[key] != picks[key]),
        key=lambda key: key == "in_play",
    )
    liked = [("pick", key, value) for key in open_keys for value in picks[key]]
    in_force = [key for key in open_keys if line < (inferred[key].until or line + 1)]
    others = [
        version | rivers
        for aim in _aims(picks, options, open_keys, in_force)
        if (version := found.nearest(aim | ruled_out, liked))
    ]
    others += [picks | {key: [each]} for key in made if key in rivers for each in options[key]]
    distinct = {str([each[key] for key in made]): each for each in others}
    return [each for each in distinct.values() if any(each[key] != picks[key] for key in made)]


def _aims(picks: Picks, options: Picks, keys: list[Term], in_force: list[Term]) -> Iterator[dict[Term, bool]]:
    for key in keys:
        # A scoring tile that has been paid out has left the same numbers, whichever it was.
        if key in in_force or split(key)[0] != "scoring":
            for value in options[key]:
                if value not in picks[key]:
                    yield {("pick", key, value): True}
    held = [key for key in in_force if split(key)[0] == "card"]
    for card in options["in_play"] if held or "in_play" in keys else ():
        yield {("pick", "in_play", card): False}
        yield {("pick", "in_play", card): True} | {("pick", key, card): False for key in held}  # on offer
