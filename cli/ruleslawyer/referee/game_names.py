"""What the games are called, without loading one. A game's package has its other names in `names.txt`."""

import re

from ruleslawyer.base import paths
from ruleslawyer.base.language import Text
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.yaml_tree import has_key

_SPELLINGS = {
    path.parent.name.replace("_", "-"): path.read_text(encoding="utf-8").splitlines()
    for path in sorted(paths.GAMES.glob("*/names.txt"))
}
NAMES = Names(Text("Unknown game", "Neznámá hra"), _SPELLINGS)


def names_a_game(text: str, in_list: bool = True) -> bool:
    """By the first word alone, so that a misspelt name is reported rather than passed over."""
    words = {re.split(r"\W", each)[0] for name, others in _SPELLINGS.items() for each in (name, *others)}
    openings = "|".join(word if len(word) > 2 else rf"{word}\b" for word in sorted(words) if word)
    return has_key(text, "game|hra", rf"""[ \t]*+["']?(?:{openings})""", in_list)
