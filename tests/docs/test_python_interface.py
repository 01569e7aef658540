import re
from importlib import import_module

import pytest

from tests.support.stack import CHECKOUT

PAGE = (CHECKOUT / "docs/python.md").read_text()
ROWS = re.findall(r"^\| `([\w.]+)` \| (.+?) \| .+ \|$", PAGE, re.MULTILINE)


def test_every_row_of_the_page_is_read():
    assert len(ROWS) == PAGE.count("\n| `") > 20


@pytest.mark.parametrize(("module", "names"), ROWS, ids=[row[0] for row in ROWS])
def test_each_public_name_imports(module, names):
    imported = import_module(module)
    assert [name for name in re.findall(r"\w+", names) if not hasattr(imported, name)] == []
