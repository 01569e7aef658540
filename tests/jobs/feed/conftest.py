import pytest

from aroundu.accounts import skills
from jobs.search import skill_shares
from jobs.search.plans import geo_index


@pytest.fixture(autouse=True)
def nothing_remembered():
    skill_shares.shares.cache_clear()
    skills.ever_merged.cache_clear()
    yield
    geo_index.sparse_squares.cache_clear()


@pytest.fixture(params=["redis", "postgres"])
def engine(request, settings):
    settings.AROUNDU_FEED_ENGINE = request.param
    return request.param
