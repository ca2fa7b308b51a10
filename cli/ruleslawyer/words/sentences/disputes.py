"""A table and a move in one text. A game exports `DESCRIPTION` from its `description` module."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, ClassVar

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in, unclear
from ruleslawyer.words.sentences.doubts import doubt
from ruleslawyer.words.sentences.tokens import Token

LAST_SENTENCE = -1
_FIRST_PERSON = ("mam", "mame", "stojim", "sedim", "drzim", "vlastnim", "nemam", "ive")
_WHOSE_MOVE = Text("Say whose move it is.", "Uveďte, čí je to tah.")
_WANTS = ("want", "chci", "chce", "chte", "would like")
_HELD = "player me resource track numbers"
_OWN = "resource track trade type"
_THIRD_PERSON = ("muzou", "mohou", "smeji", "smejou", "chteji", "chtej", "nemuzou", "nemohou", "nesmeji")
_THIRD_SINGULAR = ("muze", "smi", "chce", "nemuze", "nesmi")


class Description(ABC):
    """Gathers what a text says of the table into a document in the file's shape."""

    deeds: ClassVar[str]  # the kinds of mention that only a move has

    def __init__(self, game: Game, lang: Language, me: str | None = None) -> None:
        self.game: Any = game
        self.lang = lang
        self.me = me
        self.owner = me
        self.document: dict[str, Any] = {"game": game.name, "players": {}}

    @abstractmethod
    def note(self, clause: Clause) -> None:
        """Enters what one clause says, of `owner` or the table, and takes those mentions out."""

    def prepared(self, mentions: list[Token]) -> list[Token]:
        return mentions

    def aside(self, move: list[Token]) -> Iterator[list[Token]]:
        """What the move itself says of the table, as in "from my city on A1". It may shorten `move`."""
        return iter(())

    @abstractmethod
    def finish(self, mover: str, move: list[Token]) -> None:
        """Completes the document, or says what it lacks. It may add to the move what "there" stands for."""

    def helps(self, move: list[Token]) -> Iterator[list[Token]]:
        """The move with more and more of what the text says the player has, and could spend on it."""
        return iter(())

    def usual_speaker(self, mentions: Sequence[Token]) -> str | None:
        """Who "I" is, if the text does not say."""
        return None

    def stranger(self, clause: Clause | None = None) -> str:
        """A player whom the text does not name."""
        raise InputError("Say which faction that is.", "Uveďte, o kterou rasu jde.")

    @property
    def player(self) -> str:
        """The one who is spoken of."""
        if self.owner is None:
            self.owner = self.me = self.stranger()
        self.document["players"].setdefault(self.owner, {})
        return self.owner

    @property
    def board(self) -> dict[str, Any]:
        board: dict[str, Any] = self.document["players"][self.player]
        return board

    def put(self, where: dict[str, Any], key: str, value: object) -> None:
        if where.setdefault(key, value) != value:
            raise InputError(
                "The text gives two values for one thing.", "Text uvádí pro jednu věc dvě hodnoty."
            )

    def read(self, mentions: Sequence[Token], tail: int = 0) -> tuple[str, list[Token]] | None:
        """Enters the table, and returns the mover and the move. None if the text has no move.

        The move is the last `tail` clauses or the LAST_SENTENCE, or with 0, wherever the verbs are.
        """
        mentions = self.prepared(list(mentions))
        table, move = _parted_at(mentions, tail) if tail else self._parted(mentions)
        if not Clause(move).left:
            return None
        self.me = self.owner = _speaker(mentions) or self.me or self.usual_speaker(mentions)
        if unknown := doubt(
            [token for clause in table for token in clause], self.game.rulebook.folder, self.lang
        ):
            raise InputError(*unknown)
        for token in found_in(mentions, "player"):
            self.document["players"].setdefault(token.value, {})
        for clause in table:
            # "With 2 workers, can I ...?": a sentence that names nobody is about the one who asks.
            if clause[0].joint == "stop" and found_in(clause, _OWN) and not found_in(clause, "them"):
                self.owner = self.me or _subject(move) or self.owner
            self._note(clause)
        mover = self._mover(move, mentions)
        for _, group in groupby(list(move), lambda token: token.part):
            part = list(group)
            wishes = [each for each in found_in(part, "can") if unaccented(each.word).startswith(_WANTS)]
            if wishes and part[0].joint == "and" and not Clause(part).left and part[-1] == move[-1]:
                move[move.index(wishes[0])] = wishes[0]._replace(
                    kind="verb", value="take"
                )  # "and I want that"
        for clause in self.aside(move):
            self.owner = mover
            self._note(clause)
        return mover, move

    def _note(self, tokens: list[Token]) -> None:
        clause = Clause(tokens)
        alone = clause.find("neighbour") or (clause.find("me", "near") and not clause.find("player hex"))
        if alone and clause.find("not") and clause.left == clause.find("not neighbour have"):
            return  # "nobody is next to me": what the text does not name is not there
        if [each.kind for each in clause.left] == ["player", "have"]:  # "the Auren hold that one"
            raise unclear(clause.left[1])
        if named := clause.take_all("player"):
            self.owner = named[0].value
            clause.take_all("neighbour")
        elif clause.find("me as") or any(
            ("own" in each.marks and each.kind != "neighbour") or unaccented(each.word) in _FIRST_PERSON
            for each in tokens
        ):
            self.owner = self.me
        elif clause.take("neighbour") or any(len(each.word) > 5 for each in clause.find("them")):
            self.owner = self.stranger(clause)
        if clause.take("turn"):
            self.put(self.document, "turn", self.player)
        self.note(clause)
        clause.take_all("have")
        for token in (*clause.left, *named[1:]):
            raise unclear(token)

    def _parted(self, mentions: list[Token]) -> tuple[list[list[Token]], list[Token]]:
        """The clauses that describe the table, and the mentions of the move."""
        table: list[list[Token]] = []
        move: list[Token] = []
        moving = False
        # With no verb at all, the last sentence is the move: "Temple on E4. Sanctuary?"
        stops = [
            at for at, token in enumerate(mentions) if token.joint == "stop" and Clause(mentions[at:]).left
        ]
        if stops and not found_in(mentions, self.deeds) and not found_in(mentions[stops[-1] :], "have"):
            return [
                clause
                for _, part in groupby(mentions[: stops[-1]], lambda token: token.part)
                for clause in _by_owner(list(part))
            ], mentions[stops[-1] :]
        for _, group in groupby(mentions, lambda token: token.part):
            part = list(group)
            past = any("past" in token.marks for token in part) and not found_in(part, "can")
            later = [each for each in mentions if each.part > part[0].part or each in move]
            history = past and found_in(later, f"can {self.deeds}")
            deeds = [] if history else found_in(part, f"can {self.deeds}")
            having = found_in(part, "have as")
            if deeds and having and deeds[0].kind not in ("can", "verb"):
                deeds = found_in(deeds, "can verb")
            if deeds:
                opening = part[: part.index(deeds[0])]
                told = having or (
                    not moving
                    and (
                        (deeds[0].kind == "can" and found_in(opening, _HELD))
                        or found_in(opening, "bowl")
                        or (table and part[0].joint == "and" and found_in(opening, "resource track building"))
                    )
                )
                cut = part.index(deeds[0]) if told else 0
                cut = 0 if not Clause([each for each in part[:cut] if each.kind != "player"]).left else cut
                moving = True
            else:
                # A description that has broken into the move goes on: "if I have a house and a bridge".
                told_on = table and table[-1][-1].part + 1 == part[0].part
                moving = moving and not (having or history or told_on or part[0].joint in ("stop", "earlier"))
                cut = 0 if moving else len(part)
            move += part[cut:]
            table += _by_owner(part[:cut])
        return table, move

    def _mover(self, move: list[Token], mentions: Sequence[Token]) -> str:
        players = list(self.document["players"])
        verb = next((at for at, token in enumerate(move) if token.kind == "verb"), len(move))
        if named := _subject(move):
            return named
        if (rival := found_in(move[:verb], "neighbour", None)) and players[1:]:  # "can my opponent ...?"
            move[move.index(rival[0])] = rival[0]._replace(kind="them", marks=frozenset())
        # In "může můj šaman ...?", the subject is a thing of the speaker's.
        own = any("own" in each.marks or each.kind == "me" for each in move[:verb])
        endings = _THIRD_PERSON + _THIRD_SINGULAR * (not own and len(players) > 1)
        third = found_in(move[:verb], "them") or any(unaccented(each.word) in endings for each in move)
        first = not third and (
            found_in(mentions, "me") or any(unaccented(each.word) in _FIRST_PERSON for each in mentions)
        )
        if self.me and not (third and players[1:]):
            return self.me
        speaks = found_in(mentions, "me as") or any(
            unaccented(each.word) in _FIRST_PERSON for each in mentions
        )
        if self.me and not speaks:  # then "they" are not set against a speaker
            if self.me != self.usual_speaker(mentions):
                raise InputError(*_WHOSE_MOVE)
            return self.me
        if first and not (len(players) == 1 and found_in(mentions[:1], "player")):
            self.owner = None
            return self.player
        others = [each for each in players if each != self.me and each not in [token.value for token in move]]
        earlier = [each for each in found_in(mentions, "player", None) if each.part < move[0].part]
        if len(others) > 1 and move[0].joint == "and" and earlier:  # "red has a city and attacks"
            return earlier[-1].value
        if len(others or players) != 1:
            raise InputError(*_WHOSE_MOVE)
        return str((others or players)[0])


