from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_versions")]

    operations = [
        migrations.AddIndex(
            "user",
            models.Index(name="users_inactive", fields=["id"], condition=models.Q(is_active=False)),
        ),
        migrations.AddIndex(
            "user",
            models.Index(name="users_staff", fields=["id"], condition=models.Q(is_staff=True)),
        ),
    ]
