import pytest


@pytest.fixture
def visitor(anonymous, settings):
    """No login, on a site that allows browsing."""
    settings.PUBLIC_BROWSING = True
    return anonymous
