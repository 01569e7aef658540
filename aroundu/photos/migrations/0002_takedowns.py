from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("photos", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="photo",
            options={"default_permissions": ("view", "change")},
        ),
        migrations.AddField(
            model_name="photo",
            name="is_taken_down",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Only its owner's and staff's links work.",
            ),
        ),
    ]
