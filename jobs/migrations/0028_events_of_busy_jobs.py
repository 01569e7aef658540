from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("jobs", "0027_plainer_feed")]

    operations = [
        migrations.AddIndex("jobevent", index)
        for index in (
            models.Index(name="events_of_job_by_time", fields=["job", "created_at", "id"]),
            models.Index(
                name="events_that_settle_a_price",
                fields=["job", "id"],
                condition=models.Q(action="CONFIRMED") | models.Q(status="OPEN_FOR_BIDS"),
            ),
            models.Index(
                name="external_ids_of_deleted", fields=["job"], condition=~models.Q(external_id="")
            ),
        )
    ]
