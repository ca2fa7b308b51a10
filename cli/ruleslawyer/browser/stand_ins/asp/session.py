"""clingo keeps nothing between calls here, so each call carries its rules as text."""

from ruleslawyer.asp.program import Program
from ruleslawyer.asp.solver import TextSolver


class Sessions(TextSolver):
    def __init__(self, program: Program) -> None:
        from ruleslawyer.asp.plain import only_answer  # once its own clingo has been replaced

        super().__init__(program, only_answer)
