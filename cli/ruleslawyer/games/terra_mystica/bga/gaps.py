"""The lines that the site always writes, and where a log shows that it lacks one."""

from collections.abc import Iterator

from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.bga.entries import AREA, CULT, HIDDEN, LEFTOVERS, Entry

UNANSWERED = Text(
    "{player}: {computed} power was offered, and the record has no answer before this line.",
    "{player}: na nabídku energie ({computed}) záznam před tímto řádkem neuvádí žádnou odpověď.",
)
_NO_CARD = Text(
    "{player}: a player who passes takes a bonus card, and the record has no line for it before this one.",
    "{player}: kdo pasuje, bere si svitek, ale před tímto řádkem o tom v záznamu nic není.",
)
_NO_TILE = Text(
    "{player}: a town brings a tile, and the record has no line for it before this one.",
    "{player}: za město se bere destička, ale před tímto řádkem o tom v záznamu nic není.",
)
_NO_STEP = Text(
    "{player}: a neighbour took power, and the record has no cult step for it before this line.",
    "{player}: soused přijal energii, ale krok v kultu za to před tímto řádkem v záznamu chybí.",
)
_CONTESTS = (*(CULT + each for each in ("fire", "water", "earth", "air")), AREA, LEFTOVERS)


def lacking(entry: Entry) -> Iterator[tuple[str, str, str, Text]]:
    """The player, the key, the rule and the sentence for each line that should have completed the entry."""
    if entry.step_for:
        yield entry.step_for, "cults.change", f"tm/faction.{entry.step_for}", _NO_STEP
    if not entry.complete or not entry.mover:
        return
    if entry.kind == "town":
        yield entry.mover, "town-tile", "tm/town.reward", _NO_TILE
    chosen = any(claim.key == "coins.gained" for claim in entry.claims)
    if entry.kind == "pass" and ("pass", HIDDEN) in entry.commands and not chosen:
        yield entry.mover, "bonus", "tm/pass.card", _NO_CARD


def past_award(final: Entry, source: str, points: int) -> int | None:
    """The first line that comes after this award's place. The site scores contest by contest, best first."""
    if source not in _CONTESTS or source == LEFTOVERS:
        return None
    later = (
        claim.line
        for claim in final.claims
        if claim.source in _CONTESTS[_CONTESTS.index(source) + 1 :]
        or (claim.source == source and int(claim.stated) < points)
    )
    return min(later, default=None)