def _subject(move: Sequence[Token]) -> str | None:
    verb = next((at for at, token in enumerate(move) if token.kind == "verb"), len(move))
    return next((each.value for each in found_in(move[:verb], "player", None)), None)


def _parted_at(mentions: Sequence[Token], tail: int) -> tuple[list[list[Token]], list[Token]]:
    parts = [list(part) for _, part in groupby(mentions, lambda token: token.part)]
    cut = [at for at, part in enumerate(parts) if Clause(part).left]
    if tail == LAST_SENTENCE:
        cut = [at for at, part in enumerate(parts[: max(cut, default=0) + 1]) if part[0].joint == "stop"]
    cut = cut[-abs(tail) :][:1] or [0]
    move = [token for part in parts[cut[0] :] for token in part]
    table = [clause for part in parts[: cut[0]] for clause in _by_owner(part)]
    crosses = any(each.joint == "stop" and Clause(move[at:]).left for at, each in enumerate(move) if at)
    deeds = [each for clause in table for each in found_in(clause, "verb") if "past" not in each.marks]
    wished = deeds or any(found_in(clause, "can") and Clause(clause).left for clause in table)
    return (table, move) if table and not (crosses or wished or found_in(move, "have")) else ([], [])


def is_first_person(verb: Token, mentions: Sequence[Token]) -> bool:
    return unaccented(verb.word) in _FIRST_PERSON or any(
        each.part == verb.part for each in found_in(mentions, "me")
    )


