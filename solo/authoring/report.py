"""Problems, as a writer reads them."""

from collections.abc import Sequence

from solo.content.problems import Problem


def format_problems(problems: Sequence[Problem]) -> str:
    return "\n".join(map(str, problems))
