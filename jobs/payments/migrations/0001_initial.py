import uuid
from decimal import Decimal
from pathlib import Path

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import aroundu.core.money
import jobs.payments.models.payment

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("jobs", "0023_hires"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Payment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "reference",
                    models.CharField(
                        default=jobs.payments.models.payment.new_reference,
                        help_text="Stripe's transfer group.",
                        max_length=40,
                        unique=True,
                    ),
                ),
                ("currency", models.CharField(max_length=3)),
                ("commission_percent", models.DecimalField(decimal_places=2, max_digits=4)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "price",
                    aroundu.core.money.AmountField(
                        decimal_places=4,
                        help_text="What the client pays in the end, as the hire stands.",
                        max_digits=14,
                    ),
                ),
                (
                    "split_price",
                    aroundu.core.money.AmountField(
                        blank=True,
                        decimal_places=4,
                        help_text="If staff have decided it.",
                        max_digits=14,
                        null=True,
                    ),
                ),
                ("is_final", models.BooleanField(default=False, help_text="The hire has ended.")),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("pay_by", models.DateTimeField(blank=True, null=True)),
                (
                    "asked_at",
                    models.DateTimeField(blank=True, help_text="For what is now due.", null=True),
                ),
                (
                    "check_at",
                    models.DateTimeField(
                        blank=True, help_text="When to ask Stripe again.", null=True
                    ),
                ),
                (
                    "paid",
                    aroundu.core.money.AmountField(
                        decimal_places=4,
                        default=Decimal("0"),
                        editable=False,
                        help_text="With tips.",
                        max_digits=14,
                    ),
                ),
                (
                    "refunded",
                    aroundu.core.money.AmountField(
                        decimal_places=4, default=Decimal("0"), editable=False, max_digits=14
                    ),
                ),
                (
                    "charged_back",
                    aroundu.core.money.AmountField(
                        decimal_places=4, default=Decimal("0"), editable=False, max_digits=14
                    ),
                ),
                (
                    "paid_out",
                    aroundu.core.money.AmountField(
                        decimal_places=4, default=Decimal("0"), editable=False, max_digits=14
                    ),
                ),
                (
                    "commission",
                    aroundu.core.money.AmountField(
                        decimal_places=4, default=Decimal("0"), editable=False, max_digits=14
                    ),
                ),
                (
                    "tips",
                    aroundu.core.money.AmountField(
                        decimal_places=4,
                        default=Decimal("0"),
                        editable=False,
                        help_text="Less those that went back to the client.",
                        max_digits=14,
                    ),
                ),
                (
                    "client",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "hire",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="payment",
                        to="jobs.hire",
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="payments",
                        to="jobs.job",
                    ),
                ),
                (
                    "worker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "payments",
                "default_permissions": ("view", "change"),
            },
        ),
        migrations.CreateModel(
            name="Incident",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("CHARGEBACK", "Chargeback"),
                            ("REFUND_FAILED", "A refund failed"),
                            ("REFUND_WAITING", "A refund waits for funds"),
                            ("TRANSFER_REVERSED", "A transfer was reversed"),
                            ("REFUSED", "Stripe refused a call"),
                            ("UNANSWERED", "A call has no known outcome"),
                            ("NOT_AT_STRIPE", "The ledger has what Stripe lacks"),
                            ("NOT_IN_LEDGER", "A charge belongs to no hire"),
                            ("OVERPAID", "The worker has had too much"),
                            ("CANNOT_BE_PAID", "The worker cannot be paid"),
                            ("PAYOUT_FAILED", "A payout to a bank failed"),
                            ("UNPAID", "Work was done and is not paid for"),
                            ("HELD_LONG", "Money has been held for long"),
                            ("NO_KEY", "STRIPE_SECRET_KEY is not set"),
                        ],
                        max_length=17,
                    ),
                ),
                (
                    "subject",
                    models.TextField(help_text="What to search for in Stripe's dashboard."),
                ),
                ("detail", models.TextField(blank=True, default="")),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "cleared_at",
                    models.DateTimeField(blank=True, help_text="Its cause went away.", null=True),
                ),
                ("handled_at", models.DateTimeField(blank=True, null=True)),
                (
                    "payment",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="incidents",
                        to="payments.payment",
                    ),
                ),
            ],
            options={
                "db_table": "payment_incidents",
                "default_permissions": ("view", "change"),
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("paid", "Paid"),
                            ("refunded", "Refunded"),
                            ("charged_back", "Charged Back"),
                            ("paid_out", "Paid Out"),
                            ("commission", "Commission"),
                        ],
                        max_length=12,
                    ),
                ),
                ("amount", aroundu.core.money.AmountField(decimal_places=4, max_digits=14)),
                (
                    "charge_id",
                    models.TextField(db_index=True, help_text="The charge whose money this is."),
                ),
                ("is_tip", models.BooleanField()),
                (
                    "stripe_id",
                    models.TextField(help_text="Stripe's charge, refund, dispute or transfer."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "payment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="payments.payment",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "db_table": "ledger",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Call",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("CHECKOUT", "Checkout"),
                            ("TIP", "Tip"),
                            ("REFUND", "Refund"),
                            ("TRANSFER", "Transfer"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "key",
                    models.UUIDField(
                        default=uuid.uuid4, help_text="Its idempotency key.", unique=True
                    ),
                ),
                ("amount", aroundu.core.money.AmountField(decimal_places=4, max_digits=14)),
                ("charge_id", models.TextField(blank=True, default="")),
                (
                    "destination",
                    models.TextField(blank=True, default="", help_text="Of a transfer."),
                ),
                ("stripe_id", models.TextField(blank=True, default="", help_text="What it made.")),
                ("refusal", models.TextField(blank=True, default="")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "payment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="calls",
                        to="payments.payment",
                    ),
                ),
            ],
            options={
                "db_table": "stripe_calls",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PayoutAccount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.UUIDField(
                        default=uuid.uuid4, help_text="The idempotency key that creates it."
                    ),
                ),
                ("stripe_id", models.TextField(blank=True, db_index=True, default="")),
                ("can_be_paid", models.BooleanField(default=False)),
                (
                    "onboarded_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When they last began to."
                    ),
                ),
                (
                    "check_at",
                    models.DateTimeField(
                        blank=True, help_text="When to ask Stripe again.", null=True
                    ),
                ),
                (
                    "worker",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="payout_account",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "payout_accounts",
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="payment",
            index=models.Index(fields=["client", "-id"], name="payments_of_client"),
        ),
        migrations.AddIndex(
            model_name="payment",
            index=models.Index(fields=["worker", "-id"], name="payments_of_worker"),
        ),
        migrations.AddIndex(
            model_name="payment",
            index=models.Index(
                condition=models.Q(("check_at__isnull", False)),
                fields=["check_at"],
                name="payments_to_check",
            ),
        ),
        migrations.AddConstraint(
            model_name="payment",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("commission__range", (0, models.F("paid"))),
                    ("paid_out__gte", 0),
                    ("refunded__range", (0, models.F("paid"))),
                ),
                name="no_more_leaves_than_was_paid",
            ),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(
                condition=models.Q(("cleared_at", None), ("handled_at", None)),
                fields=["-id"],
                name="open_incidents",
            ),
        ),
        migrations.AddConstraint(
            model_name="incident",
            constraint=models.UniqueConstraint(
                condition=models.Q(("cleared_at", None)),
                fields=("kind", "subject"),
                name="one_incident_for_a_cause",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "paid")),
                fields=("stripe_id",),
                name="a_charge_is_entered_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ["paid", "refunded", "charged_back", "paid_out", "commission"])
                ),
                name="entry_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="call",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at", None)),
                fields=("payment", "kind"),
                name="one_unfinished_call_of_a_kind",
            ),
        ),
        migrations.AddIndex(
            model_name="payoutaccount",
            index=models.Index(
                condition=models.Q(("check_at__isnull", False)),
                fields=["check_at"],
                name="accounts_to_check",
            ),
        ),
        migrations.RunSQL(
            [(SQL / "ledger.sql").read_text()],
            "DROP FUNCTION refuse_to_rewrite_money, add_to_balances CASCADE",
        ),
    ]
