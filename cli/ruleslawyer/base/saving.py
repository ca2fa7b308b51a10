"""Writes files so that nothing of the user's is lost."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from ruleslawyer.base.errors import InputError


def write_file(path: Path, data: str | bytes, overwrite: bool = False) -> None:
    """Writes all of `data` or nothing. An existing file is replaced only with `overwrite`."""
    import shutil
    import tempfile

    content = data.encode("utf-8") if isinstance(data, str) else data
    try:
        if path.exists() and not path.is_file():  # a device or a pipe, such as /dev/stdout
            path.write_bytes(content)
            return
        target = path.resolve()
        if target.exists() and target.stat().st_size and not overwrite:
            raise InputError(
                "The file exists. Name another, or add --force to replace it.",
                "Soubor už existuje. Zvolte jiný, nebo jej přepište volbou --force.",
                str(path),
            )
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".ruleslawyer-") as folder:
            draft = Path(folder) / "draft"
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        cause = error.strerror
        raise InputError(
            f"Cannot write the file: {cause}.", f"Soubor nelze zapsat: {cause}.", str(path)
        ) from None


def locked(path: Path) -> AbstractContextManager[object]:
    """Makes those who read and then replace a file take turns. This kind of lock leaves no file behind."""
    from filelock import SoftFileLock

    target = Path(os.path.realpath(path))
    return SoftFileLock(target.with_name(f".{target.name[:200]}.lock"))
