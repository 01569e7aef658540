from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0021_plans_for_one_town"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="revision",
            field=models.PositiveIntegerField(
                db_default=1,
                default=1,
                help_text="Rises with each change of its terms, and each step.",
            ),
        ),
    ]
