"""python -m static_site.recording STORE [RULES.lp...]: has the real clingo fill the browser's store."""

import sys
from importlib import import_module
from itertools import chain
from pathlib import Path

import yaml

from ruleslawyer.base import paths
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.browser import host, stand_ins, store
from ruleslawyer.browser.stand_ins.asp import parsing


def record(house_files: list[str]) -> None:
    from ruleslawyer.reading.yaml_tree import LOADER
    from ruleslawyer.referee import registry
    from ruleslawyer.web import api, house

    for path in chain(paths.RULES.rglob("*.yaml"), paths.FACTS.rglob("*.yaml")):
        yaml.load(path.read_text(encoding="utf-8"), LOADER)
    for name in registry.NAMES.all:
        game = registry.get(name)
        slots = {slot: game.rulebook.variant_names(slot).all for slot in game.variants}
        for variant in (
            game,
            *(registry.get(name, [(slot, each)]) for slot in slots for each in slots[slot]),
        ):
            sources = variant.rulebook.sources
            for file, text in sources:
                parsing.parse(text, file)
            # The browser joins parsed files for any variants. The game with its expansions is stored whole.
            if variant in (game, registry.whole(name)):
                house.amended(variant, house_files).rulebook.program  # noqa: B018
    api.warm_up()
    for lang in LANGUAGES:  # for the index of questions
        api.answer("ask", {"question": "who wins a tie?", "lang": lang}, house_files)


if __name__ == "__main__":
    store.folder, store.recording = Path(sys.argv[1]), True
    parsing.parser = import_module("ruleslawyer.asp.parsing")
    host.set_alarm = lambda _work, _seconds: None
    stand_ins.install("asp.parsing", "base.children", "rulebook.cache")
    try:
        record(sys.argv[2:])
    except InputError as error:
        raise SystemExit(error.located()) from None
