from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("jobs", "0029_mail_pace")]

    operations = [
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["job", "worker", "-id"], name="bids_of_job_by_worker"),
        )
    ]
