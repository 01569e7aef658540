from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0005_without_accents"),
        ("accounts", "0008_verified_emails"),
    ]

    operations = [
        migrations.AddField(
            model_name="skill",
            name="folded",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Func(
                    models.Func("name", function="fold_case"), function="without_accents"
                ),
                output_field=models.TextField(),
            ),
        ),
    ]
