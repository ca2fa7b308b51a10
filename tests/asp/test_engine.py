"""Slicing, numbering and each solver must give exactly the answer set of the plain program."""

from collections import defaultdict

import pytest
from tables import shipped_disputes, terra

from ruleslawyer import RulesError
from ruleslawyer.asp import parsing, plain
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.inquiries import ask, remembering, side_by_side, together, within
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.solver import TextSolver
from ruleslawyer.asp.state import Job, State, Step
from ruleslawyer.asp.terms import parse, spell
from ruleslawyer.base.errors import InputError
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import validating
from ruleslawyer.search.judging import judge
from ruleslawyer.search.listing import list_moves

INPUTS = "#defined does/1. #defined mover/1. #defined has/2.\n"


def program(text):
    return Program(parsing.parse(INPUTS + text, "toy.lp"))


def engines(rules):
    return Engine(rules), Engine(rules, TextSolver(rules, plain.only_answer))


def job(command, *atoms):
    return Job(State.of(atoms), Step("ann", (command,)), frozenset({"out"}))


@pytest.mark.parametrize("game", registry.NAMES.all)
@pytest.mark.thorough
def test_each_solver_agrees_with_plain_clingo_on_every_kind_of_query(game, thorough):
    rulebook, asked = registry.get(game).rulebook, defaultdict(list)

    def noted(jobs):
        outcomes = rulebook.engine.answer_all(jobs)
        for outcome in outcomes:
            asked[outcome.job.wanted].append(outcome)
        return outcomes

    disputes = list(shipped_disputes(game, 37 if thorough else 111))
    inquiries = [judge(table, rows, why=True) for table, rows in disputes]
    inquiries += [validating(table) for table, _ in disputes]
    inquiries += [
        list_moves(table, at="A1" if place else None) for place, (table, _) in enumerate(disputes[:2])
    ]
    if game == "terra-mystica":  # a move that takes conversions
        inquiries.append(list_moves(terra(witches={"dwellings": ["F4"], "coins": 0}), at="F4"))
    side_by_side(inquiries, noted)
    search = {"impossible", "because", "to_act", "candidate", "choice", "repair", "attempt"}
    assert search | ({"prelude"} if game == "terra-mystica" else set()) <= set().union(*asked)
    sample = []
    for outcomes in asked.values():
        fullest = {each.job.kind: each for each in sorted(outcomes, key=lambda each: len(each.atoms))}
        sample += list(fullest.values())[-12 if thorough else -2 :]
    jobs = [each.job for each in sample]
    expected = [plain.solve(rulebook.program, each).atoms for each in jobs]
    assert [each.atoms for each in sample] == expected
    for engine in engines(rulebook.program):
        assert [engine.answer(each).atoms for each in jobs] == expected
        assert engine.table("move_kind") == rulebook.engine.table("move_kind") != []
    every = [each for outcomes in asked.values() for each in outcomes]
    assert [each.atoms for each in engine.answer_all([each.job for each in every])] == [
        each.atoms for each in every
    ]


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
        ("not_home(X) :- does(go(X)). out(X) :- not_home(X), not not_home(2).", {(1,)}),
        ('out("č`#include") :- does(go(_)).', {("č`#include",)}),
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
    others = [job(("go", each), ("has", each, "z")) for each in (7, 8, 9)]
    for engine in engines(program(rules)):
        assert engine.answer(asked)["out"] == expected
        assert engine.answer_all([*others, asked])[-1]["out"] == expected
    assert plain.solve(program(rules), asked)["out"] == expected


@pytest.mark.parametrize(
    ("rules", "usual", "rare"),
    [
        ("out(X) :- odd(X).", set(), {(1,)}),
        ("marked :- odd(_). out(X) :- does(go(X)), not marked.", {(2,)}, set()),
        ("also(X) :- odd(X). out(N) :- does(go(_)), N = #count { X : also(X) }.", {(0,)}, {(1,)}),
        ("seldom(odder). odder(X) :- odd(X). out(X) :- odder(X).", set(), {(1,)}),
        # Without the rule that needs odd/1, the minimum would be that of nothing.
        (
            "n(5) :- odd(_). n(7) :- does(go(2)). out(N + 1) :- does(go(_)), N = #min { X : n(X) }.",
            {(8,)},
            {(6,)},
        ),
    ],
)
def test_what_is_seldom_derived_counts_when_it_is(rules, usual, rare):
    jobs = [job(("go", 2)), job(("go", 1))]
    expected = [{"out": each} if each else {} for each in (usual, rare)]
    for engine in engines(program(f"seldom(odd). odd(X) :- does(go(X)), X \\ 2 = 1. {rules}")):
        assert [engine.answer(each).atoms for each in jobs] == expected
        assert [each.atoms for each in engine.answer_all(jobs)] == expected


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
    monkeypatch.setattr("ruleslawyer.asp.session._MOST_RULES_HELD", 0)
    monkeypatch.setattr("ruleslawyer.asp.session._MOST_STEPS", 2)
    engine = Engine(program("out(X) :- does(go(X)). out(-X) :- does(stop(X))."))
    commands = [("go", 1), ("go", 2), ("go", 3), ("stop", 4), ("go", 5)]
    assert [engine.answer(job(each))["out"] for each in commands] == [{(1,)}, {(2,)}, {(3,)}, {(-4,)}, {(5,)}]


def test_a_failing_inquiry_spoils_none_that_shares_its_call():
    engine = Engine(program("out(6 / X) :- does(go(X))."))
    one, failed, other = engine.try_all(ask(job(("go", each))) for each in (1, 0, 2))
    assert (one["out"], type(failed), other["out"]) == ({(6,)}, RulesError, {(3,)})


@pytest.mark.parametrize(
    "rules",
    [
        "out(X / 0) :- does(go(X)).",
        "a :- does(go(_)), not b. b :- does(go(_)), not a. out(1) :- a.",
    ],
)
def test_a_fault_in_the_rules_is_never_an_answer(rules):
    for engine in engines(program(rules)):
        with pytest.raises(RulesError):
            engine.answer(job(("go", 1)))


@pytest.mark.parametrize(
    "text", ["not", "Red", 'a"). out("x', "back\\slash", "two\nlines", "čaj", "", "1", "#script"]
)
def test_any_text_stays_text(text):
    assert parse(spell(("f", text))) == ("f", text)
    rules = program("out(X) :- does(go(X)).")
    for engine in engines(rules):
        assert engine.answer(job(("go", text)))["out"] == {(text,)}
    assert plain.solve(rules, job(("go", text)))["out"] == {(text,)}


def test_inquiries_nest_and_keep_their_order():
    def double(number):
        return (yield from ask(job(("go", number))))["out"]

    def both(number):
        return (yield from together([double(number), double(number + 1)]))

    engine = Engine(program("out(2 * X) :- does(go(X))."))
    assert engine.run_all([both(1), remembering(both(2))]) == [[{(2,)}, {(4,)}], [{(4,)}, {(6,)}]]
    with pytest.raises(InputError, match="No answer within"):
        engine.run(within(-1, both(1)))
