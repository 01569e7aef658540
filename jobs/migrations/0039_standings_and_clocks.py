"""Adds up clients' standings, and makes running completion clocks wait for their job's start."""

from pathlib import Path

from django.db import migrations

SQL = Path(__file__).parent / "sql"

ADD_UP = """
    INSERT INTO profile_figures (user_id, party, figure, amount)
    SELECT user_id, party, figure, sum(amount) FROM (
        SELECT f.* FROM hires hire, figures_of_hire(hire) f
        UNION ALL
        SELECT f.* FROM reviews review, figures_of_review(review) f WHERE is_published
    ) part WHERE starts_with(figure, 'all_') GROUP BY user_id, party, figure"""
WAIT_FOR_START = """
    UPDATE hires SET auto_complete_at = starts_at + (auto_complete_at - last_step_at)
    WHERE ended_at IS NULL AND auto_complete_at IS NOT NULL AND starts_at > last_step_at"""


class Migration(migrations.Migration):
    dependencies = [("jobs", "0038_changes_and_no_shows")]

    operations = [
        migrations.RunSQL([(SQL / "figures_with_no_shows.sql").read_text(), ADD_UP, WAIT_FOR_START])
    ]
