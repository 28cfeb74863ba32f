"""What can go wrong with a save file, each with its remedy."""

import errno
import sqlite3
from pathlib import Path

from solo.problems import SoloError


class SaveError(SoloError):
    """A save can't be read or written. The file is as it was."""


def damaged(path: Path | None, how: str = "damaged") -> SaveError:
    return SaveError(
        f"{path} is {how}, so it can't be read. It has been left as it is. "
        "If it is a copy, copy it again; if not, bring it back from a backup."
    )


def in_use(path: Path | None) -> SaveError:
    return SaveError(f"{path} is in use by another solo, or another program. Close it there, and try again.")


def read_only(path: Path | None) -> SaveError:
    return SaveError(
        f"{path} can't be written: it or its folder is read-only. Nothing in it has changed. "
        "Allow writing there, or keep the game in another folder."
    )


def moved(path: Path | None) -> SaveError:
    return SaveError(
        f"{path} has been moved, replaced or deleted, so that turn can't be saved. "
        "Put it back, or quit and continue it from its new place."
    )


def explained(error: OSError | sqlite3.Error, path: Path | None) -> SaveError:
    if isinstance(error, OSError):
        cause = errno.errorcode.get(error.errno or 0, "")
    else:
        cause = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    family = cause.partition("_")[0]
    if cause in ("FULL", "IOERR_WRITE", "IOERR_SHMSIZE", "ENOSPC", "EDQUOT", "EFBIG"):
        return SaveError(
            f"{path} can't be written: the disk is full, or failing. Every earlier turn is safe. "
            "Free some space, and try again."
        )
    if family in ("READONLY", "CANTOPEN", "PERM", "EACCES", "EPERM", "EROFS"):
        return read_only(path)
    if family in ("BUSY", "LOCKED"):
        return in_use(path)
    if isinstance(error, OSError) or family in ("IOERR", "NOMEM"):
        reason = getattr(error, "strerror", None) or error
        return SaveError(f"{path} can't be used: {reason}. Check its name, its folder and its disk.")
    return damaged(path)
