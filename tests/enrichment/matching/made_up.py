"""Made-up venues on real streets and in real towns."""

from enrichment.matching import SearchResult, match


def venue(title, area, snippet="", slug="sample", locale="en"):
    return SearchResult(title, f"https://wolt.com/{locale}/{area}/restaurant/{slug}", snippet)


def linked_slug(place, *results):
    url = match(place, results).url
    return url and url.rpartition("/")[2]
