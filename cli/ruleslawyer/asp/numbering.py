"""Rewrites rules about one step so that one clingo Control can judge any number of steps.

The rulebook says `broken(R, D) :- does(build(H)), building(_, H, _).` Here each predicate gains a first
argument, the number of its state or of its step, and each rule is tied to the steps of the current call.
"""

from ruleslawyer.asp import syntax
from ruleslawyer.asp.program import Level, Program, name_anonymous
from ruleslawyer.asp.syntax import Role, Statement

# The program parts that tell clingo of a call's states and steps.
JOB_PARTS = """
#program state(c,s). _state(c,s).
#program step(c,m,s). _step(c,m,s).
#program mover(s,p). mover(s,p).
#program does(m,x). does(m,x).
#program does(m). does(m,@commands(m)).
"""


class Numbering:
    """One way to number the rules. Each rule is a program part whose parameter `_call` is the first step."""

    def __init__(self, number: dict[Level, str], current: dict[Level, str], input_states: str) -> None:
        self.number = number
        self.current = current  # the literal that binds that number
        self.input_states = input_states

    def rule(self, program: Program, rule: Statement) -> str:
        head = rule.head
        body: list[str] = []
        position = head.end
        for literal in rule.body:
            arguments = literal.arguments
            if literal.role in (Role.NEEDED, Role.GATHERED):
                arguments = name_anonymous(arguments, f"A{literal.start}")
            body += rule.text[position : literal.start], self._atom(program, literal.name, arguments)
            position = literal.end
        conditions = ("".join(body) + rule.text[position:]).strip().removeprefix(":-")
        if head.name not in program.readers:  # only Python reads it, so clingo need not store it
            return self._shown(head.name + head.arguments, conditions)
        numbered = self._atom(program, head.name, head.arguments)
        return f"{numbered} :- {self._body(program.level(head.name), conditions)}."

    def show(self, program: Program, name: str, arity: int) -> str:
        """Shows a wanted predicate that other rules read too."""
        arguments = atom("", variables(arity))
        return self._shown(name + arguments, self._atom(program, name, arguments))

    def input(self, name: str, arity: int) -> str:
        """Gives the states from `_first` to `_last` the atoms that the session's `rows` has for the first."""
        head = atom(name, f"{self.input_states},{variables(arity)}")
        return f"{head} :- (_Zero,{variables(arity)}) = @rows(_first,{name})."

    def _shown(self, term: str, conditions: str) -> str:
        return f"#show ({self.number[Level.STEP]},{term}) : {self._body(Level.STEP, conditions)}."

    def _body(self, level: Level, conditions: str) -> str:
        return "; ".join(filter(None, (self.current[level], conditions))) or "#true"

    def _atom(self, program: Program, name: str, arguments: str) -> str:
        number = self.number.get(program.level(name))
        if number is None:
            return name + arguments
        return f"{name}({';'.join(','.join((number, *terms)) for terms in syntax.alternatives(arguments))})"


MANY_STEPS = Numbering(
    {Level.STATE: "_State", Level.STEP: "_Step"},
    {Level.STATE: "_state(_call,_State)", Level.STEP: "_step(_call,_Step,_State)"},
    "_first+_Zero.._last",  # the sum makes clingo ask for the rows first, and so only once
)
# With one literal less in each rule, a call is a sixth quicker.
ONE_STEP = Numbering({Level.STATE: "_call", Level.STEP: "_call"}, {Level.STATE: "", Level.STEP: ""}, "_first")


def variables(arity: int) -> str:
    return "".join(f"X{place}," for place in range(arity))


def atom(name: str, arguments: str) -> str:
    return f"{name}({arguments.rstrip(',')})" if arguments else name
