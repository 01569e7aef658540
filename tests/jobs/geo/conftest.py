import pytest

from jobs.geo.reconcile import reconcile


@pytest.fixture(autouse=True)
def started(db):
    """As after start-up: the index is complete, so the feed relies on it."""
    assert not reconcile(reason="Start-up").error
