"""Everything that ships is clean, and every shipped adventure's walkthroughs pass."""

import pytest

from solo.loading import finding
from solo.tools.check.checking import check
from solo.tools.check.report import format_problems
from solo.tools.check.testing import format_run, run_walkthroughs

PACKAGE = finding.ARENA.parents[3]


def shipped(*kinds):
    found = [
        path for kind in kinds for path in finding.installed(kind).values() if path.is_relative_to(PACKAGE)
    ]
    return [pytest.param(path, id=path.stem) for path in found]


@pytest.mark.parametrize("path", shipped("adventure", "ruleset", "oracle"))
def test_it_is_clean(path):
    problems = check([path])
    assert not problems, format_problems(problems)


@pytest.mark.parametrize("path", shipped("adventure"))
def test_its_walkthroughs_pass(path):
    failed = [format_run(run) for run in run_walkthroughs(path) if not run.passed]
    assert not failed, "\n".join(failed)
