import pytest

from jobs.search.feed import nearest, redis_engine


@pytest.fixture(autouse=True)
def nothing_remembered():
    nearest.skill_shares.cache_clear()
    yield
    redis_engine.sparse_squares.cache_clear()


@pytest.fixture(params=["redis", "postgres"])
def engine(request, settings):
    settings.AROUNDU_FEED_ENGINE = request.param
    return request.param
