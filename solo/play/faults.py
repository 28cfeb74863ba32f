"""What a player is told when the fault is ours."""


def apology(error: BaseException) -> str:
    return f"Something went wrong inside solo: {error!r}."
