import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

# A new address is unverified, however it was set, unless the same write verifies it.
UNVERIFY = """
    CREATE FUNCTION email_changed() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        NEW.email_verified_at := NULL;
        RETURN NEW;
    END $$;

    CREATE TRIGGER email_changed BEFORE UPDATE OF email ON users FOR EACH ROW
        WHEN (NEW.email <> OLD.email AND NEW.email_verified_at = OLD.email_verified_at)
        EXECUTE FUNCTION email_changed();
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_skill_keys"),
    ]

    operations = [
        migrations.CreateModel(
            name="PendingEmail",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("email", models.EmailField(max_length=254)),
                ("token_version", models.BigIntegerField(help_text="The user's, when they asked.")),
                ("asked_at", models.DateTimeField()),
            ],
            options={
                "db_table": "pending_emails",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="user",
            name="email_notifications",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="user",
            name="email_verified_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.RunSQL([UNVERIFY], "DROP FUNCTION email_changed CASCADE"),
    ]
