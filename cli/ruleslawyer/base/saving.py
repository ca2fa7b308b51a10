"""Writes files so that nothing of the user's is lost."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from ruleslawyer.base.errors import InputError

# These mean that the user named a place where no file can be written. Any other is the machine's failure.
_BAD_PLACE = (
    errno.ENOENT,
    errno.EACCES,
    errno.EPERM,
    errno.EISDIR,
    errno.ENOTDIR,
    errno.EROFS,
    errno.ENAMETOOLONG,
    errno.EINVAL,
)
_LOCK_SECONDS = 120


def write_file(path: Path, data: str | bytes, overwrite: bool = False) -> None:
    """Writes all of `data` or nothing. An existing file is replaced only with `overwrite`."""
    import tempfile

    content = data.encode("utf-8") if isinstance(data, str) else data
    with _naming(path):
        if (found := _status(path)) and not stat.S_ISREG(found.st_mode):  # a device or a pipe
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        with nullcontext() if overwrite else locked(target):
            if (found := _status(target)) and found.st_size and not overwrite:
                raise InputError(
                    "The file exists. Name another, or add --force to replace it.",
                    "Soubor už existuje. Zvolte jiný, nebo jej přepište volbou --force.",
                    str(path),
                )
            if found and not (found.st_mode & 0o222 and os.access(target, os.W_OK)):
                raise InputError("The file is read-only.", "Soubor je jen pro čtení.", str(path))
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".ruleslawyer-") as folder:
                draft = Path(folder) / "draft"
                with draft.open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                if found:
                    draft.chmod(stat.S_IMODE(found.st_mode))
                draft.replace(target)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Makes those who look at a file and then write it take turns. This lock leaves no file behind."""
    from filelock import SoftFileLock

    target = Path(os.path.realpath(path))
    with _naming(path):
        target.parent.stat()  # or the lock would make the folder
        with SoftFileLock(target.with_name(f".{target.name[:50]}.lock"), timeout=_LOCK_SECONDS):
            yield


def same_file(one: Path, other: Path) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return one.is_file() and os.path.samefile(one, other)
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _BAD_PLACE:
            raise OSError(error.errno, error.strerror or str(error), str(path)) from None
        cause = error.strerror
        raise InputError(
            f"Cannot write the file: {cause}.", f"Soubor nelze zapsat: {cause}.", str(path)
        ) from None
