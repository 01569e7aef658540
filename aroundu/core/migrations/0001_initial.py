from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="RateCounter",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.IntegerField()),
                ("resets_at", models.DateTimeField()),
            ],
            options={
                "db_table": "rate_counters",
            },
        ),
    ]
