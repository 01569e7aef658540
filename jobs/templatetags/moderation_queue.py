"""Filters for the queue's templates."""

from django import template
from django.core import signing
from django.urls import reverse
from django.utils.html import format_html_join

from aroundu.core.admin import cells
from aroundu.photos.fields import ids_of
from jobs.admin.queue_page import PHOTO_SALT

register = template.Library()
register.filter("when", cells.when)
register.filter("users_text", cells.users_text)
register.filter("ids", ids_of)


@register.filter
def excerpt(text: str) -> str:
    return cells.users_text(" · ".join(filter(str.strip, text.splitlines())), most=90)


@register.filter
def pictures(photo_ids: list[int] | None) -> str:
    sign = signing.Signer(salt=PHOTO_SALT).sign
    urls = [(reverse("admin:queue_photo", args=[sign(str(pk))]), pk) for pk in photo_ids or ()]
    picture = '<a class="photo" href="{0}"><img src="{0}?thumbnail" alt="Photo {1}"></a>'
    return format_html_join(" ", picture, urls)
