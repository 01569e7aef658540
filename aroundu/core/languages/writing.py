"""Writing catalogs. They hold no line numbers or dates, so that an edit changes few lines."""

from collections.abc import Iterable

from babel.messages import Catalog, Message
from babel.messages.pofile import normalize

from aroundu.core.languages import loading, po
from aroundu.core.languages.extraction import Use

_ABOUT_SOURCE = "Every sentence, in English. `aroundu languages update` writes this file."
_ABOUT_SHIPPED = "These translations are model-made. No native speaker has checked them."
_ABOUT_OWN = "Fill in each msgstr, and keep its {placeholders}. An empty one changes nothing."


def source_catalog() -> Catalog:
    return po.read(loading.SHIPPED / f"{loading.SOURCE}.po", loading.locale_of(loading.SOURCE))


def messages_of(uses: Iterable[Use]) -> list[Message]:
    """By file, so that a translator has a sentence's neighbours, and then by alphabet."""
    messages: dict[str, Message] = {}
    for use in uses:
        new = Message(use.english, context=use.context)
        message = messages.setdefault(po.key_of(new), new)
        if message.id != use.english:
            raise ValueError(f"{use.path} has {use.english!r}, and elsewhere is {message.id!r}.")
        message.locations = sorted({*message.locations, (use.path, 0)})
        message.auto_comments = sorted({*message.auto_comments, use.note} - {""})
    return sorted(messages.values(), key=lambda each: (each.locations[0][0], po.key_of(each)))


def update_shipped(messages: list[Message]) -> None:
    """Adds new sentences to each catalog, and drops those that the source no longer has."""
    for path in loading.SHIPPED.glob("*.po"):
        about = _ABOUT_SOURCE if path.stem == loading.SOURCE else _ABOUT_SHIPPED
        old = po.read(path, loading.locale_of(path.stem))
        path.write_text(text_of(path.stem, messages, old, about), encoding="utf-8", newline="\n")


def start(code: str) -> str:
    """An operator's file: every sentence, with any translations that their present file has."""
    locale, own = loading.locale_of(code), loading.own_files().get(code)
    source = [each for each in source_catalog() if each.id]
    # Their mail templates may have sentences of their own.
    messages = [*source, *unused(code, source)]
    return text_of(code, messages, po.read(own, locale) if own else Catalog(locale), _ABOUT_OWN)


def text_of(code: str, messages: list[Message], old: Catalog, about: str) -> str:
    known = {(each.context, each.id): po.forms(each.string) for each in po.translated(old)}
    header = (
        f'# {about}\nmsgid ""\nmsgstr ""\n"Language: {code.replace("-", "_")}\\n"\n'
        '"MIME-Version: 1.0\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
        f'"Content-Transfer-Encoding: 8bit\\n"\n"Plural-Forms: {old.plural_forms}\\n"\n'
    )
    blank = [""] * old.num_plurals
    entries = [_entry(each, known.get((each.context, each.id), blank)) for each in messages]
    return "\n".join([header, *entries])


def _entry(message: Message, forms: list[str]) -> str:
    """Babel's writer would date the file, and wrap its lines."""
    english = po.forms(message.id)
    fields = {"msgctxt": message.context} if message.context else {}
    fields["msgid"] = english[0]
    if message.pluralizable:
        fields["msgid_plural"] = english[1]
        fields |= {f"msgstr[{index}]": form for index, form in enumerate(forms)}
    else:
        fields["msgstr"] = forms[0]
    lines = [
        *(f"#. {note}" for note in message.auto_comments),
        *(f"#: {path}" for path, _line in message.locations),
        *(f"{name} {normalize(text, width=0)}" for name, text in fields.items()),
    ]
    return "\n".join(lines) + "\n"


def missing(code: str, messages: Iterable[Message]) -> list[Message]:
    if loading.locale_of(code).language == loading.SOURCE:
        return []
    sentences = loading.load(code).sentences
    return [each for each in messages if each.id and po.key_of(each) not in sentences]


def unused(code: str, messages: Iterable[Message]) -> list[Message]:
    """The operator's translations of sentences that the product does not have."""
    if not (own := loading.own_files().get(code)):
        return []
    keys = set(map(po.key_of, messages))
    theirs = po.translated(po.read(own, loading.locale_of(code)))
    return [each for each in theirs if po.key_of(each) not in keys]
