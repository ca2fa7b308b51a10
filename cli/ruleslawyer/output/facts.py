"""One step as text for plain clingo."""

from collections.abc import Sequence

from ruleslawyer.asp.terms import spell
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.referee.playing import EXPLAINED, Row, play
from ruleslawyer.referee.situation import Situation

_STEP = Text("Step {step} of {count}", "Krok {step} z {count}")
_STAND_IN = Text(
    "{key} is `?`, and stands here with one of its values", "{key} je `?` a má zde jednu ze svých hodnot"
)


def facts_text(situation: Situation, rows: Sequence[Row], step: int, rules: bool, lang: Language) -> str:
    """The steps are those that `check` judges. With no move, the one step asks whether the table can be."""
    engine = situation.game.rulebook.engine
    jobs = [each.job for each in engine.run(play(situation.state, rows, EXPLAINED)).outcomes] or [
        situation.validation
    ]
    if step > len(jobs):
        raise InputError(
            f"--step {step} is out of range: the last step that is judged is {len(jobs)}.",
            f"--step {step} je mimo rozsah: poslední posuzovaný krok je {len(jobs)}.",
        )
    notes = [_STEP.say(lang, step=step, count=len(jobs))]
    notes += [_STAND_IN.say(lang, key=spell(".".join(key))) for key in situation.notes.unknowns]
    lines = [*(f"% {note}." for note in notes), *(f"{spell(atom)}." for atom in jobs[step - 1].facts())]
    return printable("\n".join([*lines, engine.program_text(jobs[0].wanted) if rules else ""]))
