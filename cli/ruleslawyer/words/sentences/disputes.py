"""A table and a move in one text. A game exports `DESCRIPTION` from its `description` module."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, ClassVar

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import shortened
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation
from ruleslawyer.words.sentences.clauses import (
    Clause,
    found_in,
    part_with,
    parts_of,
    recast,
    said_in,
    says_again,
    unclear,
)
from ruleslawyer.words.sentences.doubts import doubt
from ruleslawyer.words.sentences.mentions import last_sentence_start
from ruleslawyer.words.sentences.movers import (
    WHOSE_MOVE,
    hexes_in,
    last_subject,
    other_than,
    refuse_second_mover,
    topic,
    wisher,
)
from ruleslawyer.words.sentences.parting import parted, parted_at
from ruleslawyer.words.sentences.persons import (
    before_verb,
    first_persons,
    is_about,
    is_one_person,
    is_player_speaking,
    is_someone_else_s,
    is_third_person,
    speaker,
    subject,
    wishes,
)
from ruleslawyer.words.sentences.references import (
    WHO,
    spelled_out,
    with_appositions_joined,
    with_names_as_persons,
    with_owner_first,
    with_the_forgotten_wished,
)
from ruleslawyer.words.sentences.remarks import without_comments
from ruleslawyer.words.sentences.run_ons import with_run_ons_parted
from ruleslawyer.words.sentences.tokens import Token

TWO_VALUES = Text("The text gives two values for one thing.", "Text uvádí pro jednu věc dvě hodnoty.")
_SAY_WHAT_IS_HELD = Text(
    "Say what the player has, not what is missing.", "Uveďte, co hráč má, ne co mu chybí."
)
_OWN = "resource track trade type"
_STOCKS = "resource track trade key spades cult"
_PLACED = "hex building piece caravan player terrain"


class Description(ABC):
    """Gathers what a text says of the table into a document in the file's shape."""

    deeds: ClassVar[str]  # the kinds of mention that only a move has

    def __init__(self, game: Game, lang: Language, me: str | None = None, seated: Sequence[str] = ()) -> None:
        self.game: Any = game
        self.lang = lang
        self.me = me
        self.owner = me
        self.seated = seated  # at a table that exists already
        self.document: dict[str, Any] = {"game": game.name, "players": {}}
        self._apart = True  # whether "he" or "my friend" is another than `me`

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

    def is_far_fetched(self, commands: Sequence[tuple[str, Sequence[Any]]]) -> bool:
        """Whether nobody would describe this table to ask about this move, so that a word was mistaken."""
        return False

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
            raise InputError(*TWO_VALUES)

    def add(self, where: dict[str, list[str]], key: str, value: str) -> None:
        if value not in where.setdefault(key, []):
            where[key].append(value)

    def read(self, mentions: Sequence[Token], tail: int = 0) -> tuple[str, list[Token]] | None:
        """Enters the table, and returns the mover and the move. None if the text has no move.

        The move is the last `tail` clauses or the LAST_SENTENCE, or with 0, wherever the verbs are.
        """
        mentions = without_comments(with_owner_first(with_names_as_persons(with_run_ons_parted(mentions))))
        mentions = self.prepared(with_the_forgotten_wished(with_appositions_joined(mentions)))
        table, move = parted_at(mentions, tail) if tail else parted(mentions, self.deeds)
        if _is_question_taken_for_fact(mentions, move):
            raise InputError("Say what the player does.", "Uveďte, co hráč dělá.")
        done = [each for each in found_in(move, "verb") if "past" in each.marks]
        if found_in(done, "verb=pass") and [
            each for each in said_in(move) if each.part > done[0].part and each.kind == "action"
        ]:
            raise unclear(done[0])  # "passed, and now an action" is no single move
        if move and not said_in(move) and _repeats(move, mentions):
            move.append(Token("verb", "take", "", marks=frozenset({"more"}), part=move[-1].part))
        if not (Clause(move).left or (wishes(move) and found_in(mentions, "action code"))):
            return None
        table = [spelled_out(*each, mentions, move) for each in zip(table, [[], *table], strict=False)]
        table = [clause for clause in table if clause]
        self.me = self.owner = speaker(mentions) or self.me or self.usual_speaker(mentions)
        if unknown := doubt(
            [token for clause in table for token in clause],
            self.game.rulebook.folder,
            self.lang,
            strictly=True,
        ):
            raise InputError(*unknown)
        for token in found_in(mentions, "player"):
            self.document["players"].setdefault(token.value, {})
        self._apart = is_player_speaking(mentions) or not (
            subject(move) or is_third_person(move, singular=True)
        )
        self._apart = self._apart and not is_one_person(mentions)
        self.owner = self.me or subject(move)
        leading = [] if self.owner else _leading_in(table, move)
        guessed = self._note_all(table[: len(table) - len(leading)], move, self.owner)
        mover = self._mover(move, mentions)
        if self.me not in (None, mover) and is_player_speaking(mentions):
            refuse_second_mover(move)
        for part in parts_of(move):
            if part[0].joint == "and" and not Clause(part).left and part[-1] == move[-1]:
                for wish in wishes(part)[:1]:  # "and I want that"
                    recast(move, wish, kind="verb", value="take")
        self.owner = mover
        for clause in chain(leading, self.aside(move)):
            self._note(clause)
            self.owner = mover
        self._refuse_guesses(mover, guessed, table)
        self._refuse_bystanders(mover, mentions)
        return mover, move

    def _note_all(
        self, table: list[list[Token]], move: Sequence[Token], asker: str | None
    ) -> list[tuple[str, Token]]:
        """Gives the keys that went to a player only because the clause before was about them."""
        guessed: list[tuple[str, Token]] = []
        before: list[Token] = []
        earlier_owner = self.owner
        for clause in table:
            held = [] if found_in(clause, "them") else found_in(clause, _OWN)
            bare = [] if found_in(clause, f"{WHO} have") else held
            # "With 2 workers, can I ...?": a sentence that names nobody is about the one who asks.
            if (held and clause[0].joint == "stop") or (bare and found_in(before, "player", "near")):
                self.owner = asker or self.me or self.owner
            capital = clause[0].joint == "stop" and found_in(clause[:1], "piece=capital")
            after_move = move[0].part < clause[0].part and not (before and move[0].part <= before[0].part)
            if asker and (capital or after_move) and not found_in(clause, WHO):
                self.owner = subject(move) or asker
            if bare and clause[0].joint == "and" and before and before[0].role == "near":
                self.owner = earlier_owner  # "a house next to my temple and 4 workers"
            if (
                any("too" in each.marks for each in clause)
                and found_in(clause, "player")
                and found_in(clause, "hex")
                and found_in(before, _OWN)
            ):
                raise unclear(found_in(clause, "player")[0])  # "and so do the nomads on F3": which of it?
            paired = clause[0].joint == "and" and found_in(clause[:1], "player")
            if (
                paired
                and Clause(before).left == found_in(before[-1:], "player") != []
                and not found_in(before, "turn")
            ):
                raise unclear(clause[0])  # "the witches and the nomads each have ..."
            if clause == found_in(clause, "hex", None) and not found_in(before, _PLACED):
                raise unclear(clause[0])  # no list goes on here
            owner, known = self.owner, {*self.document["players"].get(self.owner, ())}
            earlier_owner = owner
            self._note(clause)
            if bare and clause[0].joint == "comma" and owner and owner == self.owner:
                guessed += [(key, bare[0]) for key in self.board.keys() - known]
            before = clause
        return guessed

    def _refuse_guesses(self, mover: str, guessed: list[tuple[str, Token]], table: list[list[Token]]) -> None:
        players = self.document["players"]
        for key, token in guessed:
            if key not in players.get(mover, ()):  # else it is plainly not the mover's
                word = shortened(token.word)
                raise InputError(f"Say whose '{word}' that is.", f"Uveďte, komu patří „{word}“.")
        beside = any(found_in(each, "player me", "near") and not found_in(each, "not hex") for each in table)
        if beside and not hexes_in([board for name, board in players.items() if name != mover]):
            raise InputError("Say on which hex the neighbour stands.", "Uveďte, na kterém poli soused stojí.")

    def _refuse_bystanders(self, mover: str, mentions: Sequence[Token]) -> None:
        """A player is named for a reason. If nothing was entered about them, that reason was missed."""
        for token in found_in(mentions, "player"):
            part = Clause(part_with(token, mentions)).left
            idle = not self.document["players"].get(token.value) and self.document.get("turn") != token.value
            if idle and token.value != mover and part == [token] and not found_in(mentions, "offer turn"):
                raise unclear(token)

    def _note(self, tokens: list[Token]) -> None:
        for no, neighbour in pairwise(list(tokens)):  # "a house on A13 with no neighbours"
            if (no.kind, neighbour.kind) == ("not", "neighbour") and found_in(
                tokens[: tokens.index(no)], "hex"
            ):
                tokens = [each for each in tokens if each not in (no, neighbour)]
        if found_in(tokens[:1], "not") and found_in(tokens, "building", "near") and is_about("own", tokens):
            tokens = [each._replace(role=None) for each in tokens[1:]]  # "nobody is next to my house on A13"
        kinds = [each.kind for each in tokens[:3]]
        if kinds == ["player", "me", "have"] and not tokens[1].role and tokens[1].word.lower() in ("i", "we"):
            tokens = tokens[1:]  # "the nomads say I have ..."
        clause = Clause(tokens)
        alone = (
            clause.find("neighbour")
            or clause.marked("rival")
            or (clause.find("me", "near") and not clause.find("player hex"))
        )
        if alone and clause.find("not") and clause.left == clause.find("not neighbour have"):
            return  # "nobody is next to me": what the text does not name is not there
        if sorted(each.kind for each in clause.left) == ["have", "player"] and not first_persons(tokens):
            raise unclear(clause.find("have")[0])  # "the Auren hold that one"
        if clause.marked("lacking") and clause.find(_STOCKS):
            raise InputError(*_SAY_WHAT_IS_HELD)
        counts = [each.amount or 0 for each in clause.find(_STOCKS)]
        if clause.find("not") and counts and min(counts) > 1:
            raise InputError(*_SAY_WHAT_IS_HELD)
        tells = clause.left or clause.find("turn")
        if named := clause.take_all("player"):
            self.owner = named[0].value
            clause.take_all("neighbour")
        elif is_about("rival", tokens) and tells:
            clause.take("neighbour")
            self.owner = self.stranger(clause)
        elif self._is_about_another(tokens):
            if self._apart and self.owner == self.me and tells:
                others = [each for each in self.document["players"] if each != self.me]
                self.owner = others[0] if len(others) == 1 else self.stranger(clause)
        elif first_persons(tokens) or any(
            each.marks & {"own", "reflexive"} == {"own"} and each.kind != "neighbour" for each in tokens
        ):
            self.owner = self.me
        elif clause.take("neighbour"):
            self.owner = self.stranger(clause)
        if clause.take("turn"):
            self.put(self.document, "turn", self.player)
        self.note(clause)
        clause.take_all("have belongs")
        for token in (*clause.left, *named[1:]):
            raise unclear(token)

    def _is_about_another(self, tokens: list[Token]) -> bool:
        """With one player at the table, "they" are that player's people."""
        they = found_in(tokens[:1], "them") and len(self.document["players"]) > 1
        return is_about("person", tokens) or bool(they and not first_persons(tokens))

    def _mover(self, move: list[Token], mentions: Sequence[Token]) -> str:
        players = list(self.document["players"])
        if named := subject(move):
            return named
        if named := wisher(move, mentions) or last_subject(move, mentions):
            return named
        rival = found_in(before_verb(move), "neighbour", None)
        if rival and players[1:]:  # "can my opponent ...?"
            recast(move, rival[0], kind="them", marks=frozenset())
        third = is_third_person(move, singular=len(players) > 1)
        first = not third and first_persons(mentions, "me")
        if is_someone_else_s(move) and self._apart and not players[1:]:
            raise InputError(*WHOSE_MOVE)
        if self.me and not (third and players[1:]):
            return self.me
        speaks = first_persons(mentions)
        if not speaks and (named := topic(move, mentions, self.document["players"])):
            return named
        if self.me and not speaks:  # then "they" are not set against a speaker
            if self.me != self.usual_speaker(mentions):
                raise InputError(*WHOSE_MOVE)
            return self.me
        if first and not (len(players) == 1 and found_in(mentions[:1], "player")):
            self.owner = None
            return self.player
        return other_than(self.me, move, mentions, self.document)


