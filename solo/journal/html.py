"""The journal as one HTML page, with no script and nothing to fetch."""

import re

from solo.journal.blocks import Journal

_DIE = re.compile(r"\[(\d{1,4})\]")


def render(journal: Journal) -> str:
    # Imported here, as reading the journal in the terminal shouldn't wait for it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("solo.journal"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("journal.html").render(journal=journal, split_at_dice=_DIE.split)
