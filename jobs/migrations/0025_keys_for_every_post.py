from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("jobs", "0024_withholding_and_evidence")]

    operations = [
        migrations.AddField("idempotencykey", "answer", models.JSONField(null=True)),
        # Until now only postings had keys.
        migrations.AddField("idempotencykey", "path", models.TextField(db_default="/api/v1/jobs")),
        migrations.AlterField(
            "idempotencykey",
            "user",
            models.ForeignKey(
                settings.AUTH_USER_MODEL,
                models.CASCADE,
                null=True,
                related_name="+",
                db_index=False,
            ),
        ),
        migrations.AddConstraint(
            "idempotencykey",
            models.UniqueConstraint(
                name="idempotency_key_per_path", fields=["user", "key", "path"]
            ),
        ),
        migrations.RemoveConstraint("idempotencykey", "idempotency_key_per_user"),
    ]
