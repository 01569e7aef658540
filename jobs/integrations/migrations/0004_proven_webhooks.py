from django.db import migrations, models

FILL = """
    UPDATE outbox SET owner = client_id FROM webhooks
    WHERE kind = 'webhooks' AND lane = webhooks.id AND client_id IS NOT NULL;

    UPDATE webhooks SET is_proven = true WHERE failing_since IS NULL AND EXISTS (
        SELECT FROM webhook_deliveries WHERE webhook_id = webhooks.id AND status = 'DELIVERED');
"""


class Migration(migrations.Migration):
    dependencies = [("core", "0008_lanes_by_owner"), ("integrations", "0003_webhooks")]

    operations = [
        migrations.AddField(
            "apikey", "form_id", models.UUIDField(editable=False, null=True, unique=True)
        ),
        migrations.AddField(
            "webhook",
            "is_proven",
            models.BooleanField(db_default=False, help_text="Its URL has answered with a 2xx."),
        ),
        migrations.AddField("webhook", "unproven_calls", models.PositiveIntegerField(db_default=0)),
        migrations.AlterField(
            "webhook",
            "off_because",
            models.CharField(
                blank=True,
                choices=[
                    ("OWNER", "Its owner switched it off"),
                    ("STAFF", "Staff switched it off"),
                    ("FAILING", "Every call failed for three days"),
                    ("GONE", "The receiver answered 410"),
                    ("KEY_REVOKED", "Its API key was revoked"),
                    ("PASSWORD_RESET", "The account's password was reset"),
                    ("PASSWORD_CHANGED", "The account's password was changed"),
                    ("SIGNED_OUT", "An operator ended the account's logins"),
                ],
                default="",
                max_length=20,
            ),
        ),
        migrations.RunSQL(FILL, migrations.RunSQL.noop),
    ]
