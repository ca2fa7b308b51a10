"""An audit's points as rows of cells, for the terminal and for the report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import shorten

from ruleslawyer.api.auditing import Audit
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.referee.game import Game, Stage
from ruleslawyer.referee.points import OTHER, START, Award

Table = list[list[str]]  # the first row and the first column are headings

TOTAL = Text("Total", "Celkem")
_SOURCES = {START: Text("Starting points", "Počáteční body"), OTHER: Text("Other", "Ostatní")}
_ABILITY = Text("Faction ability: {faction}", "Schopnost rasy: {faction}")
_ROUND = Text("Round {number}", "{number}. kolo")
_START, _END = Text("Start", "Začátek"), Text("End", "Konec")
_WIDEST_HEADING = 34


def ranking(audit: Audit) -> list[str]:
    scores = audit.scores
    return sorted(scores, key=lambda player: -scores[player])


def by_source(audit: Audit, lang: Language) -> Table:
    game, breakdown = audit.after.game, audit.breakdown
    sources = dict.fromkeys([*(award.source for award in audit.awards), OTHER])
    rows = {
        source_name(game, source, lang): {player: own.get(source, 0) for player, own in breakdown.items()}
        for source in sources
        if any(source in own for own in breakdown.values())
    }
    return _with_players(audit, rows, lang)


def by_stage(audit: Audit, lang: Language) -> Table:
    rows = {stage_name(audit.after.game, stage, lang): row for stage, row in stage_sums(audit.awards).items()}
    return _with_players(audit, rows, lang)


def by_source_and_stage(audit: Audit, player: str, lang: Language) -> Table:
    game, stages = audit.after.game, list(stage_sums(audit.awards))
    sums: dict[str, Counter[Stage]] = {}
    for award in audit.awards:
        if award.player == player:
            sums.setdefault(award.source, Counter())[award.stage] += award.points
    return [
        ["", *(stage_name(game, stage, lang, short=True) for stage in stages), TOTAL.say(lang)],
        *(
            [source_name(game, source, lang), *(str(own[stage] or "") for stage in stages), str(own.total())]
            for source, own in sums.items()
        ),
    ]


def stage_sums(awards: Iterable[Award]) -> dict[Stage, Counter[str]]:
    """Each player's points in each stage, with the rounds in which nobody scored."""
    sums: dict[Stage, Counter[str]] = {}
    for award in awards:
        for earlier in range(1, award.stage) if isinstance(award.stage, int) else ():
            sums.setdefault(earlier, Counter())
        sums.setdefault(award.stage, Counter())[award.player] += award.points
    return sums


def source_name(game: Game, source: str, lang: Language) -> str:
    if source in _SOURCES:
        return _SOURCES[source].say(lang)
    title = game.rulebook.catalogue.rules[source].title(lang)
    return _ABILITY.say(lang, faction=title) if "/faction." in source else title


def stage_name(game: Game, stage: Stage, lang: Language, short: bool = False) -> str:
    if isinstance(stage, int):
        return str(stage) if short else _ROUND.say(lang, number=stage)
    if stage == START:
        return _START.say(lang)
    return _END.say(lang) if short else game.rulebook.vocabulary.word(str(stage), lang).capitalize()


def table_text(table: Sequence[Sequence[str]]) -> Iterator[str]:
    cells = [
        [shorten(printable(heading), _WIDEST_HEADING, placeholder="…"), *map(printable, rest)]
        for heading, *rest in table
    ]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for heading, *rest in cells:
        yield "  ".join(["", heading.ljust(first), *map(str.rjust, rest, widths)]).rstrip()


def _with_players(audit: Audit, rows: Mapping[str, Mapping[str, int]], lang: Language) -> Table:
    players, scores = ranking(audit), audit.scores
    return [
        ["", *(audit.after.game.rulebook.vocabulary.word(player, lang) for player in players)],
        *([heading, *(str(row[player] or "") for player in players)] for heading, row in rows.items()),
        [TOTAL.say(lang), *(str(scores[player]) for player in players)],
    ]
