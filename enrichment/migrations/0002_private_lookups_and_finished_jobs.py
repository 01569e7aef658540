import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("enrichment", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CatalogChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
            options={
                "db_table": "catalog_changes",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="linkrequest",
            name="deferred_place",
            field=models.JSONField(
                blank=True,
                help_text="Its job's place, until the sweep has asked for it.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="linkrequest",
            name="finished",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Its job is over. Set by a trigger on jobs.",
            ),
        ),
        migrations.AddField(
            model_name="linkrequest",
            name="last_answer",
            field=models.JSONField(
                blank=True, help_text="What its finished job shows, in place of lookups.", null=True
            ),
        ),
        migrations.AddField(
            model_name="linkrequest",
            name="private",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Its job is hidden, so its lookups are private.",
            ),
        ),
        migrations.AddField(
            model_name="lookup",
            name="asker",
            field=models.ForeignKey(
                editable=False,
                help_text="Who asked first, so that deleting their account can erase it.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="lookup",
            name="private",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A hidden job's: only its asker shares it.",
            ),
        ),
        migrations.AddIndex(
            model_name="linkrequest",
            index=models.Index(
                condition=models.Q(
                    ("deferred_place__isnull", False), ("finished", False), ("kept", True)
                ),
                fields=["created_at"],
                name="link_requests_to_start",
            ),
        ),
        migrations.AddIndex(
            model_name="linkrequest",
            index=models.Index(
                condition=models.Q(("finished", True), ("last_answer__isnull", True)),
                fields=["id"],
                name="link_requests_to_let_go",
            ),
        ),
    ]
