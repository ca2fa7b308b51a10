"""Why no verdict can be given: the user's input, or a fault of our own."""

from typing import Self

from ruleslawyer.base.language import Language, Text

_NEAREST = Text(" Did you mean '{name}'?", " Nemá to být „{name}“?")
_WARNING = Text("Warning", "Varování")


class InputError(ValueError):
    """Input that cannot be read, with its place and the nearest valid spelling."""

    def __init__(
        self, en: str, cs: str, file: str | None = None, line: int | None = None, nearest: str | None = None
    ) -> None:
        super().__init__(en, cs)
        self.cause = Text(en, cs)
        self.file = file
        self.line = line
        self.nearest = nearest

    def at(self, file: str | None, line: int | None = None) -> Self:
        """Fills in the place, unless the error already knows it."""
        self.file = self.file or file
        self.line = self.line or line
        return self

    def message(self, lang: Language = "en") -> str:
        return self.cause.say(lang) + (_NEAREST.say(lang, name=self.nearest) if self.nearest else "")

    def located(self, lang: Language = "en") -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.message(lang)}" if place else self.message(lang)

    def to_json(self, lang: Language = "en") -> dict[str, object]:
        return {"error": self.message(lang), "file": self.file, "line": self.line}

    def __str__(self) -> str:
        return self.located()


class SourceError(InputError):
    """A fault in a file of rules. It is the user's only if the file is."""


class RunawayError(InputError):
    """The user's rules were stopped at a limit."""


class InputWarning(UserWarning):
    """Input that can be read, but can hardly mean what its author wanted. Its argument is an InputError."""

    def located(self, lang: Language = "en") -> str:
        return f"{_WARNING.say(lang)}: {self.args[0].located(lang)}"


class RulesError(RuntimeError):
    """The rules gave no answer set, several, or a notice from clingo. Never a verdict."""


class ChildError(RuntimeError):
    """A child process ended before it answered."""


class LimitError(ChildError):
    """It ran out of "time" or of "memory"."""
