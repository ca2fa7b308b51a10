"""A case as it stands in its file."""

from typing import NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.names import fold
from ruleslawyer.reading.text import read_file
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee.situation import common_field


class Case(NamedTuple):
    file: str
    tree: Node

    @property
    def line(self) -> int | None:
        return self.tree.line

    @property
    def name(self) -> str:
        """Its `name`, or else its move."""
        fields = (common_field(self.tree, key, self.file) for key in ("name", "move"))
        return next((field.node.text for field in fields if field and field.node.text), f"#{self.line}")

    @property
    def remarks(self) -> dict[str, str]:
        """Its `date`, `by` and `note`."""
        fields = (common_field(self.tree, key, self.file) for key in ("date", "by", "note"))
        return {
            field.key[0]: ", ".join(each.text() for each in field.items(""))
            for field in fields
            if field and not field.node.empty
        }

    def mentions(self, words: str) -> bool:
        """Whether the name, the file's name or a rule id under `expect` holds these words."""
        expect = common_field(self.tree, "expect", self.file)
        values = [value for _, value in expect.node.pairs or ()] if expect else []
        texts = [each.text or "" for value in values for each in value.items or (value,)]
        rules = [text for text in texts if "/" in text]
        return any(fold(words) in fold(text) for text in (self.name, self.file.rpartition("/")[2], *rules))


def read_cases(path: str) -> list[Case]:
    file, text = read_file(path)
    return cases_in(text, file)


def cases_in(text: str, file: str) -> list[Case]:
    """Each document is a case, or a list of them."""
    documents = yaml_tree.documents(text, file)
    cases = [Case(file, tree) for document in documents for tree in document.items or (document,)]
    if not cases:
        raise InputError("The file holds no case.", "V souboru není žádný případ.", file)
    return cases
