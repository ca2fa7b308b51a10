"""Keeps house rules working that were written with the predicates of an earlier release."""

from collections.abc import Sequence

from ruleslawyer.asp.parsing import parse
from ruleslawyer.asp.statements import Literal, Statement
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.rulebook.rulebook import Rulebook, rules_data

TABLE = "former-names.yaml"


def name_taken(name: str) -> Text:
    return Text(
        f"The shipped rules define {name}. Choose another name, or declare extends({name}).",
        f"Jméno {name} už pravidla používají. Zvolte jiné, nebo uveďte extends({name}).",
    )


def updated(shipped: Rulebook, statements: Sequence[Statement]) -> list[Statement]:
    """Under today's names, and with rules for the released predicates that no longer exist."""
    table, program = rules_data(shipped.folder, TABLE), shipped.program
    renamed, derived = dict(table.get("renamed") or {}), table.get("derived") or {}
    heads = [each.head for each in statements if each.normal]
    extended = {terms[0] for head in heads if head.name == "extends" for terms in head.alternatives if terms}
    own = {head.name for head in heads} - extended
    for each in statements:
        if each.normal and each.head.name in own & {*renamed, *derived}:
            raise InputError(*name_taken(each.head.name), file=each.file, line=each.line)
    # A name of the file's own that the shipped rules have taken since stays the file's own.
    released = {each.partition("/")[0] for each in table.get("released", "").split()}
    read = {literal.name for each in statements for literal in each.body}
    taken = own & read & {*program.rules_for, *program.inputs} - released if released else set()
    renamed |= {name: f"own_{name}" for name in taken}

    def updated_literal(literal: Literal) -> Literal:
        if literal.name == "extends":
            return literal._replace(
                alternatives=[[renamed.get(each, each) for each in terms] for terms in literal.alternatives]
            )
        return literal._replace(name=renamed.get(literal.name, literal.name))

    found = [each.changed([*map(updated_literal, each.literals)]) for each in statements]
    for statement in found:  # it grows: a derived predicate may need another
        for name in sorted({each.name for each in statement.body} & derived.keys() - own):
            own.add(name)
            found += parse(derived[name], f"rules/{shipped.folder}/{TABLE}")
    return found
