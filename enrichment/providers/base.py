from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from enrichment.matching import Place, SearchResult, Verdict, match
from enrichment.matching.types import Page, Site


@dataclass(frozen=True)
class Provider:
    """A site with a page for each venue. `name` is its key in `providers` and in Redis."""

    name: str
    site: str
    match: Callable[[Place, Sequence[SearchResult]], Verdict]
    venue_url: Callable[[str], str | None]
    #: The forms of its URLs, unless it matches by rules of its own.
    forms: Site | None = None

    @classmethod
    def of(cls, name: str, site: Site) -> "Provider":
        """One that uses the built-in matcher."""
        return cls(name, site.host, partial(match, site=site), site.venue_url, site)

    @property
    def label(self) -> str:
        return self.forms.label if self.forms else self.name

    def key(self, page: Page) -> str:
        """What a venue is stored under: its id, which outlasts a new slug, or else its URL."""
        return f"{self.site} {page.venue_id}" if page.venue_id else page.url

    def page(self, url: str) -> Page | None:
        if self.forms:
            return self.forms.page(url)
        canonical = self.venue_url(url)
        return Page(canonical, slug="", venue_id=canonical) if canonical else None
