from functools import cache

from aroundu.core.languages import extraction, writing


@cache
def sentences():
    """Every sentence in the source."""
    return writing.messages_of(extraction.uses())


def entry(english, translation):
    return f'msgid "{english}"\nmsgstr "{translation}"\n'
