from django.db import migrations

import aroundu.core.money


class Migration(migrations.Migration):
    dependencies = [
        ("payments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="payment",
            name="waived_price",
            field=aroundu.core.money.AmountField(
                blank=True,
                decimal_places=4,
                help_text="An agreed price whose last rise was too small to charge.",
                max_digits=14,
                null=True,
            ),
        ),
    ]
