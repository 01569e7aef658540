import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_verified_emails"),
        ("jobs", "0018_external_ids"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="MailTurn",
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
                (
                    "owed_since",
                    models.DateTimeField(help_text="Set while a mail is in the outbox.", null=True),
                ),
                ("mailed_through", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "mail_turns",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="UnreadScan",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("through", models.DateTimeField()),
            ],
            options={
                "db_table": "unread_scan",
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="notification",
            index=models.Index(
                condition=models.Q(("read", False)),
                fields=["user", "created_at"],
                name="notifications_unread",
            ),
        ),
    ]
