from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("jobs", "0028_events_of_busy_jobs")]

    operations = [migrations.RenameModel("MailTurn", "MailPace")]
