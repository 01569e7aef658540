from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_verified_emails"),
        ("jobs", "0017_search"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="jobevent",
            name="external_id",
            field=models.TextField(
                blank=True,
                db_default="",
                default="",
                help_text="Only of a deletion, until an erasure.",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["client", "updated_at"], name="jobs_of_client_by_change"),
        ),
        migrations.AddIndex(
            model_name="jobevent",
            index=models.Index(
                condition=models.Q(("external_id", ""), _negated=True),
                fields=["actor"],
                name="events_with_external_id",
            ),
        ),
    ]
