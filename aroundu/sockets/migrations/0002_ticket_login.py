from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("sockets", "0001_initial")]

    operations = [
        migrations.AlterField("ticket", "token_version", models.BigIntegerField()),
        migrations.AddField("ticket", "login_id", models.TextField(db_default="")),
    ]
