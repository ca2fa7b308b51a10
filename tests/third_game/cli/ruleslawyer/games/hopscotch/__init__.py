"""A game that only the tests have: pawns hop along a track."""

from ruleslawyer.asp.state import State, Step
from ruleslawyer.base.language import Text
from ruleslawyer.reading.fields import keys
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.game import Game, Log
from ruleslawyer.referee.playing import Row


class Hopscotch(Game):
    name = "hopscotch"
    keys = {"players": "hráči", "track": "dráha"}  # noqa: RUF012
    variants = {"track": "short"}  # noqa: RUF012

    @property
    def squares(self):
        return Names(
            Text("Unknown square", "Neznámé pole"), [row[0] for row in self.rulebook.engine.table("cell")]
        )

    def read(self, entries):
        players = entries.required("players").entries(str)
        pawns = {
            name: field.entries(keys({"pawn": "figurka"})).required("pawn") for name, field in players.items()
        }
        return State.of(("pawn", name, field.name(self.squares)) for name, field in pawns.items())

    def write(self, state):
        return {"players": {name: {"pawn": square} for name, square in state.select("pawn")}}

    def parse_row(self, text, state):
        name, _, square = text.partition(":")
        return self.row(name, [("hop", self.squares.resolve(square))])

    def row(self, mover, commands):
        return Row(f"{mover}: {commands[0][1]}", (Step(mover, tuple(commands)),))

    def tally(self, state):
        return {name: {"vp": int(square[1:])} for name, square in state.select("pawn")}

    def source(self, rule, lang):
        return "Hopscotch"

    def citation(self, rule):
        return None

    def read_log(self, text, file, until=None):
        title, *lines = text.splitlines()
        if title != "Hopscotch":
            return None
        rows = [self.parse_row(line, None)._replace(line=number) for number, line in enumerate(lines, 2)]
        return Log({"game": self.name, "players": {"ann": {"pawn": "A1"}}}, rows, 1)


GAME = Hopscotch
