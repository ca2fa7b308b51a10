"""With any one rule switched off, `check` and `moves` still answer, or the switch is refused."""

import pytest
from tables import ROOT

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.house import engine
from ruleslawyer.referee import registry
from ruleslawyer.search.listing import kind_rules
from ruleslawyer.words.asking.ruling import Ruling

EXAMPLES = {"terra-mystica": "tunnel.yaml", "civilization": "civ-attack.yaml"}


class ThisProcess:
    """Spares a new interpreter for each of hundreds of ids."""

    def __init__(self, **_limits):
        pass

    def call(self, function, *arguments, seconds):
        return function(*arguments)


def switches():
    for name, example in EXAMPLES.items():
        kinds = list(dict.fromkeys(kind_rules(ruleslawyer.load(ROOT / "examples" / example)).values()))
        for rule in registry.get(name).rulebook.catalogue.rules:
            yield pytest.param(name, rule, id=rule, marks=() if rule in kinds[:3] else pytest.mark.thorough)


@pytest.mark.parametrize(("game", "rule"), list(switches()))
def test_check_and_moves_answer(game, rule, tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "Child", ThisProcess)
    (tmp_path / "off.lp").write_text(
        f'house_rule("house/off", "Off: it is."). switch_off("house/off", "{rule}").'
    )
    try:
        table = ruleslawyer.load(ROOT / "examples" / EXAMPLES[game], with_rules=tmp_path / "off.lp")
        verdict, moves = ruleslawyer.check(table), ruleslawyer.moves(table)
    except InputError as error:
        assert "cannot be switched off" in error.message()
        assert Ruling(rule, registry.get(game), "en").switch is None
    else:
        assert moves
        assert rule not in {reason.rule for reason in verdict.reasons}
