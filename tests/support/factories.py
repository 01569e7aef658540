"""Sample rows. They go through the ORM, so signals and triggers run as they do in the product."""

from decimal import Decimal

import factory
from django.db import transaction

from aroundu.accounts.models import Address, Role, Skill, User
from jobs.models import Job
from jobs.notifications.alerts import ALERTS
from jobs.payments.models import Payment

PASSWORD = "a long sample phrase"
TEL_AVIV = (32.08, 34.78)


class AddressFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Address

    latitude, longitude = TEL_AVIV
    address = "1 Sample Street"
    city = "Tel Aviv"


class ClientFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    role = Role.CLIENT
    email = factory.Sequence(lambda n: f"user{n}@example.com")
    name = factory.LazyAttribute(lambda user: f"Sample {user.role.title()}")
    password = factory.django.Password(PASSWORD)


class WorkerFactory(ClientFactory):
    role = Role.WORKER
    location = factory.SubFactory(AddressFactory)


class StaffFactory(ClientFactory):
    name = "Sample Staff"
    is_staff = True
    is_superuser = True


class JobFactory(factory.django.DjangoModelFactory):
    """Also takes `at=(latitude, longitude)`, `skills=[names]` and `alert=True`."""

    class Meta:
        model = Job

    class Params:
        at = TEL_AVIV

    client = factory.SubFactory(ClientFactory)
    title = "Fix a tap"
    price_amount = Decimal("120.00")
    price_currency = "ILS"
    location = factory.LazyAttribute(
        lambda job: AddressFactory(latitude=job.at[0], longitude=job.at[1])
    )

    @classmethod
    def _create(cls, model_class, skills=(), alert=False, **fields):
        with transaction.atomic():
            job = model_class.objects.create(**fields)
            job.skills.add(*Skill.objects.named(skills))
            if alert:
                ALERTS.add(job_ids=[job.pk])
        return job


def payment_for(hire):
    """Its row alone. `tests.support.cards` makes card hires as users do."""
    terms = {name: getattr(hire, name) for name in ("job", "client", "worker", "currency")}
    return Payment.objects.create(hire=hire, price=hire.amount, commission_percent=10, **terms)
