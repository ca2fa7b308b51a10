"""The wording of the site's lines. Nothing here knows the state of the game."""

import re
from collections import Counter
from typing import NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.names import shortened

_UNITS = {
    **{"worker": "workers", "coin": "coins", "priest": "priests", "power": "power", "spade": "spades"},
    **{"vp": "vp", "victory point": "vp"},
}
_AMOUNT = re.compile(rf"\b(\d{{1,3}}) ?({'|'.join(_UNITS)})(?:s|\(s\))?(?![a-z])", re.IGNORECASE)
_ONE = rf"\d{{1,3}} ?(?:{'|'.join(_UNITS)})(?:s|\(s\))?(?: victory points?)?"
_MANY = rf"{_ONE}(?:(?:,| \+| and)? {_ONE})*"
_GETS = "(?:gets|gains|earns|collects|receives|scores)"
_PRICE = rf"for (?P<price>free|{_MANY})"
_ARROW = r" ?(?:→|-+>|=>|\?| to | into ) ?"  # `?` is what an encoding without arrows makes of one
_CULT = r"(?:the )?(?:order of the )?cult of (?P<cult>\w+)"
_TAG = re.compile(r" ?\((?!s\)|spent|with )([^()]*)\)", re.IGNORECASE)
_PLACE = re.compile(r" ?\[([^\[\]]*)\]")