def _speaker(mentions: Sequence[Token]) -> str | None:
    """The player in "I am the witches", or else the one that opens a text in the first person."""
    for first, second in pairwise(mentions):
        if first.role == "near":  # "next to me, the nomads"
            continue
        if any(
            each.part == first.part for each in found_in(mentions[: mentions.index(first)], "neighbour them")
        ):
            continue  # "my opponent plays as the giants"
        if first.kind == "have" and is_first_person(first, mentions):  # "I have the dwarves"
            first = first._replace(kind="as")
        if (
            first.kind in ("as", "me")
            and second.kind == "player"
            and not (second.joint or second.role in ("at", "near"))
        ):
            return second.value
    if played_for := found_in(mentions, "player", "for"):  # "za obry"
        return played_for[0].value
    alone = mentions[0].kind == "player" and mentions[1:] and mentions[1].joint
    return mentions[0].value if alone else None


def _by_owner(tokens: list[Token]) -> Iterator[list[Token]]:
    """A clause ends where it turns to a neighbour or to another player."""
    start = 0
    for at, token in enumerate(tokens):
        near = token.role == "near" and at and tokens[at - 1].role != "near" and token.kind != "me"
        if near or (token.kind == "player" and found_in(tokens[start:at], "player")):
            yield tokens[start:at]
            start = at
    if tokens[start:]:
        yield tokens[start:]


def without_what_is_so(situation: Situation, mentions: Sequence[Token], lang: Language) -> list[Token] | None:
    """The move in a sentence that also says things of the table, all of which must be so."""
    module = registry.part(situation.game, "description")
    if module is None:
        return None
    description: Description = module.DESCRIPTION(situation.game, lang, situation.state.value("turn"))
    found = description.read(mentions)
    if found and not _holds(description.document, dict(situation)):
        raise InputError(
            "The sentence says what is not so on this table. Change the table, or give the move alone.",
            "Věta říká o stole něco, co tu neplatí. Upravte stůl, nebo uveďte jen tah.",
        )
    return found and [Token("player", found[0], found[0]), *found[1]]


def _holds(said: object, known: object) -> bool:
    if isinstance(said, Mapping):
        return isinstance(known, Mapping) and all(
            _holds(value, known.get(key)) for key, value in said.items()
        )
    if isinstance(said, list) and all(isinstance(each, str) for each in said):
        return all(each in (known if isinstance(known, list | Mapping) else [known]) for each in said)
    return said == known
