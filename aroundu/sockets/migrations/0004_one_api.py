from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("sockets", "0003_api_version")]

    operations = [migrations.RemoveField(model_name="ticket", name="api_version")]
