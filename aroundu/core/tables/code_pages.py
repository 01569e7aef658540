"""Tells which Windows code page a file is in, or says that it cannot be told.

Statistical detectors always name a winner, and on a few accented words it is often wrong. Here a
code page is ruled out when it turns the file's words into spellings that none of its languages
has, and one is chosen only when no different reading is left.
"""

import re
from collections.abc import Iterable

import charset_normalizer

from aroundu.core.tables.problems import BadFile, quoted

MAX_SAMPLE_WORDS = 2000
MIN_PLAUSIBLE_SHARE = 0.8
MIN_LEAD = 0.05
MIN_LETTERS_TO_TELL_A_LANGUAGE = 5
MIN_HEBREW_LETTERS = 10

# Each language's everyday letters beyond ASCII.
_LATIN_PAGES = {
    "cp1252": ["äöüßé", "àâçéèêëîïôùûœ", "áéíñóúü", "àáâãçéêíóôõú", "àèéìòù", "æøåé", "åäöé",
               "áðéíóúýþæö", "äöõüšž"],
    "cp1250": ["ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ",
               "äöüßé", "çë"],
    "cp1257": ["ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž", "äöüßé"],
    "cp1254": ["âçğıİöşüé"],
}  # fmt: skip
_OTHER_PAGES = {
    "cp1251": re.compile(r"(?![ъыьЪЫЬ])(?:[А-ЯЁЂ-Џ]?[а-яёђ-џґ]+|[А-ЯЁЂ-ЏҐ]+)"),
    # Five Hebrew letters, and one Greek, have a form that only ends a word.
    "cp1255": re.compile(r"[אבגדהוזחטיכלמנסעפצקרשת]*[א-ת]"),
    "cp1253": re.compile(r"(?=.{,3}$|.*[ΆΈ-Ώά-ίό-ώ])[Ά-Ϋ]?[ΐά-ρσ-ώ]*ς?|[Α-Ω]+"),
    "cp1256": re.compile(r"[ء-ْپچژکگ]+"),
}
_NAMES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1255": "Hebrew",
    "cp1253": "Greek",
    "cp1256": "Arabic",
}
_ASCII = bytes(range(128))
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,60}")
_PUNCTUATION = re.compile(r"[\xa0\xad‘’‚“”„«»–—…•·°€₪№™®©§´׳״־،؟\u200e\u200f]|^[¿¡£µ×½]|[²³ºª]$")


def detect(chunks: Iterable[bytes], *, line: int) -> str:
    """`line` is the first one that is not UTF-8."""
    words = _sample_words(chunks)
    if sum(map(_is_utf8, words)) > len(words) / 3:
        raise BadFile(
            f"Line {line} is not valid UTF-8, though other text in the file is. "
            "Retype that line, or save the file as 'CSV UTF-8'."
        )
    readings = {page: read for page in _NAMES if (read := _decode(words, page))}
    pages = _likeliest(readings)
    if not pages:
        guess = charset_normalizer.from_bytes(b" ".join(words)).best()
        hint = f" (it may be {guess.encoding})" if guess else ""
        raise BadFile(
            f"Line {line} is not UTF-8, and the file's encoding cannot be told{hint}. "
            "Name it with --encoding, or save the file as 'CSV UTF-8'."
        )
    for spellings in zip(*(readings[page] for page in pages), strict=True):
        if len(set(spellings)) > 1:
            choices = "; ".join(
                f"{quoted(spelling)} with --encoding {page} ({_NAMES[page]})"
                for page, spelling in zip(pages, spellings, strict=True)
            )
            raise BadFile(
                f"Line {line} is not UTF-8, and the file's encoding is ambiguous. One word reads "
                f"{choices}. Add the right option, or save the file as 'CSV UTF-8'."
            )
    return pages[0]


def _sample_words(chunks: Iterable[bytes]) -> list[bytes]:
    """The first distinct non-ASCII words, and a word for every byte that only appears later."""
    words: dict[bytes, None] = {}
    seen: set[int] = set()
    for chunk in chunks:
        if len(words) >= MAX_SAMPLE_WORDS and seen.issuperset(chunk.translate(None, _ASCII)):
            continue
        for word in _WORD.findall(chunk):
            if not word.isascii() and (len(words) < MAX_SAMPLE_WORDS or not seen.issuperset(word)):
                words[word] = None
                seen.update(word)
    return list(words)


def _is_utf8(word: bytes) -> bool:
    return _decode([word], "utf-8") is not None


def _decode(words: list[bytes], encoding: str) -> list[str] | None:
    try:
        return [word.decode(encoding) for word in words]
    except UnicodeDecodeError:
        return None


def _likeliest(readings: dict[str, list[str]]) -> list[str]:
    shares = {page: _plausible_share(page, words) for page, words in readings.items()}
    # One odd word, such as a brand name, does not rule a page out.
    one_word = max((1 / len(words) for words in readings.values()), default=0)
    pages = _leaders(shares, lead=max(MIN_LEAD, 1.5 * one_word), at_least=MIN_PLAUSIBLE_SHARE)
    if "cp1255" in pages and sum(map(len, readings["cp1255"])) >= MIN_HEBREW_LETTERS:
        # Any Hebrew also spells lower-case Cyrillic or Greek, but real Cyrillic or Greek of this
        # length would have put a final letter inside a word.
        pages = [page for page in pages if page not in ("cp1251", "cp1253")]
    if pages and all(page in _LATIN_PAGES for page in pages):
        return _in_one_language({page: readings[page] for page in pages}) or pages
    return pages


def _in_one_language(readings: dict[str, list[str]]) -> list[str]:
    """The pages under which one language spells nearly every word, and not by a few letters."""
    shares = {
        page: max(_latin_share(words, [letters]) for letters in _LATIN_PAGES[page])
        for page, words in readings.items()
    }
    pages = _leaders(shares, lead=MIN_LEAD, at_least=1 - MIN_LEAD)
    spelled = "".join(readings[pages[0]]).lower() if pages else ""
    letters = {letter for letter in spelled if letter.isalpha() and not letter.isascii()}
    return pages if len(letters) >= MIN_LETTERS_TO_TELL_A_LANGUAGE else []


def _leaders(shares: dict[str, float], *, lead: float, at_least: float) -> list[str]:
    best = max(shares.values(), default=0)
    return [page for page, share in shares.items() if share >= max(best - lead, at_least)]


def _plausible_share(page: str, words: list[str]) -> float:
    if page in _LATIN_PAGES:
        return _latin_share(words, _LATIN_PAGES[page])
    spelling = _OTHER_PAGES[page]
    return sum(all(map(spelling.fullmatch, _parts(word))) for word in words) / len(words)


def _latin_share(words: list[str], languages: list[str]) -> float:
    alphabets = [set(letters + letters.upper()) for letters in languages]
    return sum(all(_is_latin(part, alphabets) for part in _parts(w)) for w in words) / len(words)


def _is_latin(word: str, alphabets: list[set[str]]) -> bool:
    accented = [letter for letter in word if not letter.isascii()]
    # A thorn inside a word is Turkish ş, misread.
    if len(accented) == len(word) > 2 or "þ" in word[1:]:
        return False
    if not word.isupper() and any(not c.isascii() and c.isupper() for c in word[1:]):
        return False
    return any(alphabet.issuperset(accented) for alphabet in alphabets)


def _parts(word: str) -> list[str]:
    return [part for part in _PUNCTUATION.split(word) if not part.isascii()]
