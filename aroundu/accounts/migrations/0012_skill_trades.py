from django.db import migrations, models

_TRIGGER = """
    CREATE OR REPLACE TRIGGER profile_part_changed AFTER UPDATE ON skills
        FOR EACH ROW WHEN ({}) EXECUTE FUNCTION profile_part_changed()
"""


class Migration(migrations.Migration):
    dependencies = [("accounts", "0011_curated_skills"), ("trades", "0001_initial")]

    operations = [
        migrations.AddField(
            "skill",
            "trade",
            models.ForeignKey(
                "trades.trade", models.PROTECT, editable=False, null=True, related_name="skills"
            ),
        ),
        migrations.AddField(
            "skill",
            "trade_choice",
            models.CharField(blank=True, db_default="", default="", max_length=50),
        ),
        migrations.AddIndex(
            "skill",
            models.Index(condition=~models.Q(trade_choice=""), fields=["id"], name="skills_chosen"),
        ),
        # A profile shows only names, so a change of trade need not lock a skill's workers.
        migrations.RunSQL(
            _TRIGGER.format("OLD.name <> NEW.name"), _TRIGGER.format("OLD IS DISTINCT FROM NEW")
        ),
    ]
