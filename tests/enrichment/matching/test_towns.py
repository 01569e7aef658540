import pytest

from enrichment.matching import Place, match
from tests.enrichment.matching.made_up import linked_slug, venue

NAME = "Otter Den"


def links(area, title=f"{NAME} | Wolt", snippet="", slug="sample", **place):
    return linked_slug(Place(NAME, **place), venue(title, area, snippet, slug)) is not None


@pytest.mark.parametrize(
    ("city", "area"),
    [
        ("München", "deu/munich"),
        ("Muenchen", "deu/munich"),
        ("80331 München, Bayern", "deu/munich"),
        ("Köln", "deu/cologne"),
        ("Frankfurt am Main", "deu/frankfurt"),
        ("Braunschweig", "deu/brunswick"),
        ("Berlin-Kreuzberg", "deu/berlin"),
        ("Kreuzberg", "deu/berlin"),
        ("Helsingfors", "fin/helsinki"),
        ("Jyväskylä", "fin/jyvaskyla"),
        ("Αθήνα", "grc/athens"),
        ("ΘΕΣΣΑΛΟΝΙΚΗ", "grc/thessaloniki"),
        ("Ηράκλειο", "grc/heraklion"),
        ("Warszawa", "pol/warsaw"),
        ("Łódź", "pol/lodz"),
        ("Praha 5", "cze/prague"),
        ("Plzeň", "cze/pilsen"),
        ("თბილისი", "geo/tbilisi"),
        ("Алматы", "kaz/almaty"),
        ("Астана", "kaz/nur-sultan"),
        ("東京", "jpn/tokyo"),
        ("札幌市", "jpn/sapporo"),
        ("渋谷区", "jpn/tokyo"),
        ("Bakı", "aze/baku"),
        ("Нови Сад", "srb/novi_sad"),
        ("København", "dnk/copenhagen"),
        ("Λεμεσός", "cyp/limassol"),
        ("תל אביב-יפו", "isr/tel-aviv"),
        ("Jaffa", "isr/tel-aviv"),
        ("Tel Aviv, IL", "isr/tel-aviv"),
        ("Berlin, DE", "deu/berlin"),
        ("עכו", "isr/acre-nahariya-area"),
        ("Sliema", "mlt/malta"),
        ("Gråsten", "dnk/grasten"),
        ("Νάξος", "grc/naxos"),
    ],
)
def test_a_town_is_known_by_its_local_and_english_names(city, area):
    assert links(area, city=city)


@pytest.mark.parametrize(
    ("city", "area"),
    [
        ("Tampere", "fin/helsinki"),
        ("Hamburg", "deu/munich"),
        ("Frankfurt (Oder)", "deu/frankfurt"),
        ("Essen", "deu/bochum"),
        ("Θεσσαλονίκη", "grc/athens"),
        ("Kraków", "pol/warsaw"),
        ("Brno", "cze/prague"),
        ("ბათუმი", "geo/tbilisi"),
        ("Шымкент", "kaz/almaty"),
        ("京都", "jpn/tokyo"),
        ("Tallinn", "fin/helsinki"),
        ("Athens, GA", "grc/athens"),
        ("London", "deu/berlin"),
        ("London", "isr/tel-aviv"),
        ("London", "mlt/malta"),
        ("Sampleville", "fin/helsinki"),
        ("Novi", "srb/novi_sad"),
    ],
)
def test_the_same_name_in_another_town_is_refused(city, area):
    assert not links(area, city=city)


@pytest.mark.parametrize(
    ("title", "snippet", "slug"),
    [
        ("Otter Den London | Berlin | Wolt", "", "sample"),
        ("Otter Den | London | Wolt | Delivery | Berlin", "", "sample"),
        ("Otter Den | Wolt", "Fish and chips, as in London", "sample"),
        ("Otter Den | Wolt", "", "otter-den-london"),
    ],
)
def test_a_venue_that_only_mentions_the_places_town_is_refused(title, snippet, slug):
    assert not links("deu/berlin", title, snippet, slug, city="London")


@pytest.mark.parametrize("country", ["GR", "grc", "Greece"])
def test_a_country_may_be_a_code_or_an_english_name(country):
    assert links("grc/athens", city="Athens", country=country)
    assert not links("cyp/nicosia", country=country)


@pytest.mark.parametrize("country", ["US", "USA", "United States", "UK", "England", "Georgia"])
def test_a_town_of_the_same_name_in_another_country_is_refused(country):
    verdict = match(Place(NAME, "Athens", country), [venue(NAME, "grc/athens")])
    assert verdict.url is None
    assert verdict.candidates[0].reason == "It is in another country."


def test_a_country_at_the_end_of_the_address_counts():
    assert not links("grc/athens", city="Athens", address="4 Sample Road, Athens, GA, USA")
    assert links("grc/athens", city="Athens, Greece")


def test_a_description_that_praises_the_places_town_does_not_put_the_venue_there():
    assert not links("isr/petah-tikva", snippet="The taste of Tel Aviv", city="Tel Aviv")


