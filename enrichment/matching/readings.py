"""The ways to read a name: without a company's form or a town, and in each of its scripts."""

from collections.abc import Iterator
from dataclasses import dataclass

from enrichment.matching.alignment import missing_words
from enrichment.matching.locality import Locality
from enrichment.matching.vocabulary import LEGAL_BEGINNINGS, LEGAL_ENDINGS
from enrichment.matching.words import DIGITS, LATIN, Words


@dataclass(frozen=True)
class Reading:
    """One reading of a name: the business itself, and all that comes with it."""

    head: Words
    rest: Words
    # Where the name is in two scripts and `head` is one of them, what else the other says.
    other_half: Words = ()


def readings_of(parts: tuple[Words, ...], locality: Locality) -> Iterator[Reading]:
    """The name as written and, if it is in two scripts, each of them alone."""
    if not parts:
        return
    first, *labels = parts
    if (plain := _without_legal_form(first)) != first and distinctive(plain):
        yield from readings_of((plain, *labels), locality)
    rest = tuple(word for label in labels for word in locality.without_town(label))
    heads: list[tuple[Words, Words]] = [(first, ())]
    if any(word.script == LATIN for word in first) and (foreign := _foreign(first)):
        halves = ((_latin(first), foreign), (foreign, _latin(first)))
        heads += [pair for pair in halves if distinctive(locality.without_town(pair[0]))]
    if labels and bool(_foreign(first)) != bool(_foreign(labels[0])):
        heads.append((labels[0], first))
    if labels and not distinctive(first):
        heads.append((first + labels[0], ()))
    for whole, other_half in heads:
        head = _shortened(whole, locality.without_town(whole))
        others = tuple(word for word in first + rest if word not in whole)
        # The same name in a second script adds nothing.
        others = missing_words(others, head)
        unmatched_half = distinctive(missing_words(other_half, head))
        yield Reading(head, others, unmatched_half)
        if (closed_up := locality.without_inner_town(head)) != head:
            yield Reading(closed_up, others, unmatched_half)
        if (short := _shortened(head, locality.without_district(head))) != head:
            yield Reading(short, head[len(short) :] + others, unmatched_half)


def _without_legal_form(name: Words) -> Words:
    texts = tuple(word.text for word in name)
    for form in LEGAL_ENDINGS:
        if texts[-len(form) :] == form:
            return name[: -len(form)]
    return name[1:] if texts and texts[0] in LEGAL_BEGINNINGS else name


def _latin(words: Words) -> Words:
    return tuple(word for word in words if word.script in (LATIN, DIGITS))


def _foreign(words: Words) -> Words:
    has_letters = any(word.script not in (LATIN, DIGITS) for word in words)
    return tuple(word for word in words if word.script != LATIN) if has_letters else ()


def _shortened(head: Words, short: Words) -> Words:
    """Drop a town from "Olive Oven Riga", but not from "Cafe Riga"."""
    return short if len(short) > 1 or distinctive(short) else head


def distinctive(words: Words) -> Words:
    return tuple(word for word in words if not word.is_generic)
