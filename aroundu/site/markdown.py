"""Staff's Markdown as HTML that runs no script and loads nothing."""

import re
from functools import lru_cache

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# One of four schemes, or none. The parser has already undone entities and escaped white space.
_ALLOWED_LINK = re.compile(r"(https?|mailto|tel):|[^:/?#]*([/?#]|\Z)", re.IGNORECASE)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_ALLOWED_LINK.match(url))


# An address in an imprint is typed line by line, so a line break stays one.
_parser = _Parser("js-default", {"html": False, "breaks": True}).disable("image")


@lru_cache(maxsize=64)
def to_html(source: str, *, top_heading: int = 2) -> SafeString:
    """The text's highest headings get the level `top_heading`, to fit under the page's own."""
    tokens = _parser.parse(source)
    headings = [token for token in tokens if token.type.startswith("heading_")]
    highest = min((int(token.tag[1]) for token in headings), default=1)
    for token in headings:
        token.tag = f"h{min(6, int(token.tag[1]) - highest + top_heading)}"
    return SafeString(_parser.renderer.render(tokens, _parser.options, {}))
