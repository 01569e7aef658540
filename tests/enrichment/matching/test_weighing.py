"""Positions, and what a directory of the town's venues shows that a web search cannot."""

from dataclasses import replace

import pytest

from aroundu.core.geometry import Point, destination
from enrichment.matching import Place, match
from tests.enrichment.matching.made_up import linked_slug, venue

HERE = Point(56.95, 24.11)


def place(name="Otter Den", address=""):
    return Place(name, "Riga", "", address, *HERE)


def listed(name="Otter Den", address="", metres=None, slug="sample", town="Riga", area="lva/riga"):
    result = replace(venue(f"{name} | {town} | Wolt", area, address, slug), in_directory=True)
    if metres is None:
        return result
    return replace(result, **destination(HERE, 90, metres / 1000)._asdict())


def in_baku(name, address="", slug="sample"):
    return listed(name, address, slug=slug, town="Baku", area="aze/baku")


@pytest.mark.parametrize(("metres", "slug"), [(5, "sample"), (250, "sample"), (500, None)])
def test_a_namesake_is_the_place_only_nearby(metres, slug):
    assert linked_slug(place(), listed(metres=metres)) == slug


def test_the_verdict_gives_the_distance():
    [candidate] = match(place(), [listed(metres=4300)]).candidates
    assert candidate.reason == "It is 4,300 m away."


def test_the_nearest_branch_is_chosen():
    results = [listed(f"Otter Den ({n})", metres=n, slug=f"at-{n}") for n in (900, 8, 140)]
    assert linked_slug(place(), *results) == "at-8"


def test_a_position_overrules_the_other_street_of_a_corner():
    assert linked_slug(place(address="Stabu iela 14"), listed(address="Avotu iela 7", metres=20))


def test_a_name_and_an_address_overrule_a_misplaced_pin():
    assert linked_slug(place(address="Stabu iela 14"), listed(address="Stabu 14", metres=1900))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Pusdienotava Otter Grill", "Otter Grill"),
        ("Otter Den", "Otter Den Forum"),
        ("Poke", "Restaurant Poke"),
        ("Marmelom", "Marmelon"),
        ("Cafe Lanterna", "Pizzeria Lanterna"),
    ],
)
def test_a_doubtful_name_is_linked_at_the_door_and_not_down_the_road(ours, theirs):
    assert linked_slug(place(ours), listed(theirs, metres=10)) == "sample"
    assert linked_slug(place(ours), listed(theirs, metres=250)) is None


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Otter Den", "Badger Den"),
        ("Otter Pizza", "Otter Sushi"),
        ("Casa Mirta", "Casa Lanterna"),
        ("Otter Forum", "Street Burgers (Forum)"),
    ],
)
def test_a_neighbour_is_not_the_place(ours, theirs):
    assert linked_slug(place(ours), listed(theirs, metres=3)) is None


def test_a_position_on_one_side_only_leaves_it_to_the_name():
    assert linked_slug(place(), listed()) == "sample"
    assert linked_slug(Place("Otter Den", "Riga"), listed(metres=4000)) == "sample"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Qara Qarayev pr. 12", "Nizami district, Gara Garaev ave., house 12"),
        ("Əhməd Rəcəbli küçəsi 7", "7 Ehmed Rejebli str. (9R00+AA Baku)"),
        ("Abdulkarim Alizade str. 9", "Abdul Karim Ali-zadeh 9A"),
        ("A. M. Şərifzadə 51", "Abbas Mirza Sharifzadeh 51"),
    ],
)
def test_an_address_spelt_two_ways_picks_the_branch(ours, theirs):
    results = in_baku("Otter Sahil", theirs, "right"), in_baku("Otter Zabrat", "Tbilisi ave. 300")
    assert linked_slug(Place("Otter", "Baku", address=ours), *results) == "right"


def test_a_plus_code_contradicts_no_address():
    wanted = Place("Otter", "Baku", address="Nizami str. 5")
    assert linked_slug(wanted, in_baku("Otter", "9R22+2C5 Баку")) == "sample"


@pytest.mark.parametrize("theirs", ["Otter Gənclik", "Otter (Gənclik)", "Otter Gənclik Mall"])
def test_a_name_with_its_branch_outweighs_an_address_that_differs(theirs):
    results = in_baku(theirs, "Tbilisi ave. 3", "right"), in_baku("Otter Sahil", "Xaqani 8")
    assert linked_slug(Place("Otter Ganjlik", "Baku", address="Nizami 5"), *results) == "right"
    assert linked_slug(Place("Otter", "Baku", address="Nizami 5"), *results) is None
    assert linked_slug(Place("Otter Zabrat", "Baku", address="Nizami 5"), *results) is None


def test_a_towns_only_venue_of_the_name_may_have_another_house_number():
    wanted = Place("Otter Den", "Riga", address="Stabu iela 14")
    assert linked_slug(wanted, listed(address="Stabu iela 30")) == "sample"
    assert linked_slug(wanted, listed(address="Avotu iela 30")) is None
    assert linked_slug(wanted, replace(listed(address="Stabu iela 30"), in_directory=False)) is None


