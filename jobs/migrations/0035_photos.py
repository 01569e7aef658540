from pathlib import Path

from django.contrib.postgres.fields import ArrayField
from django.db import migrations, models

SQL = Path(__file__).parent / "sql"
PHOTOS = ArrayField(ArrayField(models.BigIntegerField()), null=True, blank=True, editable=False)


class Migration(migrations.Migration):
    dependencies = [("jobs", "0034_finding_work"), ("photos", "0001_initial")]

    operations = [
        migrations.AddField("job", "photos", PHOTOS.clone()),
        migrations.AddField("feedjob", "photos", PHOTOS.clone()),
        migrations.AddField("message", "photos", PHOTOS.clone()),
        migrations.RemoveConstraint("message", "message_has_text"),
        migrations.AddConstraint(
            "message",
            models.CheckConstraint(
                name="message_is_not_empty", condition=~models.Q(text="", photos=None)
            ),
        ),
        migrations.RunSQL(
            ["CALL count_photo_uses_in('jobs')", "CALL count_photo_uses_in('messages')"]
        ),
        migrations.RunSQL([(SQL / "project_jobs_with_photos.sql").read_text()]),
    ]
