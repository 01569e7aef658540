"""Indexes open jobs for the new rule of `search`, and marks the users who have blocks."""

from pathlib import Path

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import migrations, models

SQL = Path(__file__).parent / "sql"

DROP_TEXTS = """
    LOCK TABLE jobs IN SHARE MODE;
    DROP TABLE feed_texts;
    DROP FUNCTION searched_text, search_keys"""
# Unlike INSERT, CREATE TABLE AS can use every core.
MAKE_TEXTS = """
    SET LOCAL parallel_tuple_cost = 0;
    SET LOCAL jit = off;
    CREATE TABLE feed_texts WITH (
        autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000,
        autovacuum_vacuum_insert_scale_factor = 0.01
    ) AS
    SELECT job_id, latitude, longitude, searched.words COLLATE "C" AS words,
           runs COLLATE "C" AS runs, skill_ids
    FROM feed_jobs JOIN jobs ON jobs.id = job_id,
         searched_text(jobs.title, skill_names, description) searched;
    ALTER TABLE feed_texts ADD PRIMARY KEY (job_id),
        ALTER latitude SET NOT NULL, ALTER longitude SET NOT NULL, ALTER words SET NOT NULL,
        ALTER runs SET NOT NULL, ALTER skill_ids SET NOT NULL;
    CREATE TEMPORARY TABLE used_words ON COMMIT DROP AS
        SELECT word FROM feed_texts, unnest(listed_words(words)) word GROUP BY word;
    INSERT INTO feed_words (word) SELECT word FROM used_words EXCEPT SELECT word FROM feed_words"""
MARK_BLOCKERS = "UPDATE users SET has_blocks = true WHERE id IN (SELECT blocker_id FROM blocks)"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0033_hours_and_destinations"), ("accounts", "0013_has_blocks")]

    operations = [
        migrations.AddField(
            "savedsearch",
            "trades",
            ArrayField(
                models.TextField(),
                blank=True,
                db_default=[],
                default=list,
                help_text="Empty for any.",
            ),
        ),
        migrations.RunSQL(
            [DROP_TEXTS, (SQL / "project_texts.sql").read_text(), MAKE_TEXTS],
            state_operations=[
                migrations.RemoveIndex("feedtext", "feed_texts_by_key"),
                migrations.AddField("feedtext", "skill_ids", ArrayField(models.BigIntegerField())),
            ],
        ),
        migrations.AddIndex(
            "feedtext",
            GinIndex(
                models.Func(
                    models.Func("words", function="listed_words"),
                    *("runs", "skill_ids", "latitude", "longitude"),
                    function="search_keys",
                    output_field=models.TextField(),
                ),
                gin_pending_list_limit=256,
                name="feed_texts_by_key",
            ),
        ),
        migrations.RunSQL("ANALYZE feed_texts, feed_words"),
        migrations.RunSQL([(SQL / "block_trigger.sql").read_text(), MARK_BLOCKERS]),
    ]
