import django.contrib.postgres.fields
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0014_photos"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="bio",
            field=models.TextField(blank=True, db_default="", default="", max_length=1000),
        ),
        migrations.AddField(
            model_name="user",
            name="chosen_roles",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=6), editable=False, null=True, size=None
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="listed",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Clients can find them in the list of workers.",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("chosen_roles__contained_by", ["CLIENT", "WORKER"]),
                        ("chosen_roles__len__gt", 0),
                    ),
                    ("chosen_roles", None),
                    _connector="OR",
                ),
                name="user_chose_known_roles",
            ),
        ),
    ]
