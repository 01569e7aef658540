import pytest


@pytest.fixture(params=["redis", "postgres"])
def engine(request, settings):
    settings.AROUNDU_FEED_ENGINE = request.param
    return request.param
