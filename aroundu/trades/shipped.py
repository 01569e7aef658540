"""The trades that ship: a file in data/ for each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).with_name("data")
FALLBACK_LANGUAGE = "en"
LANGUAGES = [FALLBACK_LANGUAGE, *sorted({path.stem for path in DATA.glob("*.toml")} - {"en"})]


class Wording(NamedTuple):
    """A trade in one language. The label counts as a word too."""

    label: str = ""
    words: tuple[str, ...] = ()


@cache
def wordings(language: str) -> dict[str, Wording]:
    """By slug."""
    text = (DATA / f"{language}.toml").read_text(encoding="utf-8-sig")
    lines = {slug: split_list(line) for slug, line in tomllib.loads(text).items()}
    return {slug: Wording(label, tuple(words)) for slug, (label, *words) in lines.items()}


def slugs() -> list[str]:
    return list(wordings(FALLBACK_LANGUAGE))


def split_list(text: str) -> list[str]:
    """Entries that are parted by commas or line breaks."""
    entries = text.translate(str.maketrans("\n،;", ",,,")).split(",")
    return [entry for each in entries if (entry := " ".join(each.split()))]
