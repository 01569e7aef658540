from django.db import migrations

WORDS_OF = """
    -- A text's distinct words, folded, and cut to a length that can be indexed.
    CREATE OR REPLACE FUNCTION words_of(content text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
    BEGIN
        RETURN ARRAY(
            SELECT DISTINCT left(word, 64) FROM unnest(split_words(fold_case(content))) word);
    END $$
"""
# ASCII text keeps its words, except that a Turkish locale had lowered its I to a dotless one.
REINDEX = """
    WITH fresh AS MATERIALIZED (
        SELECT job_id, words AS stored, words_of(title || ' ' || description) AS words
        FROM feed_jobs JOIN jobs ON jobs.id = job_id
        WHERE octet_length(title || description) > length(title || description)
           OR strpos(words::text, 'ı') > 0
    )
    UPDATE feed_jobs SET words = fresh.words FROM fresh
    WHERE feed_jobs.job_id = fresh.job_id AND NOT (stored @> fresh.words AND stored <@ fresh.words)
"""


class Migration(migrations.Migration):
    dependencies = [("core", "0002_fold_case"), ("jobs", "0003_feed_without_cards")]

    operations = [migrations.RunSQL([WORDS_OF, REINDEX], migrations.RunSQL.noop)]
