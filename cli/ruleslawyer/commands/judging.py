"""What `check` and `ask` do alike with a verdict: save it, record it and print it."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ruleslawyer.base import saving
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.commands import shared
from ruleslawyer.output import report, terminal
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Reason, Verdict

if TYPE_CHECKING:
    from ruleslawyer.words.asking.quoting import Copy
    from ruleslawyer.words.asking.ruling import Ruling

_SAME_FILE = Text(
    "--save and --record name the same file, so nothing was written.",
    "--save a --record jmenují tentýž soubor, takže se nic nezapsalo.",
)
_NOT_SAVED = Text(
    "The move is not legal, so {file} was not written.", "Tah není povolený, a tak se {file} nezapsal."
)


class Delivery(NamedTuple):
    save: Path | None
    record: Path | None
    name: str | None
    force: bool
    everything: bool
    lang: Language
    copies: Sequence["Copy"] = ()

    def deliver(
        self,
        situation: Situation,
        move: Sequence[str] | None,
        verdict: Verdict,
        document: dict[str, Any] | None = None,
        table: Sequence[str] = (),
    ) -> None:
        """Prints `document` if there is one, else the verdict with the `table` as understood."""
        save, lang, notes = self.save, self.lang, []
        if save and self.record and saving.same_file(save, self.record):
            raise InputError(*_SAME_FILE, file=str(save))
        piped = str(save) == "-"  # then the verdict makes way for the situation
        if save and verdict.after is None:
            notes.append(_NOT_SAVED.say(lang, file=save))
        elif verdict.after is not None and piped:
            print(verdict.after.to_yaml(), end="", flush=True)
        elif verdict.after is not None and save:
            saving.write_file(save, verdict.after.to_yaml(save.parent), self.force)
        if self.record:
            from ruleslawyer.cases import recording

            notes += [
                each.say(lang) for each in recording.record(self.record, situation, move, verdict, self.name)
            ]
        out, style = (sys.stderr, terminal.plain) if piped else (sys.stdout, terminal.stdout_style())
        if document is not None:
            quotes = self._cited(situation, verdict.reasons)
            quoted = [
                {"rule": each.rule, "place": each.place, **each.quote._asdict()}
                for each in quotes
                if each.quote
            ]
            shared.print_json({**document, "quotes": quoted} if self.copies else document, out)
        else:
            text = report.verdict_text(situation.game, verdict, lang, style, self.everything, table)
            shown = (
                verdict.reasons
                if self.everything
                else report.telling_reasons(situation.game, verdict.reasons)
            )
            for each in self._cited(situation, shown):
                from ruleslawyer.output.quote_report import place_lines

                text += "\n".join(["\n", style(each.citation, "cyan"), *place_lines(each)])
            print(text, file=out, flush=True)
        for note in notes:
            print(printable(note), file=sys.stderr)

    def _cited(self, situation: Situation, reasons: Sequence[Reason]) -> list["Ruling"]:
        """The reasons that can be looked up, if there is a copy to quote from."""
        if not self.copies:
            return []
        from ruleslawyer.words.asking.ruling import Ruling

        rules = dict.fromkeys(each.rule for each in reasons)
        rulings = (Ruling(rule, situation.game, self.lang, copies=self.copies) for rule in rules)
        return [each for each in rulings if each.place]


def read_sources(given: list[str] | None) -> Sequence["Copy"]:
    if not (sources := shared.sources(given)):
        return ()
    from ruleslawyer.words.asking.quoting import read_copies

    return read_copies(sources)
