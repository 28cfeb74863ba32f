"""What is said when a journal can't be written."""

from pathlib import Path

from solo.problems import SoloError


def taken(path: object) -> SoloError:
    return SoloError(f"{path} is already there, and may hold your own edits. Choose another name.")


def unwritten(path: Path, error: Exception) -> SoloError:
    reason = getattr(error, "strerror", None) or error
    return SoloError(f"{path} can't be written: {reason}. Check the folder, or choose another.")
