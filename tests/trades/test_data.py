"""The shipped words."""

from collections import defaultdict

import pytest

from aroundu.trades import shipped
from aroundu.trades.edits import WORD_LENGTH
from aroundu.trades.keys import key_of
from aroundu.trades.models import Trade
from aroundu.trades.vocabulary import Vocabulary
from jobs.demo.chores import CHORES

SHIPPED = Vocabulary()
PROMISED = "en ar cs de el es et fi fr he hr lt lv pl ru sv uk"


@pytest.mark.parametrize("language", PROMISED.split())
def test_a_language_has_a_label_and_words_for_every_trade(language):
    wordings = shipped.wordings(language)
    assert wordings.keys() == SHIPPED.slugs
    for label, words in wordings.values():
        assert words, label
        assert all(key_of(word) and len(word) <= WORD_LENGTH for word in (label, *words)), label


def test_there_are_enough_trades_and_their_slugs_are_valid():
    assert len(SHIPPED.slugs) >= 60
    for slug in SHIPPED.slugs:
        Trade._meta.get_field("slug").run_validators(slug)


def test_no_word_belongs_to_two_trades_in_any_languages():
    uses = defaultdict(dict)
    for language in shipped.LANGUAGES:
        for slug, (label, words) in shipped.wordings(language).items():
            for word in (label, *words):
                uses[key_of(word)][slug] = f"{word} ({language})"
    assert [each for each in uses.values() if len(each) > 1] == []


@pytest.mark.parametrize(
    ("typed", "slug"),
    [
        ("PLUMBER", "plumbing"),
        ("santehnikis", "plumbing"),
        ("сантехники", "plumbing"),
        ("υδραυλικος", "plumbing"),
        ("electricians", "electrical"),
        ("baby-sitter", "babysitting"),
        ("dog walkers", "dog-walking"),
        ("Putzfrauen", "cleaning"),
        ("kierowcy", "driving"),
    ],
)
def test_case_accents_joining_and_endings_do_not_matter(typed, slug):
    assert SHIPPED.trade_of(typed) == slug


def test_things_and_words_that_only_share_a_stem_have_no_trade():
    words = "kitchen dog car garden market public music toilet removed designed male Küche собака !"
    assert [word for word in words.split() if SHIPPED.trade_of(word)] == []


def test_every_skill_of_the_demo_has_a_trade():
    assert [name for chore in CHORES for name in chore.skills if not SHIPPED.trade_of(name)] == []
