from datetime import timedelta

from django.utils import timezone

from aroundu.accounts.models import User
from jobs.notifications import inbox
from tests.support.factories import ClientFactory, JobFactory


def verify(*callers):
    users = User.objects.filter(pk__in=[caller.user.pk for caller in callers])
    users.update(email_verified_at=timezone.now() - timedelta(milliseconds=1))


def reader():
    """A verified user."""
    return ClientFactory(email_verified_at=timezone.now() - timedelta(seconds=1))


def notify(user, job=None, kind="BID_PLACED"):
    job = job or JobFactory()
    inbox.send([(user.pk, job.pk, kind)])
    return job


def texts(smtp, user):
    return [
        message.get_body("plain").get_content().replace("\r\n", "\n")
        for message in smtp.mail_to(user.email)
    ]
