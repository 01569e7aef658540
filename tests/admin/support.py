from itertools import chain

from django.contrib.auth.models import Permission
from django.test import Client

from aroundu.core.redis import store
from jobs.geo import index
from tests.support.factories import JobFactory, StaffFactory
from tests.support.staff import log_in_staff

JOBS = "/admin/jobs/job/"
DISPUTES = "/admin/jobs/dispute/"
CONTESTS = "/admin/jobs/contest/"
VERDICTS = "/admin/jobs/case/"
USERS = "/admin/accounts/user/"
SKILLS = "/admin/accounts/skill/"
SYNCS = "/admin/jobs/failedgeosync/"
HEALTH = "/admin/jobs/reconciliation/"
TASKS = "/admin/django_celery_beat/periodictask/"
# What every page that asks needs, including those of decisions.
CONFIRMED = {"confirmed": "1", "ground": "SCAM", "sentence": "Sample: it asks for passports."}


class Staff(Client):
    def __init__(self, user):
        super().__init__()
        self.user = user
        log_in_staff(self, user)

    def listed(self, url, **query):
        return list(self.get(url, query).context["cl"].result_list)

    def act(self, url, action, *rows, **more):
        """Run a list's action, confirming it. Gives the messages shown afterwards."""
        data = {"action": action, "_selected_action": [row.pk for row in rows], **CONFIRMED}
        return said(self.post(url, {**data, **more}, follow=True))

    def form_at(self, url):
        """What a browser would send for the page as it is now."""
        page, data = self.get(url).context, {}
        fields = list(page["adminform"].form)
        for inline in page["inline_admin_formsets"]:
            fields += chain(inline.formset.management_form, *inline.formset)
        for field in fields:
            if (value := field.value()) is not None and value is not False:
                value = value.replace("\n", "\r\n") if isinstance(value, str) else value
                data[field.html_name] = value
        return data


def staff_who_may(*codenames):
    user = StaffFactory(is_superuser=False)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return Staff(user)


def said(response):
    return [str(message) for message in response.context["messages"]]


def job_that_redis_refused(**fields):
    """Redis is left refusing index writes, until `store().delete(index.KEY)`."""
    store().set(index.KEY, "of the wrong type")
    return JobFactory(**fields)
