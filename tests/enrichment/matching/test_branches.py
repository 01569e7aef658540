import pytest

from enrichment.matching import Place, match
from tests.enrichment.matching.made_up import linked_slug, venue

# The town, its area, the place's address, the same as Wolt might write it, and another.
ADDRESSES = [
    ("Helsinki", "fin/helsinki", "Annankatu 4 B, 00120 Helsinki", "Annankatu 4", "Hämeentie 4"),
    ("Helsinki", "fin/helsinki", "Mannerheimintie 20", "Mannerheimintie 20", "Mannerheimintie 96"),
    ("München", "deu/munich", "Leopoldstraße 12, 80802 München", "Leopoldstr. 12", "Tal 12"),
    ("Berlin", "deu/berlin", "Karl-Marx-Str. 7a", "Karl-Marx-Straße 7A", "Karl-Marx-Allee 7"),
    ("Berlin", "deu/berlin", "Potsdamer Platz 1", "Potsdamer Platz 1", "Potsdamer Straße 1"),
    ("Αθήνα", "grc/athens", "Ερμού 25, Αθήνα 105 63", "Ermou 25", "Athinas 7"),
    ("Athens", "grc/athens", "25 Ermou St", "Ερμού 25", "Σταδίου 40"),
    ("Warszawa", "pol/warsaw", "ul. Złota 59, 00-120 Warszawa", "Zlota 59", "ul. Wolska 59"),
    ("Warszawa", "pol/warsaw", "Złota 59 lok. 12", "Złota 59", "Złota 12"),
    (
        "Praha",
        "cze/prague",
        "Vodičkova 699/30, 110 00 Praha 1",
        "Vodičkova 30",
        "Dlouhá 3,Praha 1",
    ),
    ("Budapest", "hun/budapest", "1052 Budapest, Váci utca 9.", "Váci u. 9", "Váci út 9"),
    ("Budapest", "hun/budapest", "Budapest, Váci u. 9, 1052", "Váci utca 9.", "Váci utca 80."),
    ("Wien", "aut/vienna", "Praterstraße 9 1020 Wien", "Praterstraße 9", "Praterstraße 70 1020"),
    ("Tbilisi", "geo/tbilisi", "12 Rustaveli Ave", "რუსთაველის გამზირი 12", "40 Pekini Ave"),
    ("Алматы", "kaz/almaty", "проспект Абая, 44", "Abay Ave 44", "улица Гоголя, 58"),
    ("Алматы", "kaz/almaty", "ул. Гоголя, д. 58, Алматы", "Гоголя 58", "Гоголя 120"),
    (
        "東京",
        "jpn/tokyo",
        "東京都渋谷区神南１丁目２２−７",
        "1-22-7 Jinnan",
        "新宿3-1-26",
    ),
    ("Riga", "lva/riga", "Brīvības iela 40 k-1", "Brīvības 40, Rīga, LV-1050", "Brīvības 90 k-1"),
    ("Haifa", "isr/haifa", "Herzl St 20, Haifa", "הרצל 20 חיפה", "מוריה 105, חיפה"),
    ("Zagreb", "hrv/zagreb", "Ul. Ivana Gundulića 3", "Gundulićeva 3", "Ivana Lučića 3"),
]
PLACE = Place("Otter Den", "Helsinki", address="Annankatu 4")


def branch(label="", snippet="", slug="sample", locale="en", name="Otter Den"):
    title = " | ".join(filter(None, (name, label, "Helsinki", "Wolt")))
    return venue(title, "fin/helsinki", snippet, slug, locale)


@pytest.mark.parametrize(("city", "area", "address", "same", "other"), ADDRESSES)
def test_the_address_picks_the_branch_and_refuses_the_others(city, area, address, same, other):
    place = Place("Otter Den", city, address=address)
    right = venue("Otter Den | Wolt", area, f"Soups since 1998 · {same}", "right")
    wrong = venue("Otter Den | Wolt", area, f"Soups since 1998 · {other}", "wrong")
    assert linked_slug(place, wrong, right) == "right"
    assert linked_slug(place, wrong) is None


