"""`without_accents(fold_case(text))` is the `fold_text` of `aroundu.core.text`."""

from django.db import migrations

WITHOUT_ACCENTS = r"""
CREATE FUNCTION without_accents(bare text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(bare) = length(bare) THEN
        RETURN bare;
    END IF;
    bare := regexp_replace(normalize(bare, NFD) COLLATE "C",
        '[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f\u02bb\u02bc'
        '\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670]+',
        '', 'g');
    bare := replace(replace(replace(bare, 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th');
    RETURN normalize(translate(bare, 'łđðøħıəǝŧ', 'lddohieet'), NFC);
END $$
"""


class Migration(migrations.Migration):
    dependencies = [("core", "0004_heartbeat")]

    operations = [migrations.RunSQL([WITHOUT_ACCENTS], "DROP FUNCTION without_accents")]
