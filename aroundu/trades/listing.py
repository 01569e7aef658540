"""The trades that are offered to pick from."""

from typing import Annotated, TypedDict

from aroundu.core.shapes import Page, about
from aroundu.core.text import fold_text
from aroundu.trades import vocabulary


class TradeJson(TypedDict):
    slug: Annotated[str, about(example="plumbing")]
    label: Annotated[str, about("In the language of `Accept-Language`.", example="Plumbing")]


def trades_page(*, language: str, search: str, size: int, cursor: int | None) -> Page[TradeJson]:
    """By label, after the trade that the search names. `cursor` is how many came before."""
    known = vocabulary.current()
    named = known.trade_of(search) if search else None
    slugs = known.trades_starting(search) | ({named} if named else set()) if search else known.slugs
    labels = {slug: known.label(slug, language) for slug in slugs}
    order = sorted(slugs, key=lambda slug: (slug != named, fold_text(labels[slug]), slug))
    start = cursor or 0
    end = start + size
    trades = [TradeJson(slug=slug, label=labels[slug]) for slug in order[start:end]]
    return Page(trades, end if len(order) > end else None)
