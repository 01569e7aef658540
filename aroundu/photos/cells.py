"""Photos on the admin's pages."""

from django.utils.html import format_html_join

from aroundu.photos import links
from aroundu.photos.fields import Refs


def thumbnails(refs: Refs) -> str:
    """Each leads to its whole photo."""
    picture = '<a class="photo" href="{url}"><img src="{thumbnailUrl}" alt="Photo {id}"></a>'
    return format_html_join(" ", picture, links.shown(refs, offer=links.EVEN_IF_TAKEN_DOWN))
