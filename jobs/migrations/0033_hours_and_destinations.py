"""Jobs gain hours and a destination, and a price of zero means open to offers."""

from decimal import Decimal
from pathlib import Path

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import aroundu.core.money

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0012_skill_trades"),
        ("jobs", "0032_profile_figures"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="job",
            name="job_price",
        ),
        migrations.AddField(
            model_name="feedjob",
            name="destination_city",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="feedjob",
            name="destination_latitude",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="feedjob",
            name="destination_longitude",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="feedjob",
            name="hours",
            field=aroundu.core.money.AmountField(decimal_places=4, max_digits=14, null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="destination",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="accounts.address",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="hidden_destination_latitude",
            field=models.FloatField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="hidden_destination_longitude",
            field=models.FloatField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="hours",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                help_text="If it is paid by the hour. Its price and its bids are for this many.",
                max_digits=6,
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="job",
            name="price_amount",
            field=aroundu.core.money.AmountField(
                decimal_places=4, help_text="Zero if the job is open to offers.", max_digits=14
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("destination__isnull", False)),
                fields=["destination"],
                name="jobs_by_destination",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("price_amount__gte", 0),
                    ("price_amount__lt", 10000000000),
                    ("price_currency__regex", "^[A-Z]{3}$"),
                ),
                name="job_price",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("hide_exact_location", False),
                    ("destination", None),
                    models.Q(
                        ("hidden_destination_latitude__isnull", False),
                        ("hidden_destination_latitude__range", (-90, 90)),
                        ("hidden_destination_longitude__isnull", False),
                        ("hidden_destination_longitude__range", (-180, 180)),
                    ),
                    _connector="OR",
                ),
                name="hidden_destination_has_a_point_to_show",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("hours__range", (Decimal("0.25"), Decimal("1000")))),
                name="job_hours",
            ),
        ),
        migrations.RunSQL([(SQL / "project_jobs_with_trips.sql").read_text()]),
    ]
