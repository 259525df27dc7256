"""Which tests are run, in how many processes, and whether one may be skipped."""

import gc
import os

import pytest

MOST_WORKERS = 8


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that is skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Two for each core, since a browser test often waits. Named paths are run in one process."""
    named = config.args_source is pytest.Config.ArgsSource.ARGS
    return 0 if named else min(MOST_WORKERS, 2 * (os.cpu_count() or 1))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "playwright" in item.fixturenames:
            item.add_marker("browser")
    if not os.environ.get("FIELDAPP_PUBLIC_SAMPLES"):
        config.hook.pytest_deselected(items=list(filter(_needs_public_samples, items)))
        items[:] = [item for item in items if not _needs_public_samples(item)]
    gc.freeze()  # Or every full collection walks all that has been imported.


def _needs_public_samples(item):
    return item.get_closest_marker("public_samples") is not None


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _refusing_skips((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refusing_skips((yield), collector.config)


def _refusing_skips(report, config):
    if report.skipped and config.getoption("no_skips"):
        report.outcome, report.longrepr = "failed", f"Not run, under --no-skips: {report.longrepr}"
        vars(report).pop("wasxfail", None)  # pytest would not count it as a failure.
    return report