@pytest.mark.parametrize(
    "snippet",
    [
        "Soups since 1998",
        "100% vegan",
        "Asian street food",
        "Delivery in 30 min",
        "Open 10:00-22:00",
        "Open 24/7",
        "Rated 9.2",
        "Lunch for 2",
        "Order from Otter Den and have it at your door in 35",
        "Helsinki",
    ],
)
def test_a_description_is_not_taken_for_another_address(snippet):
    assert linked_slug(PLACE, branch(snippet=snippet)) == "sample"


def test_an_address_is_found_inside_a_sentence():
    right = branch(snippet="Find us at Annankatu 4. Lunch costs 12 euros.", slug="right")
    assert linked_slug(PLACE, branch(), right) == "right"


def test_the_same_street_and_number_in_another_town_is_refused():
    assert linked_slug(PLACE, branch(snippet="Annankatu 4, Espoo")) is None


def test_a_neighbouring_door_is_accepted_but_the_same_door_wins():
    near = branch(snippet="Annankatu 6", slug="near")
    assert linked_slug(PLACE, near) == "near"
    assert linked_slug(PLACE, near, branch(snippet="Annankatu 4")) == "sample"


def test_a_street_in_the_title_counts_as_an_address():
    assert linked_slug(PLACE, branch("Annankatu"), branch("Kamppi", slug="other")) == "sample"
    assert linked_slug(PLACE, branch("Fleminginkatu")) is None


@pytest.mark.parametrize("name", ["Otter Den Kamppi", "Otter Den - Kamppi", "Otter Den (Kamppi)"])
def test_a_branch_in_the_places_name_picks_it(name):
    results = branch("Pasila", slug="a"), branch("Kamppi", slug="b"), branch(slug="c")
    assert linked_slug(Place(name, "Helsinki"), *results) == "b"


def test_a_longer_name_needs_the_address_to_agree():
    assert linked_slug(PLACE, branch(name="Otter Den Forum", snippet="Annankatu 4")) == "sample"
    assert linked_slug(PLACE, branch(name="Otter Den Forum")) is None


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Otter Den", "Badger Den"),
        ("Otter Pizza", "Otter Sushi"),
        ("Otter | Forum", "Badger | Forum"),
        ("Otter | הקניון", "Badger | הקניון"),
        ("Otter הקניון", "Badger הקניון"),
        ("青狐 渋谷店", "赤狐 渋谷店"),
        ("Forum", "Badger Forum"),
    ],
)
def test_a_neighbour_in_the_same_building_is_refused(ours, theirs):
    place = Place(ours, "Helsinki", address="Annankatu 4")
    assert linked_slug(place, branch(name=theirs, snippet="Annankatu 4")) is None


def test_a_branch_that_nothing_ties_to_the_address_is_refused():
    assert linked_slug(PLACE, branch("Pasila")) is None


def test_branches_that_nothing_tells_apart_get_no_link():
    verdict = match(Place("Otter Den", "Helsinki"), [branch(), branch("Pasila", slug="other")])
    assert (verdict.url, verdict.reason) == (None, "2 venues fit equally well.")


def test_a_plainer_title_does_not_win_over_the_other_branches():
    results = branch(), branch("Forum", name="Otter Den Cafe", slug="other")
    assert linked_slug(Place("Otter Den", "Helsinki"), *results) is None


def test_the_last_branch_left_is_not_assumed_to_be_the_right_one():
    assert linked_slug(PLACE, branch(), branch("Pasila", "Ratapihantie 6", "other")) is None


def test_one_venue_in_several_locales_is_no_tie():
    results = [branch(locale=locale) for locale in ("fi", "en", "sv")]
    verdict = match(PLACE, results)
    assert verdict.url == "https://wolt.com/en/fin/helsinki/restaurant/sample"
    assert len(verdict.candidates) == 1


def test_an_address_in_one_locale_rules_out_the_venue_in_all():
    assert linked_slug(PLACE, branch(), branch(snippet="Hämeentie 9", locale="fi")) is None


def test_a_venue_under_its_areas_old_and_new_names_is_no_tie():
    results = (venue("Otter Den | Wolt", area) for area in ("isr/ashdod", "isr/ashdod-area"))
    assert linked_slug(Place("Otter Den", "Ashdod"), *results) == "sample"
