"""The words of a mail, from the template `mail/NAME.txt`, and the HTML part that is made of them.

A template's first line is the subject, and the rest is the text.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.template import Context, Engine, TemplateSyntaxError
from django.template.utils import get_app_template_dirs

from aroundu.core import brand, languages
from aroundu.core.languages import loading

LAYOUT = "mail/layout.html"
# Line breaks would let a user's words pass for our own lines, and direction marks reorder them.
_NOT_TEXT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
_QUOTE = "> "


class Letter(NamedTuple):
    subject: str
    text: str
    language: str


class Line(NamedTuple):
    text: str
    is_link: bool
    is_quoted: bool


def write(template: str, language: str, values: dict[str, Any]) -> Letter:
    with languages.using(language):
        context = Context({"site": brand.current().name, **values}, autoescape=False)
        written = _engine(settings.WORDING_DIR).get_template(f"mail/{template}.txt").render(context)
        code = languages.current()
    subject, _, text = written.strip().partition("\n")
    # A tag on a line of its own leaves that line blank.
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in text.split("\n")))
    return Letter(" ".join(subject.split()), f"{text.strip()}\n", code)


def as_html(letter: Letter, *, link: str = "") -> str:
    """A line is a link if it leads to this site, or is `link`. So no user's words become one."""

    def line(text: str) -> Line:
        is_ours = text.startswith(f"{settings.SITE_URL}/") and " " not in text
        is_link = is_ours or (text == link and bool(link))
        return Line(text.removeprefix(_QUOTE), is_link, text.startswith(_QUOTE))

    context = {
        "subject": letter.subject,
        "paragraphs": [map(line, each.split("\n")) for each in letter.text.strip().split("\n\n")],
        "language": loading.load(letter.language),
        "brand": brand.current(),
        "site_url": settings.SITE_URL,
    }
    with languages.using(letter.language):
        return _engine(settings.WORDING_DIR).get_template(LAYOUT).render(Context(context))


def one_line(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()


def quoted(text: str) -> str:
    """Somebody's own words, with each line marked as theirs."""
    lines = filter(None, map(one_line, str(text).splitlines()))
    return "\n".join(_QUOTE + languages.isolated(line) for line in lines)


def check() -> None:
    """At start-up, so that a mistake in an operator's template holds up no mail."""
    if not settings.WORDING_DIR:
        return
    shipped = [Path(folder) for folder in get_app_template_dirs("templates")]
    for path in sorted(Path(settings.WORDING_DIR).glob("mail/[!.]*")):
        name = f"mail/{path.name}"
        if not any((folder / name).exists() for folder in shipped):
            raise ImproperlyConfigured(f"{path} has the name of no mail template.")
        try:
            _engine(settings.WORDING_DIR).get_template(name)
        except UnicodeDecodeError:
            raise ImproperlyConfigured(f"{path}: save the file as UTF-8.") from None
        except TemplateSyntaxError as error:
            line = error.template_debug["line"]  # type: ignore[attr-defined]
            raise ImproperlyConfigured(f"{path}, line {line}: {error}") from None


@cache
def _engine(own_folder: str) -> Engine:
    return Engine(
        dirs=[own_folder] if own_folder else [],
        app_dirs=True,
        builtins=["aroundu.core.templatetags.sentences"],
        libraries={"sentences": "aroundu.core.templatetags.sentences"},
        file_charset="utf-8-sig",
        debug=True,  # Errors then know their line.
    )
