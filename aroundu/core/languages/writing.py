"""Writing catalogs. They hold no line numbers or dates, so that an edit changes few lines."""

from collections.abc import Iterable

from babel.messages import Catalog, Message
from babel.messages.pofile import generate_po

from aroundu.core.languages import loading, po
from aroundu.core.languages.extraction import Use
from aroundu.core.languages.loading import source_catalog

_ABOUT_SOURCE = "Every sentence, in English. `aroundu languages update` writes this file."
_ABOUT_SHIPPED = "These translations are model-made. No native speaker has checked them."
_ABOUT_OWN = "Fill in each msgstr, and keep its {placeholders}. An empty one changes nothing."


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
    """An operator's file: every sentence, with all the work that their present file has."""
    locale, own = loading.locale_of(code), loading.own_files().get(code)
    source, old = source_catalog(), po.read(own, locale) if own else Catalog(locale)
    # Their mail templates may have sentences of their own.
    written = [each for each in old if any(po.forms(each.string))]
    theirs = [each for each in written if not source.get(po.forms(each.id)[0], each.context)]
    return text_of(code, [*source, *theirs], old, _ABOUT_OWN)


def text_of(code: str, messages: list[Message], catalog: Catalog, about: str) -> str:
    """Updates `catalog` to list `messages`. It keeps its translations, drafts and notes."""
    template = Catalog()
    for message in (each for each in messages if each.id):
        template[message.id] = message.clone()
    catalog.update(template, no_fuzzy_matching=True)
    # Babel's own header would date the file.
    header = (
        f'# {about}\nmsgid ""\nmsgstr ""\n"Language: {code.replace("-", "_")}\\n"\n'
        '"MIME-Version: 1.0\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
        f'"Content-Transfer-Encoding: 8bit\\n"\n"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    entries = generate_po(catalog, width=0, omit_header=True, ignore_obsolete=True)
    return header + "".join(entries).removesuffix("\n")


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
