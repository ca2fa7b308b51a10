"""pytest collects tests/rulings/ through the package's plugin, one test to a case."""

from ruleslawyer.base import paths
from ruleslawyer.cases.discovery import holds_cases


def test_no_file_escapes_collection():
    files = [path for path in paths.CASES.rglob("*") if path.is_file()]
    assert files
    assert [path.name for path in files if not holds_cases(path)] == []
