import pytest

from enrichment.matching import venue_url

VENUE = "https://wolt.com/en/fin/helsinki/restaurant/otter-den"


@pytest.mark.parametrize(
    "url",
    [
        VENUE,
        f" {VENUE}/ ",
        f"{VENUE}?srsltid=abc#menu",
        f"{VENUE}/items/soups-3",
        f"{VENUE}/itemid-0a1b2c",
        f"{VENUE}/pea-soup-itemid-0a1b2c",
        "http://www.WOLT.com/en/FIN/helsinki/restaurant/otter-den",
    ],
)
def test_a_venues_pages_have_one_canonical_url(url):
    assert venue_url(url) == VENUE


@pytest.mark.parametrize(
    "url",
    [
        "https://wolt.com/de-at/aut/vienna/venue/otter-den-",
        "https://wolt.com/en-LU/lux/luxembourg/restaurant/otter-den-1",
        "https://wolt.com/sr/srb/novi_sad/restaurant/%C5%BEuta-vidra",
    ],
)
def test_unusual_locales_areas_and_slugs_are_kept(url):
    assert venue_url(url) == url


@pytest.mark.parametrize(
    "url",
    [
        "https://wolt.com/en/fin/helsinki",
        "https://wolt.com/en/fin/helsinki/restaurants",
        "https://wolt.com/en/fin/helsinki/restaurant/",
        "https://wolt.com/en/fin/helsinki/brand/otter-den",
        "https://wolt.com/en/fin/helsinki/category/soup",
        "https://wolt.com/en/discovery/restaurants",
        VENUE.replace("wolt.com", "careers.wolt.com"),
        VENUE.replace("wolt.com", "wolt.com.example.org"),
        VENUE.replace("wolt.com", "wolt.com@example.org"),
        VENUE.replace("wolt.com", "wolt.com:8443"),
        VENUE.replace("https", "javascript"),
        f"{VENUE}/items/../../badger-hall",
        f'{VENUE}"><script>',
        f"{VENUE}%00",
        f"{VENUE}%0A",
        f"{VENUE}\ud800",
        VENUE + "x" * 500,
        "https://[wolt.com/",
        "",
        None,
        7,
    ],
    ids=ascii,
)
def test_anything_else_is_no_venue(url):
    assert venue_url(url) is None
