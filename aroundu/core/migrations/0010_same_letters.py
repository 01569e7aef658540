"""`without_accents` also folds the letters and digits that people type for one another."""

import json

from django.db import migrations

KOREAN_KEYS = {
    0x1100: "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ",
    0x1161: "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ",
    0x11A8: "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ "
    "ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ",
}
LETTERS = {
    **dict(zip("łđðøħıəǝŧ", "lddohieet", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    **dict(zip("ґکیىةەٱךםןףץ", "гكييههاכמנפצ", strict=True)),
    **{chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)},
    **{chr(ord(zero) + digit): str(digit) for zero in "٠۰०০๐" for digit in range(10)},
    **{
        chr(jamo): keys
        for first, listed in KOREAN_KEYS.items()
        for jamo, keys in enumerate(listed.split(), first)
    },
}

WITHOUT_ACCENTS = rf"""
CREATE OR REPLACE FUNCTION without_accents(bare text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(bare) = length(bare) THEN
        RETURN bare;
    END IF;
    bare := regexp_replace(normalize(bare, NFD) COLLATE "C",
        '[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f\u02bb\u02bc'
        '\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670]+',
        '', 'g');
    IF bare COLLATE "C" ~ '[{"".join(LETTERS)}]' THEN
        bare := (
            SELECT string_agg(
                coalesce('{json.dumps(LETTERS, ensure_ascii=False)}'::jsonb ->> letter, letter), '')
            FROM string_to_table(bare, NULL) letter);
    END IF;
    RETURN normalize(bare, NFC);
END $$
"""


class Migration(migrations.Migration):
    dependencies = [("core", "0009_ids_after_a_restore")]

    operations = [migrations.RunSQL([WITHOUT_ACCENTS])]
