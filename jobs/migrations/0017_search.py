from pathlib import Path

import django.contrib.postgres.indexes
from django.db import migrations, models

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0016_reviews_and_safety"), ("core", "0005_without_accents")]

    operations = [
        migrations.CreateModel(
            name="FeedText",
            fields=[
                ("job_id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("latitude", models.FloatField()),
                ("longitude", models.FloatField()),
                ("words", models.TextField(db_collation="C")),
                (
                    "runs",
                    models.TextField(
                        db_collation="C", help_text="In scripts written without spaces."
                    ),
                ),
            ],
            options={
                "db_table": "feed_texts",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="FeedWord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word", models.TextField(db_collation="C")),
            ],
            options={
                "db_table": "feed_words",
                "default_permissions": (),
            },
        ),
        migrations.RunSQL(
            [(SQL / "search_functions.sql").read_text()],
            "DROP FUNCTION searched_text, listed_words, search_keys, fragments_of",
        ),
        migrations.RunSQL(
            [(SQL / "search_triggers.sql").read_text()],
            "DROP FUNCTION project_texts, job_texts_changed CASCADE",
        ),
        migrations.AddIndex(
            model_name="feedtext",
            index=django.contrib.postgres.indexes.GinIndex(
                models.Func(
                    models.Func("words", function="listed_words"),
                    "runs",
                    "latitude",
                    "longitude",
                    function="search_keys",
                    output_field=models.TextField(),
                ),
                gin_pending_list_limit=256,
                name="feed_texts_by_key",
            ),
        ),
        migrations.AddIndex(
            model_name="feedword",
            index=models.Index(fields=["word"], name="feed_words_in_order"),
        ),
        migrations.AddIndex(
            model_name="feedword",
            index=django.contrib.postgres.indexes.GinIndex(
                models.Func("word", function="fragments_of"),
                gin_pending_list_limit=64,
                name="feed_words_by_fragment",
            ),
        ),
        migrations.RunSQL("ANALYZE feed_texts, feed_words", migrations.RunSQL.noop),
        # Last, because these lock out readers until the commit.
        migrations.RemoveIndex(
            model_name="feedjob",
            name="feed_jobs_by_word",
        ),
        migrations.AddField(
            model_name="savedsearch",
            name="name",
            field=models.CharField(blank=True, db_default="", default="", max_length=100),
        ),
        migrations.AddField(
            model_name="savedsearch",
            name="search",
            field=models.CharField(blank=True, db_default="", default="", max_length=200),
        ),
    ]
