from django import template

from aroundu.core import brand, languages
from aroundu.core.languages import loading

register = template.Library()
register.simple_tag(brand.current, name="current_brand")


@register.simple_tag
def current_language() -> loading.Language:
    return loading.load(languages.current())
