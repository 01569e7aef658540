from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("counted_at", models.DateTimeField()),
                ("figures", models.JSONField()),
            ],
            options={
                "db_table": "figures_snapshot",
                "permissions": [("view_figures", "Can view the site's figures")],
                "default_permissions": (),
            },
        )
    ]
