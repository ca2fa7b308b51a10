"""The engine's slicing and numbering must give exactly the answer set of the plain program."""

import gc

import pytest
from tables import shipped_disputes

from ruleslawyer import RulesError
from ruleslawyer.asp import plain, syntax
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.plays import ask, remembering, together, within
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.scheduling import run_side_by_side
from ruleslawyer.asp.state import Job, Outcome, State, Step
from ruleslawyer.asp.terms import parse, spell
from ruleslawyer.base.errors import InputError
from ruleslawyer.referee import registry
from ruleslawyer.referee.playing import EXPLAINED, play

INPUTS = "#defined does/1. #defined mover/1. #defined has/2.\n"


def program(text):
    return Program(syntax.statements(INPUTS + text, "toy.lp"))


def job(command, *atoms):
    return Job(State.of(atoms), Step("ann", (command,)), frozenset({"out"}))


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_shipped_rules_are_stratified_and_spelt_right(game):
    rules = registry.get(game).rulebook.program
    assert rules.stratified
    assert rules.undefined() == []


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_engine_agrees_with_plain_clingo(game):
    rulebook = registry.get(game).rulebook
    plays = [
        play(situation.state, rows, EXPLAINED | {"because"}) for situation, rows in shipped_disputes(game, 37)
    ]
    outcomes = [outcome for trace in rulebook.engine.run_all(plays) for outcome in trace.outcomes]
    assert len(outcomes) > 20
    for outcome in outcomes:
        assert outcome.atoms == plain.solve(rulebook.program, outcome.job).atoms, outcome.job.step


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("out(X) :- does(go(X)), not has(X, _).", set()),
        ("out(X) :- does(go(X)), not has(_, X).", {(1,)}),
        ("out(X) :- does(go(X)), not has(_, f(X, _)).", set()),
        ("out(X) :- does(go(X)), not has(X + 1, _).", {(1,)}),
        ("out(N) :- does(go(_)), N = #count { A, mover : has(A, _); other : mover(_) }.", {(3,)}),
        ("out(1) :- does(go(_)), A < 4 : has(A, _).", {(1,)}),
        ("out(1) :- does(go(_)), 2 { has(A, B) : has(A, B), A > 0 }.", {(1,)}),
        ('out("a. b, %c"; X) :- does(go(X); stop(X)). % out(9).', {("a. b, %c",), (1,)}),
        ("out(M) :- mover(M), M = ann. %* out(9). *% out(2..3).", {("ann",), (2,), (3,)}),
        ("out(X) :- does((stop(X); go(X))).", {(1,)}),
        ("p((f(X); g(X))) :- does(go(X)). out(X) :- p(g(X)).", {(1,)}),
        ("out(B) :- has(3, (g(B); f(B, _))).", {(1,)}),
        ("out(A) :- has(A, _), does(go((1; 2) + 0)).", {(1,), (3,)}),
        ("out(1) :- does(go(1)). out(2) :- does(go(2)). out(3) :- does(go(2; 1)).", {(1,), (3,)}),
        ("out(1) :- does(go(2 - 1)). out(2) :- does(go). out(3) :- does( go(0..1) ).", {(1,), (3,)}),
        ("far(X) :- does(go(X)). far(X + 1) :- far(X), X < 3. out(X) :- far(X), not has(X, _).", {(2,)}),
    ],
)
def test_each_form_of_rule(rules, expected):
    asked = job(("go", 1), ("has", 1, "x"), ("has", 3, ("f", 1, "y")))
    engine = Engine(program(rules))
    assert engine.answer(asked)["out"] == expected
    others = [job(("go", each), ("has", each, "z")) for each in (7, 8, 9)]  # enough to share one call
    assert engine.answer_all([*others, asked])[-1]["out"] == expected
    assert plain.solve(program(rules), asked)["out"] == expected


def test_jobs_of_one_call_do_not_see_each_other():
    engine = Engine(program("out(A, X) :- does(go(X)), has(A, _), not has(X, _)."))
    jobs = [job(("go", 1), ("has", 1, "x")), job(("go", 1), ("has", 2, "x")), job(("go", 3), ("has", 1, "x"))]
    assert [outcome["out"] for outcome in engine.answer_all(jobs)] == [set(), {(2, 1)}, {(1, 3)}]


def test_a_relation_reaches_just_the_states_that_hold_it():
    engine = Engine(program("out(A) :- does(go(_)), has(A, _)."))
    held = [[1], [1], [], [2], [1, 2], [1], [1], []] * 3
    jobs = [job(("go", place), *(("has", each, "x") for each in own)) for place, own in enumerate(held)]
    expected = [{(each,) for each in own} for own in held]
    assert [outcome["out"] for outcome in engine.answer_all(jobs)] == expected
    assert [engine.answer(each)["out"] for each in jobs] == expected


def test_answers_stay_right_when_sessions_are_dropped(monkeypatch):
    monkeypatch.setattr("ruleslawyer.asp.engine._MOST_RULES_HELD", 0)
    monkeypatch.setattr("ruleslawyer.asp.session._MOST_STEPS", 2)
    engine = Engine(program("out(X) :- does(go(X)). out(-X) :- does(stop(X))."))
    commands = [("go", 1), ("go", 2), ("go", 3), ("stop", 4), ("go", 5)]
    assert [engine.answer(job(each))["out"] for each in commands] == [{(1,)}, {(2,)}, {(3,)}, {(-4,)}, {(5,)}]


def test_jobs_gather_for_a_dear_call_while_cheap_ones_go_first():
    calls = []

    def answer_all(jobs):
        calls.append([each.step.commands[0] for each in jobs])
        return [Outcome(each) for each in jobs]

    def asking(*commands):
        for command in commands:
            yield job(command)

    plays = [together([asking(("dear", 1)), asking(("dear", 2)), asking(("cheap", 3), ("dear", 3))])]
    run_side_by_side(plays, answer_all, lambda each: 100 if each.step.commands[0][0] == "dear" else 1)
    assert calls == [[("cheap", 3)], [("dear", 1), ("dear", 2), ("dear", 3)]]
    assert gc.isenabled()


@pytest.mark.parametrize(
    "rules",
    [
        "out(X) :- does(go(X)), not hass(X).",
        "out(X / 0) :- does(go(X)).",
        "out(Y) :- does(go(X)).",
        "a :- does(go(_)), not b. b :- does(go(_)), not a. out(1) :- a.",
    ],
)
def test_a_fault_in_the_rules_is_never_an_answer(rules):
    with pytest.raises(RulesError):
        Engine(program(rules)).answer(job(("go", 1)))


@pytest.mark.parametrize(
    "text", ["not", "Red", 'a"). out("x', "back\\slash", "two\nlines", "čaj", "", "1", "#script"]
)
def test_any_text_stays_text(text):
    assert parse(spell(("f", text))) == ("f", text)
    rules = program("out(X) :- does(go(X)).")
    assert Engine(rules).answer(job(("go", text)))["out"] == {(text,)}
    assert plain.solve(rules, job(("go", text)))["out"] == {(text,)}


def test_plays_nest_and_keep_their_order():
    def double(number):
        return (yield from ask(job(("go", number))))["out"]

    def both(number):
        return (yield from together([double(number), double(number + 1)]))

    engine = Engine(program("out(2 * X) :- does(go(X))."))
    assert engine.run_all([both(1), remembering(both(2))]) == [[{(2,)}, {(4,)}], [{(4,)}, {(6,)}]]
    with pytest.raises(InputError, match="No answer within"):
        engine.run(within(-1, both(1)))
