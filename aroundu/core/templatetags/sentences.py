"""`{% t "Hello, {name}." name=user.name %}`, and `{% tn "{count} day" "{count} days" days %}`."""

from django import template

from aroundu.core import languages, letters

register = template.Library()
register.filter(letters.quoted)


@register.simple_tag
def t(sentence: str, **values: object) -> str:
    return languages.t(sentence, **_inline(values))


@register.simple_tag
def tn(one: str, many: str, count: int, **values: object) -> str:
    return languages.tn(one, many, count, **_inline(values))


def _inline(values: dict[str, object]) -> dict[str, str]:
    return {name: letters.one_line(str(value)) for name, value in values.items()}
