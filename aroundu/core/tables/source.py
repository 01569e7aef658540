"""Checks that a path is a text file, and finds its encoding."""

import codecs
import re
import stat
from collections.abc import Iterator
from pathlib import Path

from aroundu.core.tables import code_pages
from aroundu.core.tables.problems import BadFile

CHUNK_SIZE = 1 << 20
HEAD_SIZE = 4096
SAVE_AS_CSV = "Save it as 'CSV UTF-8' and import that."

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SIGNATURES = {
    b"PK\x03\x04": f"a workbook (.xlsx, .ods) or a zip archive, not CSV. {SAVE_AS_CSV}",
    b"\xd0\xcf\x11\xe0": f"an Excel workbook (.xls), not CSV. {SAVE_AS_CSV}",
    b"%PDF-": "a PDF document, not CSV.",
    b"\x1f\x8b": "compressed with gzip. Unpack it first.",
}
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def file_size(path: Path) -> int:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise BadFile("This is a directory. Name a CSV file.")
    if not stat.S_ISREG(status.st_mode):
        raise BadFile(
            "This is a pipe or a device, which cannot be read twice. Save it to a file first."
        )
    if status.st_size == 0:
        raise BadFile("The file is empty.")
    return status.st_size


def find_encoding(path: Path, stated: str | None) -> str:
    """Return an encoding in which the whole file decodes. A byte-order mark outranks `stated`."""
    with path.open("rb") as file:
        head = file.read(HEAD_SIZE)
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            raise BadFile(f"The file is {kind}")

    marked = next((name for mark, name in _BYTE_ORDER_MARKS.items() if head.startswith(mark)), None)
    known = marked or (stated and _text_encoding(stated)) or _unmarked_utf16(head)
    if not known and len(_CONTROL_BYTE.findall(head)) > len(head) / 20:
        raise BadFile(f"The file holds binary data, not text. {SAVE_AS_CSV}")

    encoding = known or "utf-8"
    bad_line = _first_undecodable_line(path, encoding)
    if bad_line is None:
        return encoding
    if known:
        raise BadFile(f"Line {bad_line} is not valid {encoding}. {SAVE_AS_CSV}")
    return code_pages.detect(_chunks(path), line=bad_line)


def _text_encoding(name: str) -> str:
    try:
        "a,b".encode(name)
    except (LookupError, ValueError):
        raise BadFile(f"Unknown encoding {name!r}. Try utf-8, utf-16 or cp1252.") from None
    return name


def _unmarked_utf16(head: bytes) -> str | None:
    """Separators and digits are ASCII in any language, so every other byte is often zero."""
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) < len(head) / 20 or min(even, odd) > max(even, odd) / 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_SIZE):
            yield chunk


def _first_undecodable_line(path: Path, encoding: str) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    line = 1
    try:
        for chunk in _chunks(path):
            line += _line_ends(decoder.decode(chunk))
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + _line_ends(error.object[: error.start].decode(encoding, "replace"))
    except UnicodeError:
        return line
    return None


def _line_ends(content: str) -> int:
    return content.count("\n") or content.count("\r")
