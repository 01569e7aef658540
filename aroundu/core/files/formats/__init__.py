"""One reader for each kind of file. The content decides which, not the file's name."""

import re
from pathlib import Path

from aroundu.core.files import source
from aroundu.core.files.formats.base import Format
from aroundu.core.files.formats.delimited import Delimited
from aroundu.core.files.formats.objects import Objects
from aroundu.core.files.header import Wanted
from aroundu.core.files.problems import BadFile

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\{\s*["}]|\[\s*[{\]]')


def open_format(path: Path, wanted: Wanted) -> Format:
    source.file_size(path)
    with path.open("rb") as file:
        signature = file.read(4)
    if signature == _ZIP:
        # Here, as every web process imports this package and openpyxl is slow to load.
        from aroundu.core.files.formats.workbook import Workbook

        return Workbook(path, wanted)
    if signature == _OLD_OFFICE:
        raise BadFile(
            "The file is an old Excel workbook (.xls), or has a password. "
            "Save it as .xlsx with no password, or as 'CSV UTF-8'."
        )
    encoding = source.find_encoding(path, wanted.options.encoding)
    with path.open(encoding=encoding) as text:
        start = text.read(source.CHUNK_SIZE).lstrip("\ufeff \t\n")
    if "\0" in start.partition("\n")[0]:
        raise BadFile(f"The first line holds binary data, not text. {source.IF_UTF_16}")
    # Broken JSON is best explained as JSON.
    named_json = "json" in path.suffix.lower() and start.startswith(tuple("[{/`"))
    is_json = named_json or _JSON_START.match(start)
    return (Objects if is_json else Delimited)(path, wanted, encoding)
