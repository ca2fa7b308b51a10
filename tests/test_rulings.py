"""pytest collects tests/rulings/ through the package's plugin. These tests are about the cases as a whole."""

from collections import Counter

from ruleslawyer import paths
from ruleslawyer.cases.case import read_cases
from ruleslawyer.cases.discovery import holds_cases

FILES = sorted(path for path in paths.CASES.rglob("*") if path.is_file())


def test_no_file_escapes_collection():
    assert FILES
    assert [path.name for path in FILES if not holds_cases(path)] == []


def test_names_tell_the_cases_of_a_file_apart():
    names = Counter((path.name, case.name) for path in FILES for case in read_cases(str(path)))
    assert [name for name, count in names.items() if count > 1] == []
