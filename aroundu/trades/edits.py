"""Turning what staff typed into its differences from the shipped words."""

from aroundu.trades import shipped
from aroundu.trades.keys import key_of
from aroundu.trades.models import Edit
from aroundu.trades.shipped import Wording
from aroundu.trades.vocabulary import Vocabulary

WORD_LENGTH = 50
# Of one trade in one language.
WORDS_LENGTH = 5000


def edit_to(wanted: Wording, slug: str, language: str) -> Edit:
    label, words = shipped.wordings(language).get(slug, Wording())
    shipped_words = {key_of(word): word for word in words}
    wanted_words = {key_of(word): word for word in wanted.words}
    edit = Edit()
    if wanted.label != label:
        edit["label"] = wanted.label
    if added := [word for key, word in wanted_words.items() if key not in shipped_words]:
        edit["added"] = added
    if removed := [word for key, word in shipped_words.items() if key not in wanted_words]:
        edit["removed"] = removed
    return edit


def problem_with(word: str, slug: str, known: Vocabulary) -> str | None:
    """Why this trade cannot gain the word."""
    if not key_of(word):
        return f"“{word}” has no letters or digits."
    if len(word) > WORD_LENGTH:
        return f"“{word[:WORD_LENGTH]}…” has over {WORD_LENGTH} characters. Is a comma missing?"
    if (other := known.trade_with(word)) not in (None, slug):
        return f"“{word}” is a word of the trade “{other}”. Take it from there first."
    return None
