from pathlib import Path

from django.db import migrations

SQL = Path(__file__).parent / "sql"
FEED_FUNCTIONS = "distance_km, words_of, without_underflow, card_of, project_jobs, jobs_changed, touch_jobs, job_skills_changed, jobs_truncated, skill_renamed, job_address_changed"
BID_FUNCTIONS = "live_bids, refuse_bids_in_another_currency, bids_changed, bids_truncated, job_bid_count_changed, job_currency_changed"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial")]

    operations = [
        migrations.RunSQL(
            [(SQL / "0002_feed.sql").read_text()],
            reverse_sql=f"DROP FUNCTION {FEED_FUNCTIONS} CASCADE",
        ),
        migrations.RunSQL(
            [(SQL / "0002_bids.sql").read_text()],
            reverse_sql=f"DROP FUNCTION {BID_FUNCTIONS} CASCADE",
        ),
    ]
