"""Writes a file whole, or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from solo.problems import SoloError


def write_whole(path: Path, data: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise SoloError(
            f"{path} can't be written: {error.strerror}. Check its folder and its disk."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