def _is_question_taken_for_fact(mentions: Sequence[Token], move: Sequence[Token]) -> bool:
    """A last "Token on C4?" puts no token on the table."""
    last = mentions[last_sentence_start(mentions) :]
    placed = [each for each in found_in(last, "hex") if each.asked]
    return bool(move and placed and not found_in(last, "have") and not set(last) & set(move))


def _repeats(move: Sequence[Token], mentions: Sequence[Token]) -> bool:
    """Whether "can I, too?" asks about something that the text says was done."""
    return says_again(move) and is_about("past", mentions)


def _leading_in(table: list[list[Token]], move: Sequence[Token]) -> list[list[Token]]:
    """The stocks that open the move's sentence, as in "With 2 workers, can they ...?", are the mover's."""
    start = max((at for at, clause in enumerate(table) if clause and clause[0].joint == "stop"), default=0)
    last = table[start:]
    stocks = all(found_in(each, _OWN) and not found_in(each, f"{WHO} hex") for each in last)
    return last if start and stocks and move[0].joint != "stop" and last[-1][-1].part <= move[0].part else []


def without_what_is_so(
    situation: Situation, seated: Sequence[str], mentions: Sequence[Token], lang: Language
) -> list[Token] | None:
    """The move in a sentence that also says things of the table, all of which must be so."""
    module = registry.part(situation.game, "description")
    if module is None:
        return None
    turn = situation.state.value("turn") or (seated[0] if len(seated) == 1 else None)
    description: Description = module.DESCRIPTION(situation.game, lang, turn, seated)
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
