"""A situation's keys and values in words: "the bonus card (Witches)" for `players.witches.bonus`."""

from collections.abc import Mapping
from functools import cache

from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.fields import Key
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import rules_data

_SPECIAL: dict[object, Text] = {
    None: Text("none", "žádný"),
    True: Text("true", "ano"),
    False: Text("false", "ne"),
    "any": Text("any", "cokoli"),
}


def key_name(game: Game, key: Key, lang: Language, mover: str | None = None, among: bool = False) -> str:
    """Its owner is named unless that is the mover. With `among`, Czech says "mezi ..." of a list."""
    owner, parts = (key[1], key[2:]) if key[0] == "players" and key[2:] else (None, key)
    words = [game.key_word(part, lang) for part in parts]
    name = " ".join(words).replace("-", " ")
    if entry := _phrases(game.rulebook.folder).get(" ".join([parts[0], *"*" * len(parts[1:])])):
        en, *cs = entry.split(" | ")
        phrase = en if lang == "en" else cs[-1 if among else 0]
        genitive = "{gen}" in phrase and game.rulebook.vocabulary.word(parts[-1], lang, "gen")
        name = phrase.format(words[-1], gen=genitive)
    elif lang == "cs":
        name = f"{'v údaji' if among else 'údaj'} „{name}“"
    return name if owner in (None, mover) else f"{name} ({game.key_word(str(owner), lang)})"


def value_name(game: Game, value: object, lang: Language) -> str:
    if isinstance(value, Mapping):
        return ", ".join(
            f"{game.key_word(key, lang)} {value_name(game, each, lang)}" for key, each in value.items()
        )
    if isinstance(value, list | tuple):
        numbers = all(isinstance(each, int) for each in value)
        return ("/" if numbers else ", ").join(value_name(game, each, lang) for each in value)
    if value is None or value == "any" or isinstance(value, bool):
        return _SPECIAL[value].say(lang)
    return game.rulebook.vocabulary.word(str(value), lang)


@cache
def _phrases(folder: str) -> dict[str, str]:
    return rules_data(folder, "key-words.yaml")
