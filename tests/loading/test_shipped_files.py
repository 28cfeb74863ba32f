import pytest

from solo.loading import library
from solo.loading.tree import read_plain_tree, read_tree, scalars

SHIPPED = [path for kind in ("adventure", "ruleset", "oracle") for path in library.installed(kind).values()]


@pytest.mark.parametrize(
    "path", [*SHIPPED, library.ARENA, library.ARENA.with_name("_common.yaml")], ids=library.identify
)
def test_what_we_ship_needs_no_mending(path):
    """Shipped files are not mended, to start sooner, so mending must make no difference to them."""
    for file in library.files_of(path):
        problems = []
        mended, plain = (
            [(type(s), s.text) for s in scalars(read(file, problems))]
            for read in (read_tree, read_plain_tree)
        )
        assert (plain, problems) == (mended, [])
