"""Words a failure that is no fault of the input."""

import os
import traceback

from ruleslawyer.base.errors import ChildError, InputError, RulesError


class FailureError(InputError):
    """A failure that stands in a list of results, in the place of its file's verdict."""


def failure_on(file: str, error: Exception) -> InputError:
    return (error if isinstance(error, InputError) else FailureError(*failure(error).cause)).at(file)


def failure(error: Exception) -> InputError:
    """As an InputError only for its two languages and its JSON."""
    if isinstance(error, RulesError):
        return InputError(
            f"The rules failed, so there is no verdict. Please report this: {error}",
            f"Pravidla selhala, takže verdikt není. Prosíme, nahlaste to: {error}",
        )
    if isinstance(error, MemoryError):
        return InputError("Stopped: the memory has run out.", "Zastaveno: došla paměť.")
    if isinstance(error, OSError | ChildError):
        cause = getattr(error, "strerror", None) or error
        return InputError(f"Stopped: {cause}.", f"Zastaveno: {cause}.", getattr(error, "filename", None))
    places = [
        f" ({os.path.basename(each.filename)}:{each.lineno})"
        for each in traceback.extract_tb(error.__traceback__)
    ]
    what = f"{type(error).__name__}: {error}{''.join(places[-1:])}"
    return InputError(
        f"The program failed, so there is no verdict. Please report this: {what}",
        f"Program selhal, takže verdikt není. Prosíme, nahlaste to: {what}",
    )
