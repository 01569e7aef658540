"""The quick tier is every test that is not `slow`. `--quick` runs only that."""

import pytest

# These start processes or more servers. So do the fixtures that a module or a package shares.
SLOW_FIXTURES = {"stack", "primary"}
SHARED_SCOPES = {"module", "package"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    for line in ("slow: left out by --quick", "quick: kept by --quick, whatever its fixtures"):
        config.addinivalue_line("markers", line)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Marks before `-m` selects, and sorts after pytest-django has."""
    for item in items:
        if _has_slow_fixtures(item) and not item.get_closest_marker("quick"):
            item.add_marker("slow")
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = [item for item in items if not _is_slow(item)]
    yield
    if hasattr(config, "workerinput"):
        _put_long_files_first(items)


def _put_long_files_first(items):
    """So that no process is left to finish one alone. A file's tests keep their order."""
    with_slow_fixtures = {item.path for item in items if _has_slow_fixtures(item)}
    with_a_long_test = {item.path for item in items if item.get_closest_marker("timeout")}
    items.sort(
        key=lambda item: (
            item.path.parent.name != "webclient",
            item.path not in with_a_long_test,
            item.path not in with_slow_fixtures,
        )
    )


def _is_slow(item):
    return bool(item.get_closest_marker("slow"))


def _has_slow_fixtures(item):
    scopes = {each[-1].scope for each in item._fixtureinfo.name2fixturedefs.values()}
    return bool(scopes & SHARED_SCOPES or SLOW_FIXTURES.intersection(item.fixturenames))
