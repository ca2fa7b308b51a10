"""`check`: from a situation and a move to a verdict."""

from collections.abc import Iterable, Sequence

from ruleslawyer.asp.inquiries import within
from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.reading.text import tidy
from ruleslawyer.referee.playing import Row
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Verdict
from ruleslawyer.search.judging import judge


def check(
    situation: Situation,
    move: str | Sequence[str] | None = None,
    *,
    lang: Language = "en",
    readings: Iterable[str] = (),
    fixes: bool = True,
    why: bool = False,
) -> Verdict:
    """Judges one row or several, by default the situation's own `move`. With none, the table is legal."""
    situation = situation.with_readings(readings)
    rows = parse_move(situation, move)
    judging = judge(situation, rows, lang, fixes=fixes, why=why)
    return situation.game.rulebook.engine.run(within(limits.SOLVING_SECONDS, judging))


def parse_move(situation: Situation, move: str | Sequence[str] | None) -> list[Row]:
    if move is None:
        file, written = situation.notes.file, list(situation.rows)
    else:
        file, written = None, [(text, None) for text in ([move] if isinstance(move, str) else move)]
    texts = [
        (text.strip(), line) for block, line in written for text in tidy(block).split("\n") if text.strip()
    ]
    if written and not texts:
        raise InputError("The move is empty.", "Tah je prázdný.", file, written[0][1])
    if len(texts) > limits.MOVE_ROWS:
        raise InputError(f"More than {limits.MOVE_ROWS} rows.", f"Více než {limits.MOVE_ROWS} řádků.", file)
    return [parse_row(situation, text, file, line) for text, line in texts]


def language_of(situation: Situation, move: Sequence[str] | None) -> Language | None:
    """That of the move's words. Notation has none."""
    for text in (text.strip() for block in move or () for text in tidy(block).split("\n")):
        try:
            situation.game.parse_row(text, situation.state)
        except InputError:
            from ruleslawyer.words import sentences

            if lang := sentences.language_of(situation, text[: limits.MOVE_CHARACTERS]):
                return lang
    return None


def parse_row(situation: Situation, text: str, file: str | None, line: int | None) -> Row:
    try:
        if len(text) > limits.MOVE_CHARACTERS:
            limit = limits.MOVE_CHARACTERS
            raise InputError(
                f"The move is longer than {limit} characters.", f"Tah je delší než {limit} znaků."
            )
        return _notation_or_words(situation, text)._replace(line=line)
    except InputError as error:
        raise error.at(file, line) from None


def _notation_or_words(situation: Situation, text: str) -> Row:
    try:
        return situation.game.parse_row(text, situation.state)
    except InputError:
        from ruleslawyer.words.sentences import understand

        if row := understand(situation, text):
            return row
        raise
