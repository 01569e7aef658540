"""The rule of `search`, worked out the slow way. It shares only a list with the product."""

import unicodedata
from functools import cache
from itertools import pairwise

from Stemmer import Stemmer

from jobs.words.small import FILLER, SMALL_WORDS

PLAIN = {"ə": "e", "ı": "i", "đ": "d", "ł": "l", "ø": "o"}
PLAIN |= {"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI")
# As much of the product's lists as the tests' words can meet.
SIGNS_OF_ENGLISH = {"the", "and", "of", "at", "with", "from", "my"}
TRADES = {"plumber": "plumbing", "plumbers": "plumbing", "plumbing": "plumbing"}
TRADES |= {"сантехник": "plumbing", "dogwalker": "dog-walking", "dogwalking": "dog-walking"}
FOREIGN = ["czech", "estonian", "finnish", "french", "german", "lithuanian", "polish", "serbian"]
FOREIGN += ["spanish", "swedish"]
STEMMERS = {"LATIN": ["english", *FOREIGN], "GREEK": ["greek"], "CYRILLIC": ["russian"]}
WHOLE, PART, GUESS = range(3)


def rank(search, job, *, guesses=False):
    """None if the job does not match. The lowest is the best."""
    typed = list(dict.fromkeys(words(search)))
    needed = [word for word in typed if word not in SMALL_WORDS] or typed
    needed = [word for word in needed if word not in FILLER] or needed
    ranks = [
        _rank_of_word(word, _phrases_with(word, tuple(typed)), job, guesses) for word in needed
    ]
    return sum(ranks) if ranks and None not in ranks else None


def _rank_of_word(typed, phrases, job, guesses):
    trades = {TRADES.get("".join(phrase)) for phrase in phrases} - {None}
    by_old_name = (_match(typed, phrases, name, _is_english(name)) for name in job.old_skill_names)
    if trades & set(job.trades) or {WHOLE, PART} & set(by_old_name):
        return 0
    heading = " ".join([job.title, *job.skill_names])
    is_english = _is_english(f"{heading} {job.description}")
    found = [_match(typed, phrases, text, is_english) for text in (heading, job.description)]
    best_first = [(0, WHOLE), (0, PART), (1, WHOLE), (1, PART)]
    if guesses and not trades:
        if found[0] is None and _trades_near(typed) & set(job.trades):
            found[0] = GUESS
        best_first += [(0, GUESS), (1, GUESS)]
    return next((n for n, (where, how) in enumerate(best_first) if found[where] == how), None)


def _trades_near(typed):
    alike = (word for word in TRADES if len(typed) >= 7 and word[0] == typed[0])
    return {TRADES[word] for word in alike if _within_a_slip(typed[1:], word[1:])}


@cache
def _phrases_with(word, typed):
    every = (typed[start : start + size] for start in range(len(typed)) for size in (1, 2, 3))
    return frozenset(phrase for phrase in every if word in phrase)


def _is_english(text):
    return not SIGNS_OF_ENGLISH.isdisjoint(words(text))


@cache
def _match(typed, phrases, text, is_english):
    if _is_unspaced(typed):
        held = [word for word in words(text) if _is_unspaced(word)]
        is_whole, is_part = typed in held, any(typed in word for word in held)
    else:
        held = "".join(" " if _is_unspaced(c) else c for c in " ".join(words(text))).split()
        joined = {_joined(phrase) for phrase in phrases} - {None}
        pairs = pairwise(held)
        is_whole = any(
            word in joined or _are_forms(typed, word, is_english) for word in held
        ) or typed in {
            _joined(pair) for pair in pairs if len(typed) == 2 or pair[0] not in ("a", "an", "the")
        }
        may_be_inside = len(typed) >= 4 and not typed.isdigit()
        is_part = any(w.startswith(tuple(joined)) or (may_be_inside and typed in w) for w in held)
    if is_whole or is_part:
        return WHOLE if is_whole else PART
    return GUESS if any(_is_a_guess(typed, word) for word in held) else None


def _joined(phrase):
    pairs = pairwise(phrase)
    joins_numbers = any(first[-1].isdigit() and second[0].isdigit() for first, second in pairs)
    return None if joins_numbers or any(map(_is_unspaced, phrase)) else "".join(phrase)


@cache
def _are_forms(typed, word, is_english):
    if not typed.isalpha() or len(typed) > 31:
        return False
    for language in STEMMERS.get(unicodedata.name(typed[0]).split()[0], []):
        stem, other = Stemmer(language).stemWords([typed, word])
        shows_it = word.startswith(stem) or (language == "english" and word.endswith(("y", "ing")))
        is_safe = len(stem) >= 4 and not is_english if language in FOREIGN else len(stem) >= 3
        if stem == other and shows_it and is_safe and len(word) <= len(stem) + 7:
            return True
    return False


@cache
def _is_a_guess(typed, word):
    if len(typed) < 4 or any(map(str.isdigit, typed)) or (_is_unspaced(typed) and len(typed) > 8):
        return False
    sizes = (len(typed) - 1, len(typed), len(typed) + 1)
    starts = range(len(word)) if _is_unspaced(typed) else [0]
    parts = {word[start : start + size] for start in starts for size in sizes}
    return any(part[:1] == typed[0] and _within_a_slip(typed[1:], part[1:]) for part in parts)


@cache
def words(text):
    kept = "".join(map(_kept, unicodedata.normalize("NFKD", text.casefold())))
    return unicodedata.normalize("NFC", kept).split()


def _kept(character):
    if unicodedata.category(character) == "Mn":
        return character if _is_unspaced(character) or "KANA" in unicodedata.name(character) else ""
    return PLAIN.get(character, character) if character.isalnum() else " "


@cache
def _is_unspaced(word):
    return any(unicodedata.name(character).startswith(UNSPACED) for character in word)


def _within_a_slip(a, b):
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def with_a_slip(chance, word, alphabet, *, start=0):
    """A letter missing, added or changed, or two swapped, at the place `start` or later."""
    place, letter = chance.randrange(start, len(word)), chance.choice(alphabet)
    before, after = word[:place], word[place:]
    slips = [after[1:], letter + after, letter + after[1:], after[1::-1] + after[2:]]
    return before + chance.choice(slips)
