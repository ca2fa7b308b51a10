"""Has pytest collect case files, one test to a case. The rules are imported only if there is one."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from ruleslawyer.base.errors import InputError
from ruleslawyer.cases.discovery import holds_cases

if TYPE_CHECKING:
    from ruleslawyer.cases.case import Case
    from ruleslawyer.cases.running import Result


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
    return CaseFile.from_parent(parent, path=file_path) if holds_cases(file_path) else None


class CaseFile(pytest.File):
    def collect(self) -> Iterator["CaseItem"]:
        from ruleslawyer.cases.case import read_cases

        try:
            cases = read_cases(str(self.path))
        except InputError as error:
            raise self.CollectError(error.located()) from None
        names = set()
        for case in cases:
            name = " ".join(case.name.split()).replace("::", ":").replace("\0", "")
            yield CaseItem.from_parent(
                self, name=f"{name} #{case.line}" if name in names else name, case=case
            )
            names.add(name)

    @cached_property
    def results(self) -> "dict[CaseItem, Result]":
        """The selected cases of a file run together, which is several times quicker."""
        from ruleslawyer.cases.running import run_cases
        from ruleslawyer.cases.settings import Settings

        items = [item for item in self.session.items if isinstance(item, CaseItem) and item.parent is self]
        return dict(zip(items, run_cases([item.case for item in items], Settings()), strict=True))


class CaseItem(pytest.Item):
    def __init__(self, *, case: "Case", **keywords: Any) -> None:
        super().__init__(**keywords)
        self.case = case

    def runtest(self) -> None:
        from ruleslawyer.cases.reporting import result_text

        assert isinstance(self.parent, CaseFile)
        result = self.parent.results[self]
        if result.status != "passed":
            pytest.fail(result_text(result, "en"), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.case.line or 1) - 1, self.name
