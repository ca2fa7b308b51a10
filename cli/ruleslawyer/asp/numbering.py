"""Rewrites rules about one step so that one clingo Control can judge any number of steps.

The rulebook says `broken(R, D) :- does(build(H)), building(_, H, _).` Here each predicate gains a first
argument, the number of its state or of its step, and each rule is tied to the steps of the current call.
"""

from ruleslawyer.asp import syntax
from ruleslawyer.asp.program import Level, Program, name_anonymous
from ruleslawyer.asp.syntax import Role, Statement

_NUMBER = {Level.STATE: "_State", Level.STEP: "_Step"}
_CURRENT = {Level.STATE: "_state(_call,_State)", Level.STEP: "_step(_call,_Step,_State)"}

# The program parts that tell clingo of a call's states and steps.
JOB_PARTS = """
#program state(c,s). _state(c,s).
#program step(c,m,s). _step(c,m,s).
#program mover(s,p). mover(s,p).
#program does(m,x). does(m,x).
#program does(m). does(m,@commands(m)).
"""


def variables(arity: int) -> str:
    return "".join(f"X{place}," for place in range(arity))


def atom(name: str, arguments: str) -> str:
    return f"{name}({arguments.rstrip(',')})" if arguments else name


def input_rule(name: str, arity: int) -> str:
    """Takes a state's atoms from the session's `rows`."""
    return f"{atom(name, '_number,' + variables(arity))} :- ({variables(arity)}) = @rows(_number,{name})."


def show_rule(program: Program, name: str, arity: int) -> str:
    """Shows `(step, atom)` for a wanted predicate that other rules read too."""
    numbered = atom(name, f"{_NUMBER[program.level(name)]},{variables(arity)}")
    return f"#show (_Step,{atom(name, variables(arity))}) : {_CURRENT[Level.STEP]}; {numbered}."


def numbered_rule(program: Program, rule: Statement) -> str:
    head = rule.head
    body: list[str] = []
    position = head.end
    for literal in rule.body:
        arguments = literal.arguments
        if literal.role in (Role.NEEDED, Role.GATHERED):
            arguments = name_anonymous(arguments, f"A{literal.start}")
        body += rule.text[position : literal.start], _numbered(program, literal.name, arguments)
        position = literal.end
    conditions = ("".join(body) + rule.text[position:]).strip().removeprefix(":-")
    conditions = f"; {conditions}" if conditions else ""
    if head.name not in program.readers:  # only Python reads it, so clingo need not store it
        return f"#show (_Step,{head.name}{head.arguments}) : {_CURRENT[Level.STEP]}{conditions}."
    current = _CURRENT[program.level(head.name)]
    return f"{_numbered(program, head.name, head.arguments)} :- {current}{conditions}."


def _numbered(program: Program, name: str, arguments: str) -> str:
    number = _NUMBER.get(program.level(name))
    if number is None:
        return name + arguments
    return f"{name}({';'.join(','.join((number, *terms)) for terms in syntax.alternatives(arguments))})"
