from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sockets", "0002_ticket_login"),
    ]

    operations = [
        migrations.AddField(
            model_name="ticket",
            name="api_version",
            field=models.SmallIntegerField(db_default=1),
        ),
    ]