# What follows a player's name, without tags in round brackets and hexes in square ones. The first fit holds.
_OF_PLAYER = {
    "noise": r"cancels? (?:their|his|her|the) \w+|has not been outbid .*|takes another favou?r tile"
    r"|declines (?:doing |to do )?conversions?",
    "offer": r"selected the faction (?P<faction>.+?) on (?P<terrain>\w+) to play in position #?(?P<seat>\d)",
    "bid": r"bids on the (?P<faction>.+?) with (?P<vp>\d{1,3})(?: vp)? starting vps?",
    "seated": r"is playing the (?P<faction>.+?) faction(?: \(with (?P<vp>\d{1,3})(?: vp)? starting vps?\))?",
    "landscape": r".*special landscape.*",
    "place": r"places a dwelling",
    "card": rf"(?:chooses|takes) (?:1|a) bonus card(?: and {_GETS} (?P<gains>{_MANY}))?",
    "transform": rf"transforms a terrain space (?P<old>[a-z]+){_ARROW}(?P<new>[a-z]+) {_PRICE}"
    rf"(?:{_ARROW}(?P<total>\d{{1,2}}) spade(?:s|\(s\))?(?: \+ (?P<more>{_MANY}))?)?",
    "build": rf"builds a dwelling {_PRICE}",
    "upgrade": rf"upgrades an? (?P<old>[a-z ]+?) (?:in)?to an? (?:faction )?(?P<new>[a-z ]+?) {_PRICE}",
    "bridge": rf"spends (?P<price>{_MANY}) to build a bridge",
    "power_action": rf"spends (?P<price>{_MANY}) to (?:get|collect|gain) (?P<gains>{_MANY})",
    "advance": rf"advances on the (?P<track>shipping|exchange|digging) track {_PRICE}"
    rf"(?: and {_GETS} (?P<gains>{_MANY}))?",
    "priest": rf"sends a priest to {_CULT}(?:[.,]? forever|,? (?P<back>(?:and |then )+reclaims .*))",
    "steps": rf"{_GETS} (?P<steps>\d{{1,2}})(?: steps?| spaces?)? on {_CULT}(?: track)?"
    rf"(?: and {_GETS} (?P<gains>{_MANY}))?",
    "favor": r"(?:takes|gets|gains) (?:a|1) favou?r tile",
    "town": r"founds a town(?P<river> on a river space)?",
    "town_steps": rf"{_GETS} (?P<gains>{_ONE}) and moves (?P<steps>\d) spaces? forward on each .*",
    "town_flight": rf"{_GETS} (?P<gains>{_ONE}) and can now,? .*skip (?P<steps>\d) additional .*",
    "leech": rf"(?:pays (?P<price>{_ONE}) and )?{_GETS} (?P<gains>{_ONE}) via structures",
    "decline": r"declines (?:getting|gaining) power via structures",
    "capped": r"power gain via structures is capped from (?P<offered>\d{1,3})(?: power)? "
    r"to (?P<gain>\d{1,3})(?: power)?",
    "burn": r"sacrifice[ds] (?P<lost>\d{1,3}) power in bowl (?:2|ii) to get (?P<moved>\d{1,3}) power "
    r"from bowl (?:2|ii) to bowl (?:3|iii)",
    "conversions": rf"does some conversions \(spent: ?(?P<price>{_MANY}) ?[;,] "
    rf"collects: ?(?P<gains>{_MANY}) ?\)",
    "convert": rf"(?:converts|trades) (?P<price>{_ONE}) (?:into|to|for) (?P<gains>{_ONE})",
    "double_turn": r"takes a double[- ]turn",
    "pass": r"passes(?P<first> and becomes the (?:first|starting) player.*)?",
    "stop": r"declines (?:to )?(?:build|transform|trad|us|found)\w*\b[^\d]*",
    "area": rf"{_GETS} (?P<gains>{_ONE}) with (?P<size>\d{{1,3}}) connected structures?",
    "leftovers": rf"{_GETS} (?P<gains>{_ONE}) with (?P<coins>\d{{1,3}}) coins?",
    "gains": rf"{_GETS} (?P<gains>{_MANY}(?: and {_GETS} {_MANY})?)(?: to transform(?: and build)?)?",
}
# Lines that start with no player's name. A marker's tildes are left out.
_OF_TABLE = {
    "noise": r"you have (?:enabled|disabled|decided|chosen) .*|this is the last round.*"
    r"|every player has chosen a faction.*|action phase"
    r"|move \d+ ?:?(?: [\d:/. -]+(?: ?[ap]m)?)?|(?:[\d/.-]{8,10} )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
    r"|.{1,60}: archivecontrol_\w+.*",
    "auction_over": r"the factions? auction is over",
    "setting": r"(?P<name>game board|mini[- ]expansions?|landscapes?(?: expansion)?|fan factions"
    r"|fire (?:and|&) ice[^:]*) ?: ?(?P<value>.+)",
    "offer": r"assigning faction (?P<faction>.+?) on (?P<terrain>\w+) to play in position #?(?P<seat>\d)",
    "spare_cards": r"leftover bonus cards receive (?P<coins>\d{1,3}) coins? each",
    "income": r"income phase",
    "cleanup": r"clean-?up phase",
    "final": r"final scoring",
    "few_priests": r"not enough priests in the supply ?: (?P<name>.+) collects (?P<priests>\d) priests?",
    "end": r"end of (?:the )?game|the end of the game ?: (?:(?P<names>.+) wins?|tie|draw)",
}
_PLAYER_LINES, _TABLE_LINES = (
    {kind: re.compile(rf"(?:{pattern})[.!]?", re.IGNORECASE) for kind, pattern in table.items()}
    for table in (_OF_PLAYER, _OF_TABLE)
)
_NAMED = re.compile(r"(.+?) (?:is playing the|selected the faction|bids on the) ", re.IGNORECASE)
_FACTION = re.compile(r" is playing the (.+?) faction", re.IGNORECASE)
_ENGLISH = re.compile(r"\bdwelling\b|bonus card|\bboard ?:|: ?(?:on|off)\b|starting vp", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    kind: str  # a key of one of the tables above
    name: str | None  # of the person
    parts: dict[str, str]
    tag: str = ""  # in lower case
    place: str = ""

    def amounts(self, *parts: str) -> dict[str, int]:
        """`1 workers 2 coins + 1 workers` is 2 workers and 2 coins."""
        found: Counter[str] = Counter()
        for count, unit in _AMOUNT.findall(" ".join(self.parts.get(part, "") for part in parts)):
            found[_UNITS[unit.lower()]] += int(count)
        return dict(found)

    def count(self, part: str) -> int:
        return int(self.parts[part])


def names_in(texts: list[str]) -> list[str]:
    """The players, the longest name first: one may begin with another."""
    found = {match[1] for text in texts if (match := _NAMED.match(text))}
    return sorted(found, key=lambda name: (-len(name), name))


def factions_in(texts: list[str]) -> list[str]:
    return [match[1] for text in texts if (match := _FACTION.search(text))]


def is_english(text: str) -> bool:
    """Whether the line has the words of a setting or a move, even if it cannot be read."""
    return _ENGLISH.search(text) is not None


def parse(text: str, number: int, names: list[str]) -> Line:
    for name in names:
        if text.startswith(f"{name} "):
            rest = text[len(name) + 1 :]
            tag, place = " ".join(_TAG.findall(rest)).lower(), "".join(_PLACE.findall(rest))
            if found := _fit(_PLAYER_LINES, _PLACE.sub("", _TAG.sub("", rest))):
                return Line(number, found[0], name, found[1], tag, place)
    if found := _fit(_TABLE_LINES, text.strip("~ ")):
        return Line(number, found[0], None, found[1])
    raise InputError(
        f"Cannot read '{shortened(text)}': it is no line of Board Game Arena's English log that is known.",
        f"Nerozumím „{shortened(text)}“: takový řádek anglického záznamu z Board Game Arena neznám.",
    )


def _fit(table: dict[str, re.Pattern[str]], text: str) -> tuple[str, dict[str, str]] | None:
    for kind, pattern in table.items():
        if match := pattern.fullmatch(text):
            return kind, {part: value for part, value in match.groupdict().items() if value is not None}
    return None
