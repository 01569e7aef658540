from pathlib import Path

from django.contrib.postgres.fields import ArrayField
from django.db import migrations, models

SQL = Path(__file__).parent / "sql"

# Changing a column's type writes the table and its indexes afresh, once. An UPDATE would add each
# row to every index in turn, and leave the table twice its size. USING allows no subquery.
FILL = """
    CREATE FUNCTION job_to_show(bigint) RETURNS jobs LANGUAGE sql STABLE
    RETURN (SELECT jobs FROM jobs WHERE id = $1);
    CREATE FUNCTION city_to_show(bigint) RETURNS text LANGUAGE sql STABLE
    RETURN (SELECT city FROM addresses
            WHERE id = (SELECT job_location_id FROM jobs WHERE jobs.id = $1));
    CREATE FUNCTION skills_to_show(bigint[]) RETURNS text[] LANGUAGE sql STABLE
    RETURN ARRAY(SELECT name::text FROM skills WHERE id = ANY ($1) ORDER BY id);

    ALTER TABLE feed_jobs
        ALTER title TYPE text USING (job_to_show(job_id)).title,
        ALTER starts_at TYPE timestamptz
            USING date_trunc('milliseconds', (job_to_show(job_id)).starts_at),
        ALTER city TYPE text USING city_to_show(job_id),
        ALTER skill_names TYPE text[] USING skills_to_show(skill_ids);
    UPDATE feed_skills SET starts_at = feed_jobs.starts_at FROM feed_jobs
    WHERE feed_jobs.job_id = feed_skills.job_id AND feed_jobs.starts_at IS NOT NULL;

    DROP FUNCTION job_to_show, city_to_show, skills_to_show;
"""
POSITION = ["latitude", "longitude"]


class Migration(migrations.Migration):
    dependencies = [("jobs", "0009_amounts_of_any_scale")]

    operations = [
        migrations.AddField("feedjob", "starts_at", models.DateTimeField(null=True)),
        migrations.AddField("feedskill", "starts_at", models.DateTimeField(null=True)),
        migrations.AddField("feedjob", "title", models.TextField(default=""), False),
        migrations.AddField("feedjob", "city", models.TextField(default=""), False),
        migrations.AddField(
            "feedjob", "skill_names", ArrayField(models.TextField(), default=list), False
        ),
        migrations.RunSQL(
            [FILL, (SQL / "0010_project_jobs.sql").read_text()],
            [(SQL / "0003_project_jobs.sql").read_text()],
        ),
        migrations.AddIndex(
            "feedjob",
            models.Index(
                name="feed_jobs_by_price",
                fields=["cell", "price_currency", "-price_amount", "job_id"],
                include=POSITION,
            ),
        ),
        migrations.AddIndex(
            "feedjob",
            models.Index(
                name="feed_jobs_by_bids", fields=["cell", "-bid_count", "job_id"], include=POSITION
            ),
        ),
        migrations.AddIndex(
            "feedjob",
            models.Index(
                name="feed_jobs_by_urgency",
                fields=["urgency", "strip", "longitude"],
                include=["latitude"],
            ),
        ),
        migrations.RunSQL("ANALYZE feed_jobs", migrations.RunSQL.noop),
    ]
