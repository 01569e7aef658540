"""Words as workers might type them: model-written, without sight of the shipped words."""

import csv
from collections import Counter
from pathlib import Path

from aroundu.trades.vocabulary import Vocabulary

with (Path(__file__).parent / "typed_words.csv").open(encoding="utf-8") as file:
    TYPED = [(row.pop("trade"), row) for row in csv.DictReader(file)]


def test_most_words_find_their_trade_in_each_language_and_few_another():
    trade_of, found, wrong = Vocabulary().trade_of, Counter(), []
    for slug, words in TYPED:
        for language, word in words.items():
            found[language] += trade_of(word) == slug
            if trade_of(word) not in (slug, None):
                wrong.append(word)
    total = len(TYPED) * len(found)
    print(f"Of {total} words, {found.total()} find their trade and {len(wrong)} another: {wrong}")
    assert min(found.values()) >= 0.8 * len(TYPED), found
    assert len(wrong) <= 0.08 * total
