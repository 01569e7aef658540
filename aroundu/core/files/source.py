"""Checks that a path is a text file, and finds its encoding."""

import codecs
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import chardet

from aroundu.core.files.problems import BadFile, quoted

CHUNK_SIZE = 1 << 16
# How much likelier than the next a code page must be. A few accented words fit several.
MIN_LEAD = 1.15
SAVE_AS_CSV = "Save it as 'CSV UTF-8' and import that."
IF_UTF_16 = "If it is UTF-16 with no byte-order mark, pass --encoding utf-16-le or utf-16-be."
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_ENCODINGS = (
    *_MARKED,
    "ascii",
    "utf-8",
    "utf-16-le",
    "utf-16-be",
    *(f"cp{n}" for n in range(1250, 1258)),
)


def file_size(path: Path) -> int:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise BadFile("This is a directory. Name a file.")
    if not stat.S_ISREG(status.st_mode):
        raise BadFile(
            "This is a pipe or a device, which cannot be read twice. Save it to a file first."
        )
    if status.st_size == 0:
        raise BadFile("The file is empty.")
    return status.st_size


def bytes_read(file: TextIO) -> int:
    """`file.tell()` is not allowed while its lines are being iterated."""
    return file.buffer.tell()


def find_encoding(path: Path, stated: str | None) -> str:
    """Return an encoding in which the whole file decodes. A byte-order mark outranks `stated`."""
    sample = _sample(path)
    found, *others = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=_ENCODINGS, no_match_encoding="utf-8"
    )
    encoding = codecs.lookup(found["encoding"] or "utf-8").name.replace("ascii", "utf-8")
    if stated and encoding not in _MARKED:
        encoding = stated
    try:
        with path.open(encoding=encoding) as file:
            while file.read(CHUNK_SIZE):
                pass
    except LookupError:
        raise BadFile(f"Unknown encoding {stated!r}. Try utf-8, utf-16 or cp1252.") from None
    except UnicodeError:
        if not (stated or found["encoding"]):
            kind = found["mime_type"]
            raise BadFile(f"The file holds binary data ({kind}), not text. {IF_UTF_16}") from None
        line = _first_bad_line(path, encoding)
        raise BadFile(
            f"Line {line} is not valid {encoding}. Pass --encoding, or save it as 'CSV UTF-8'."
        ) from None
    if encoding == stated or not encoding.startswith("cp"):
        return encoding
    if _is_partly_utf8(sample):
        raise BadFile(
            f"Line {_first_bad_line(path, 'utf-8')} is not valid UTF-8, though other text in the "
            "file is. Retype that line, or save the file as 'CSV UTF-8'."
        )
    for other in others:
        if (rival := other["encoding"]) and other["confidence"] * MIN_LEAD > found["confidence"]:
            _refuse_if_read_differently(sample, encoding, rival)
    return encoding


def _refuse_if_read_differently(sample: bytes, first: str, second: str) -> None:
    for word in re.split(rb'[\s,;|"]', sample):
        if (one := word.decode(first, "replace")) != (other := word.decode(second, "replace")):
            raise BadFile(
                f"The encoding is unclear: one word is {quoted(one)} in {first}, and "
                f"{quoted(other)} in {second}. Pass --encoding, or save the file as 'CSV UTF-8'."
            )


def example_word(path: Path, encoding: str) -> str:
    """A word that shows at a glance whether the encoding is the right one."""
    words = re.split(r'[\s,;|"]', _sample(path).decode(encoding, "replace"))
    return next((word for word in words if not word.isascii()), "")


def _sample(path: Path) -> bytes:
    """The first line and those that are not plain ASCII, as many as chardet reads."""
    with path.open("rb") as file:
        sample = bytearray(file.readline(CHUNK_SIZE))
        while len(sample) < chardet.DEFAULT_MAX_BYTES and (line := file.readline(CHUNK_SIZE)):
            if not line.isascii() or b"\0" in line:
                sample += line
    return bytes(sample)


def _is_partly_utf8(sample: bytes) -> bool:
    """A code page would accept such a file, and garble all of its UTF-8."""
    runs = re.findall(rb"[\x80-\xff]+", sample)
    return sum("\ufffd" not in run.decode(errors="replace") for run in runs) > len(runs) / 3


def _first_bad_line(path: Path, encoding: str) -> int:
    with suppress(UnicodeError), path.open(encoding=encoding, errors="replace") as file:
        return next((number for number, line in enumerate(file, 1) if "\ufffd" in line), 1)
    return 1
