import dataclasses
import itertools
import json
import random
import subprocess
import sys

import pytest

from enrichment.matching import Place, SearchResult, fold, match
from enrichment.matching.matcher import MAX_NAME_LENGTH, MAX_RESULTS
from tests.enrichment.matching.made_up import linked_slug, venue

PLACE = Place("Otter Den", "Helsinki", "FI", "Annankatu 4")
RESULTS = [
    venue("Otter Den | Wolt", "fin/helsinki", "Annankatu 4", "right"),
    venue("Otter Den | Wolt", "fin/helsinki", "Hämeentie 9", "far"),
    venue("Otter Den | Wolt", "fin/tampere", "", "tampere"),
    venue("Otter Den | Wolt", "est/tallinn", "", "abroad"),
    venue("Badger Hall | Wolt", "fin/helsinki", "", "badger"),
    SearchResult("Otter Den", "https://wolt.com/en/fin/helsinki/brand/brand"),
]


def test_the_verdict_says_why_each_result_was_kept_or_refused():
    verdict = match(PLACE, RESULTS)
    assert verdict.reason == "The name agrees, the town agrees and the address agrees."
    assert verdict.candidates[0].url == verdict.url
    assert {c.url.rpartition("/")[2]: c.reason for c in verdict.candidates if not c.kept} == {
        "far": "It is at another address.",
        "tampere": "It is in another town.",
        "abroad": "It is in another country.",
        "badger": "The name differs.",
        "brand": "It is not a venue page on wolt.com.",
    }


def test_the_order_of_the_results_does_not_matter():
    assert len({match(PLACE, order) for order in itertools.permutations(RESULTS[:4])}) == 1


def test_no_results_give_no_link():
    assert match(PLACE, []).reason == "The search found nothing."


def test_a_name_of_symbols_matches_nothing():
    assert linked_slug(Place("🍕", "Helsinki"), venue("🍕 | Wolt", "fin/helsinki")) is None


@pytest.mark.parametrize("text", ["a" * 1_000_000, "ab " * 50, "ﷺ" * 100], ids=len)
def test_overlong_names_and_titles_are_refused_and_not_cut(text):
    assert "too long" in match(Place(text, "Helsinki"), [venue(text, "fin/helsinki")]).reason
    (candidate,) = match(PLACE, [venue(f"Otter Den | {text}", "fin/helsinki")]).candidates
    assert "too long" in candidate.reason
    assert len(candidate.title) <= MAX_NAME_LENGTH


def test_a_huge_snippet_is_cut():
    result = venue("Otter Den", "fin/helsinki", "Annankatu 4 · " + "soup " * 1_000_000)
    assert linked_slug(PLACE, result) == "sample"


def test_text_made_to_be_slow_to_compare_is_given_up_on():
    def words(letters):
        return " ".join(map("".join, itertools.islice(itertools.permutations(letters), 20)))

    results = [venue(words("aeioubcdfg"), "isr/haifa", slug=f"v{n}") for n in range(MAX_RESULTS)]
    verdict = match(Place(f"{words('בגדהוזחטיכ')} otter", "Haifa"), results)
    assert verdict.reason == "The place and its results hold too much text to compare."


def test_a_full_page_of_wordy_results_is_within_the_limit():
    place = Place("הגמל הכחול The Blue Camel - Carmel", "Haifa", address="Herzl St 20, Haifa")
    about = "Slow soups, fresh bread and cakes, made each morning by our family. " * 3
    results = [
        venue("The Blue Camel | הגמל הכחול | Wolt", "isr/haifa", f"{about}· הרצל {n}0", f"v{n}")
        for n in range(1, MAX_RESULTS + 1)
    ]
    assert linked_slug(place, *results) == "v2"


def test_only_the_first_results_are_read():
    assert len(match(PLACE, itertools.repeat(RESULTS[-1])).candidates) == MAX_RESULTS


def test_any_text_gives_a_verdict_that_can_be_stored_as_json():
    chance = random.Random(4)
    pieces = [
        *"\x00\ud800\u202e\u0301\u3099|()-·,./ ²½٣①ﷺİßーəאויب青ガ🍕\n",
        *("Otter", "Wolt", "Helsinki", " 12 ", "str", "street", "pizza", " - ", "1-2-3"),
    ]

    def text():
        return "".join(chance.choices(pieces, k=chance.randrange(9)))

    for _ in range(150):
        name = text()
        place = Place(name, chance.choice(["Helsinki", text()]), text(), text())
        results = [venue(t, "fin/helsinki", text()) for t in (name, text())]
        verdict = match(place, [*results, SearchResult(text(), text())])
        stored = json.dumps(dataclasses.asdict(verdict), ensure_ascii=False).encode()
        assert b"\\u0000" not in stored
        assert verdict.url in (None, results[0].url)
        assert fold(fold(name)) == fold(name)


def test_importing_the_matcher_loads_neither_django_nor_the_towns():
    check = (
        "import sys; opened = [];"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])));"
        "import enrichment.matching;"
        "print('django' in sys.modules, any('cities15000' in path for path in opened))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "False False\n"