def test_a_position_tells_towns_of_one_name_apart():
    assert links("grc/athens", city="Athens", latitude=37.98, longitude=23.73)
    assert not links("grc/athens", city="Athens", latitude=33.96, longitude=-83.38)


def test_a_position_or_an_address_stands_in_for_the_town():
    assert links("fin/helsinki", latitude=60.17, longitude=24.94)
    assert not links("fin/helsinki", latitude=61.5, longitude=23.76)
    assert not links("fin/helsinki", latitude=51.5, longitude=-0.12)
    assert links("fin/helsinki", address="Annankatu 4, 00120 Helsinki")
    assert not links("fin/helsinki", address="Hämeenkatu 4, 33100 Tampere")
    assert not links("fin/helsinki", address="4 Sample Road, London")


@pytest.mark.parametrize("position", [(0, 0), (float("nan"), 1), (91, 0), (60.2, None)])
def test_an_unusable_position_is_ignored(position):
    assert links("fin/helsinki", city="Helsinki", latitude=position[0], longitude=position[1])


@pytest.mark.parametrize(
    "venue_in_espoo",
    [
        {"snippet": "Soups · Tapiontori 3, 02100 Espoo"},
        {"title": "Otter Den | Espoo | Wolt"},
        {"title": "Otter Den Espoo | Helsinki | Wolt"},
        {"title": "Otter Den | Wolt | Delivery | Espoo"},
        {"slug": "otter-den-espoo"},
    ],
)
def test_the_venues_own_town_counts_for_more_than_its_area(venue_in_espoo):
    assert links("fin/helsinki", city="Espoo", **venue_in_espoo)
    assert not links("fin/helsinki", city="Helsinki", **venue_in_espoo)
    assert not links("fin/helsinki", city="Vantaa", **venue_in_espoo)


def test_another_town_of_the_area_needs_the_address_to_agree():
    assert not links("fin/helsinki", city="Espoo")
    assert links("fin/helsinki", snippet="Tapiontori 3", city="Espoo", address="Tapiontori 3")


def test_an_adjoining_town_needs_only_a_unique_name():
    place = Place(NAME, "Ramat Gan")
    here = venue(f"{NAME} | Wolt", "isr/tel-aviv")
    assert linked_slug(place, here) == "sample"
    assert linked_slug(place, here, venue(f"{NAME} | Wolt", "isr/haifa", slug="other")) is None
    assert linked_slug(place, venue(f"{NAME} | Tel Aviv | Wolt", "isr/tel-aviv")) is None


def test_the_second_town_in_an_areas_name_is_not_enough_for_a_chain():
    place = Place(NAME, "Herzliya")
    here = venue(f"{NAME} | TLV - Herzliya area | Wolt", "isr/tel-aviv")
    assert linked_slug(place, here) == "sample"
    assert linked_slug(place, here, venue(f"{NAME} | Wolt", "isr/haifa", slug="other")) is None


def test_a_label_that_may_be_a_district_or_a_town_is_settled_by_the_address():
    title = f"{NAME} (Šilainiai) | Kaunas | Wolt"
    assert links("ltu/kaunas", title, "Baltų pr. 8", city="Kaunas", address="Baltų pr. 8")
    assert not links("ltu/kaunas", title, "Baltų pr. 8", city="Kaunas")


def test_a_village_that_the_gazetteer_lacks_is_matched_by_its_name():
    assert links("fin/helsinki", snippet="Kirkkotie 2, Sampleby", city="Sampleby")
    assert links("fin/helsinki", title=f"{NAME} | Sampleby | Wolt", city="Sampleby")


def test_a_village_in_a_country_that_is_one_area_needs_its_country():
    assert links("mlt/malta", city="Gżira", country="MT")
    assert not links("mlt/malta", city="Gżira")


@pytest.mark.parametrize(
    ("city", "area", "title", "snippet"),
    [
        ("Berlin", "deu/berlin", "Otter Den Kreuzberg | Berlin | Wolt", ""),
        ("Warszawa", "pol/warsaw", "Otter Den - Mokotów | Warsaw | Wolt", ""),
        ("Bochum", "deu/bochum", "Otter Den | Wolt", "Gutes Essen"),
        ("Haifa", "isr/haifa", "Otter Den | Nazareth Street | Haifa | Wolt", "Nazareth 12"),
    ],
)
def test_districts_streets_and_everyday_words_are_not_other_towns(city, area, title, snippet):
    assert links(area, title, snippet, city=city)


def test_a_place_with_only_a_name_needs_it_exact_and_unique():
    one = venue(f"{NAME} | Wolt", "fin/helsinki")
    assert linked_slug(Place(NAME), one) == "sample"
    assert linked_slug(Place(f"{NAME} Cafe"), one) is None
    assert linked_slug(Place(NAME), one, venue(NAME, "deu/berlin", slug="other")) is None
