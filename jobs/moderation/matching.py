"""Finding screening rules in a text, in time that grows only with the text's length."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import Any, NamedTuple

import re2

from aroundu.core.errors import Invalid
from aroundu.core.languages import for_staff
from aroundu.core.text import as_seen, fold_text, split_words
from jobs import limits
from jobs.models import ScreeningRule

MATCHES_PER_PATTERN = 10
# Or a number that ends one field would run on into the house number that starts the next.
_BETWEEN_FIELDS = "\n\x00\n"
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_CLASS = re.compile(r"\\.|\[(?:\\.|\[:\w+:]|[^]])+]")
_RANGE = re.compile(r"\\.|[^[]-[^]]")


class Match(NamedTuple):
    rule: ScreeningRule
    words: str  # Folded.


class Matcher:
    def __init__(self, rules: Iterable[ScreeningRule]) -> None:
        self._phrases: dict[str, ScreeningRule] = {}
        self._patterns: list[tuple[Any, ScreeningRule]] = []
        # Those that were written by SQL, past the admin's checks.
        self.unusable: list[ScreeningRule] = []
        for rule in rules:
            try:
                self.add(rule)
            except Invalid:
                self.unusable.append(rule)
        self._starts = {start for letters in self._phrases for start in accumulate(letters)}

    def add(self, rule: ScreeningRule) -> None:
        if rule.is_pattern:
            self._patterns.append((_compiled(rule.text), rule))
        else:
            self._phrases[_letters(rule.text)] = rule

    def matches(self, *fields: str) -> list[Match]:
        text = _BETWEEN_FIELDS.join(map(fold, fields))
        return list(dict.fromkeys([*self._of_phrases(text), *self._of_patterns(text)]))

    def _of_phrases(self, text: str) -> Iterator[Match]:
        """Whole words, however they are joined or split: WhatsApp, whats app, w.h.a.t.s.a.p.p."""
        words = split_words(text) if self._phrases else []
        for first in range(len(words)):
            letters = ""
            for last in range(first, len(words)):
                if (letters := letters + words[last]) not in self._starts:
                    break
                if rule := self._phrases.get(letters):
                    yield Match(rule, letters)

    def _of_patterns(self, text: str) -> Iterator[Match]:
        for pattern, rule in self._patterns:
            found = [each[0] for each in islice(pattern.finditer(text), MATCHES_PER_PATTERN)]
            yield from (Match(rule, words) for words in found if words)
            # Or ten matches that staff let pass would hide any number after them.
            if len(found) == MATCHES_PER_PATTERN:
                yield Match(rule, text)


def fold(text: str) -> str:
    return fold_text(as_seen(text))


def check(rule: ScreeningRule) -> None:
    Matcher([]).add(rule)


def _letters(phrase: str) -> str:
    if letters := "".join(split_words(fold(phrase))):
        return letters
    raise Invalid(
        "invalid", for_staff("Words need a letter or a digit. For a symbol, use a pattern.")
    )


def _compiled(pattern: str) -> Any:
    _refuse_ranges_that_fold(pattern)
    options = re2.Options()
    options.case_sensitive = options.log_errors = False
    options.never_capture = True
    # ASCII is left alone, as lowering \D would turn its meaning round.
    folded = _NOT_ASCII.sub(lambda run: re.escape(fold(f"a{run[0]}a")[1:-1]), pattern)
    try:
        compiled = re2.compile(folded, options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise Invalid(
            "invalid", for_staff(f"This is not a pattern that RE2 takes: {cause}")
        ) from None
    if compiled.programsize > limits.SCREENING_PATTERN_SIZE:
        raise Invalid(
            "invalid", for_staff("This pattern is too large. Use fewer or shorter repeats.")
        )
    if compiled.search(""):
        raise Invalid(
            "invalid", for_staff("This pattern matches an empty text. Make it need something.")
        )
    return compiled


def _refuse_ranges_that_fold(pattern: str) -> None:
    """Without their accents, the ends of [à-ÿ] would take in most of the plain alphabet."""
    for group in _CLASS.findall(pattern):
        for span in _RANGE.findall(group):
            if not span.isascii() and len(span) == 3 and fold(span) != span.lower():
                cause = for_staff(
                    f"The range {span} cannot be used, as texts are compared without accents or "
                    r"letters' other forms. Name a script instead, as in \p{Latin} or \p{Hangul}."
                )
                raise Invalid("invalid", cause)
