import pytest
from tables import ROOT

import ruleslawyer
from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.plain import only_answer
from ruleslawyer.asp.terms import parse
from ruleslawyer.referee.playing import EXPLAINED, play

EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize(
    ("file", "move", "step", "house"),
    [
        ("tunnel.yaml", "dig 3. build E6", 2, []),
        ("tunnel.yaml", "upgrade E8 to SH", 1, [EXAMPLES / "house-rules" / "teaching-game.lp"]),
        ("civ-attack.yaml", None, 2, []),
    ],
)
def test_plain_clingo_derives_what_the_referee_did(run_command, file, move, step, house):
    options = [*filter(None, [move]), *(part for each in house for part in ("--with", each))]
    printed = run_command("facts", EXAMPLES / file, *options, "--step", step, "--rules").stdout
    situation = ruleslawyer.load(EXAMPLES / file, with_rules=house)
    trace = situation.game.rulebook.engine.run(play(situation.state, parse_move(situation, move), EXPLAINED))
    atoms = trace.outcomes[step - 1].atoms
    assert atoms["applies" if trace.status == "legal" else "broken"]
    assert set(map(parse, only_answer(printed, ()))) == {
        (name, *row) if row else name for name in atoms for row in atoms[name]
    }


def test_a_step_past_the_last_is_refused(run_command):
    done = run_command("facts", EXAMPLES / "tunnel.yaml", "--step", 2)
    assert (done.returncode, done.stdout) == (2, "")
    assert "the last step that is judged is 1" in done.stderr
