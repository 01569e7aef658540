"""`fold_case` and `split_words`, which carry Unicode's tables and so ask nothing of the locale."""

import json
import sys
import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import Any

from django.db import migrations

# PL/pgSQL parses the tables once for each connection. `fold_case` calls only built-in functions,
# because a restore computes generated columns with an empty search path.
FUNCTIONS = r"""
CREATE FUNCTION fold_case(content text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(content) = length(content) THEN
        RETURN lower(content COLLATE "C");
    END IF;
    RETURN (
        SELECT normalize(replace(
            string_agg(coalesce('{folds}'::jsonb ->> letter, letter), ''), U&'i\0307', 'i'), NFKC)
        FROM string_to_table(normalize(content, NFKC), NULL) letter);
END $$;

-- A word starts with a letter or digit, and goes on through letters, digits and their marks.
CREATE FUNCTION split_words(content text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(content) = length(content) THEN
        RETURN array_remove(regexp_split_to_array(content COLLATE "C", '[^0-9A-Za-z]+'), '');
    END IF;
    RETURN array_remove(regexp_split_to_array(
        ' ' || content COLLATE "C", '[^{word}][^{start}]*'), '');
END $$;
"""


def starts_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LN"


def continues_word(character: str) -> bool:
    if unicodedata.category(character) in ("Mn", "Mc"):
        return "VARIATION SELECTOR" not in unicodedata.name(character)
    return starts_word(character)


def ranges(characters: str, belongs: Callable[[str], bool]) -> str:
    runs = (list(run) for inside, run in groupby(characters, belongs) if inside)
    return "".join(f"{run[0]}-{run[-1]}" for run in runs)


def create_functions(apps: Any, schema_editor: Any) -> None:
    characters = "".join(map(chr, range(sys.maxunicode + 1)))
    folds = {each: each.casefold() for each in characters if each != each.casefold()} | {"ı": "i"}
    sql = FUNCTIONS.format(
        folds=json.dumps(folds, ensure_ascii=False),
        start=ranges(characters, starts_word),
        word=ranges(characters, continues_word),
    )
    schema_editor.execute(sql, params=None)


def drop_functions(apps: Any, schema_editor: Any) -> None:
    schema_editor.execute("DROP FUNCTION fold_case, split_words")


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial")]

    operations = [migrations.RunPython(create_functions, drop_functions)]
