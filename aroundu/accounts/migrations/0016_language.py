from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0015_roles_and_listing")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="language",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
    ]