def choice(name, *venues, town="Riga", address=""):
    """The linked one of these names, each perhaps with " @ " and an address."""
    results = [
        listed(*each.split(" @ "), slug=f"v{n}", town=town, area=f"lva/{town.lower()}")
        for n, each in enumerate(venues)
    ]
    slug = linked_slug(Place(name, town, address=address), *results)
    return slug and venues[int(slug[1:])]


@pytest.mark.parametrize(
    ("name", "venues"),
    [
        ("Amber Stoat", ["Amber Stoat (Teika)"]),
        ("Amber Stoat Teika Lumo Tower", ["Amber Stoat Teika", "Amber Stoat Mols"]),
        ("Stoat Teika Lumo Tower", ["Stoat (Teika)", "Stoat (Mols)"]),
        ("Stoat Teika", ["Stoat & Quince Teika", "Stoat & Quince Mols"]),
        ("Stoat Grill & Wine", ["Stoat"]),
        ("Amber Stoat dumplings", ["Amber Stoat"]),
        ("Pizzeria Stoat", ["Bistro Stoat"]),
        ("Restaurant Stoat", ["Restorāns Stoat"]),
        ("Vooma", ["Vooma", "Vomma"]),
    ],
)
def test_a_name_and_a_town_link_the_first_of_these(name, venues):
    assert choice(name, *venues) == venues[0]


@pytest.mark.parametrize(
    ("name", "venues"),
    [
        ("Stoat", ["Stoat Mall of Riga", "Stoat Teika", "Stoat Mols"]),
        ("Stoat", ["Stoat Riga Mall", "Stoat Teika", "Stoat Mols"]),
        ("Stoat Pub", ["Osteria Stoat"]),
        ("Café λ", ["Cafe L"]),
        ("Amber Stoat Teika", ["Amber Stoat"]),
        ("amber stoat teika", ["Amber Stoat"]),
        ("Amber Stoat", ["Amber Stoat (Teika)", "Amber Stoat (Mols)"]),
    ],
)
def test_a_name_and_a_town_link_none_of_these(name, venues):
    assert choice(name, *venues) is None


@pytest.mark.parametrize(("name", "venue"), [("Stoat", "Stoat (Mols)"), ("Wok House", "Wok House")])
def test_a_short_or_everyday_name_is_enough_in_a_town_but_not_in_a_city(name, venue):
    assert choice(name, venue, town="Ventspils") == venue
    assert choice(name, venue, town="Riga") is None


def test_the_only_namesake_is_not_linked_if_it_is_in_a_village_nearby():
    in_a_village = replace(listed("Amber Stoat", town="Sampleciems"), city="Sampleciems")
    assert linked_slug(Place("Amber Stoat", "Riga"), in_a_village) is None


def test_a_district_in_the_places_name_is_not_assumed_of_a_venue_without_it():
    plain = listed("Amber Stoat", town="Berlin", area="deu/berlin")
    assert linked_slug(Place("Amber Stoat Kreuzberg", "Berlin"), plain) is None


@pytest.mark.parametrize(
    ("name", "address", "venues"),
    [
        ("Amber Stoat Mols", "Maskavas iela 35", ["Amber Stoat Lumo @ Moscow Street 35"]),
        ("Amber Stoat", "Teika, Zemgala gatve 7", ["Amber Stoat Teika @ Ropažu iela 90"]),
        ("Amber Stoat Mols", "Stabu 66", ["Amber Stoat Lumo @ Stabu 66", "Amber Stoat Mols iela"]),
    ],
)
def test_the_address_ties_the_first_of_these_branches(name, address, venues):
    assert choice(name, *venues, "Amber Stoat Zoo @ Avotu iela 3", address=address) == venues[0]


def test_at_one_door_a_name_as_it_is_spelt_beats_a_respelt_one():
    exact, respelt = listed("Marmelo Tapas", metres=5), listed("Marmela", metres=6, slug="other")
    assert linked_slug(place("Marmelo"), exact, respelt) == "sample"


def test_part_of_a_name_and_an_address_overrule_a_misplaced_pin():
    far = listed("Otter Den Dumplings", "Stabu 14", metres=700)
    assert linked_slug(place(address="Stabu iela 14"), far) == "sample"
    assert linked_slug(place(address="Stabu iela 16"), far) is None


def test_only_venues_that_could_each_be_the_place_make_a_miss_ambiguous():
    branches = [
        listed("Otter Den (Forum)", "Stabu iela 14", 2000, "a"),
        listed("Otter Den (Arena)", "Avotu iela 7", 3000, "b"),
    ]

    def outcome(wanted):
        verdict = match(wanted, branches)
        return bool(verdict.url), verdict.is_ambiguous

    assert outcome(Place("Otter Den", "Riga")) == (False, True)
    assert outcome(Place("Otter Den Forum", "Riga")) == (True, False)
    assert outcome(Place("Badger Hall", "Riga")) == (False, False)
    assert outcome(Place("Otter Den", "Riga", address="Lienes iela 90")) == (False, False)
    assert outcome(place()) == (False, False)
