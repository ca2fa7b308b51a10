"""The rule files read as docs/architecture.md says they do."""

import re
from collections import defaultdict

import pytest

from ruleslawyer.referee import registry

EXPLANATION = re.compile(r"(?<!%)% +([a-z]\w*)(?:\(.*?\))?: +\S")


@pytest.fixture(params=[*map(registry.get, registry.NAMES.all), registry.whole("terra-mystica")])
def rulebook(request):
    return request.param.rulebook


def unexplained(rulebook):
    files = defaultdict(set)
    for rule in rulebook.program.statements:
        for literal in rule.literals:
            files[literal.name].add(rule.file)
    explained = {name for source in rulebook.sources for name in EXPLANATION.findall(source.text)}
    shared = {name for name, used in files.items() if len(used) > 1}
    return sorted((shared | rulebook.program.inputs) - explained)


def test_every_predicate_that_two_files_use_is_explained(rulebook):
    assert unexplained(rulebook) == []


def test_sentences_stand_apart_from_the_logic(rulebook):
    with_logic = {rule.file for rule in rulebook.program.rules}
    with_sentences = {source.file for source in rulebook.sources if "\n%! say " in source.text}
    assert with_sentences and not with_sentences & with_logic


def test_no_ruling_depends_on_the_search(rulebook):
    rules = [each for each in rulebook.program.statements if each.normal]
    searching = {rule.head.name for rule in rules if "/search/" in rule.file}
    read = {each.name for rule in rules if "/search/" not in rule.file for each in rule.body}
    assert sorted(read & searching) == []
