"""A language with no Latin letter, so that whatever bypasses the catalog stands out.

It runs from the right, and its words are a third longer than the English. Its code is Persian's,
which gives dates, units and currencies' names with no Latin letter either.
"""

import re
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.pofile import write_po

from aroundu.core.languages import extraction, po, writing

CODE = "fa"
LETTERS = str.maketrans(ascii_lowercase, "אבגדהוזחטיכלמנסעפצקרשתךםןף")

# What a user can see or hear, even if only for a moment or at another width.
TEXTS = """() => {
    const texts = [document.title];
    const SPOKEN = ["aria-label", "aria-valuetext", "alt", "title", "placeholder"];
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest("[translate=no], script, noscript")) continue;
        texts.push(...SPOKEN.map(name => element.getAttribute(name)));
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
    return texts.filter(Boolean);
}"""


def disguised(sentence):
    def word(found):
        letters = found[0].lower()
        return found[0] if found[1] else (letters + letters[: len(letters) // 3]).translate(LETTERS)

    return re.sub(r"(\{\w+\})|[A-Za-z]+", word, sentence)


def write_catalog(folder):
    catalog = Catalog(locale=CODE, fuzzy=False)
    for message in writing.messages_of(extraction.uses()):
        text = disguised(po.forms(message.id)[-1])
        forms = [text] * catalog.num_plurals if message.pluralizable else text
        catalog.add(message.id, forms, context=message.context)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalog)


def bypassing(page, own_words):
    """The page's texts that have a Latin letter outside the patterns `own_words`."""
    own = re.compile("|".join(own_words))
    return {text for text in page.evaluate(TEXTS) if re.search("[A-Za-z]", own.sub("", text))}
