from django.db import migrations

import aroundu.core.money


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0008_plans_that_scale"),
    ]

    operations = [
        migrations.AlterField(
            model_name="bid",
            name="price_amount",
            field=aroundu.core.money.AmountField(decimal_places=4, max_digits=14),
        ),
        migrations.AlterField(
            model_name="feedjob",
            name="price_amount",
            field=aroundu.core.money.AmountField(decimal_places=4, max_digits=14),
        ),
        migrations.AlterField(
            model_name="feedskill",
            name="price_amount",
            field=aroundu.core.money.AmountField(decimal_places=4, max_digits=14),
        ),
        migrations.AlterField(
            model_name="job",
            name="agreed_amount",
            field=aroundu.core.money.AmountField(
                blank=True,
                decimal_places=4,
                help_text="Set on confirming.",
                max_digits=14,
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="job",
            name="price_amount",
            field=aroundu.core.money.AmountField(decimal_places=4, max_digits=14),
        ),
        migrations.AlterField(
            model_name="jobevent",
            name="price_amount",
            field=aroundu.core.money.AmountField(
                blank=True, decimal_places=4, max_digits=14, null=True
            ),
        ),
    ]
