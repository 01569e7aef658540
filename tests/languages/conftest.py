import pytest
from babel.messages import Catalog

from aroundu.core.languages import po, writing
from tests.languages.support import sentences


@pytest.fixture
def wording(settings, tmp_path):
    """Saves a file in the operator's folder, as if the server were then restarted."""

    def save(name, text, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding=encoding)
        settings.WORDING_DIR = str(tmp_path)
        return path

    settings.WORDING_DIR = str(tmp_path)
    return save


@pytest.fixture
def marked(wording):
    """Adds Swedish, in which every sentence is its English in «marks»."""
    catalog = Catalog("sv")
    for each in sentences():
        forms = tuple(f"«{form}»" for form in po.forms(each.id))
        catalog.add(each.id, forms if each.pluralizable else forms[0], context=each.context)
    wording("sv.po", writing.text_of("sv", sentences(), catalog, "A sample"))
