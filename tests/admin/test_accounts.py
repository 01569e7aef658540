from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.db import connection
from django.db.models.signals import pre_save

from aroundu.accounts.admin import user_search
from aroundu.accounts.models import Skill, User
from jobs.models import Job
from tests.admin.support import JOBS, SKILLS, USERS, staff_who_may
from tests.support.api import ok
from tests.support.factories import PASSWORD, ClientFactory, JobFactory, StaffFactory

NEW = "another long sample phrase"
TWICE = {"password1": NEW, "password2": NEW}


def log_in(client, email, password):
    return client.post("/admin/login/", {"username": email, "password": password})


def test_suspending_ends_tokens_and_jobs_and_reinstating_lets_the_user_back(
    staff, owner, anonymous
):
    JobFactory(client=owner.user)

    assert staff.act(USERS, "suspend", owner.user) == ["Suspended 1 user."]
    assert owner.get("/me").status_code == 401
    assert Job.objects.get().status == "CANCELLED"
    assert staff.listed(USERS, standing="suspended") == [owner.user]

    assert staff.act(USERS, "reinstate", owner.user) == ["Reinstated 1 user."]
    ok(anonymous.post("/auth/token", {"email": owner.user.email, "password": PASSWORD}))


def test_a_deleted_account_cannot_be_reinstated_or_given_a_password(staff, owner):
    ok(owner.delete("/me"), 204)
    [message] = staff.act(USERS, "reinstate", owner.user)
    assert message.endswith("A deleted account cannot be reinstated.")
    assert staff.post(f"{USERS}{owner.user.pk}/password/", TWICE).status_code == 403


def test_a_deleted_account_leaves_no_email_or_title_in_the_admins_log(staff, owner):
    other = ClientFactory()
    staff.act(JOBS, "cancel", JobFactory(client=owner.user))
    staff.act(USERS, "suspend", other)
    url = f"{USERS}{owner.user.pk}/change/"
    staff.post(url, staff.form_at(url) | {"name": "Renamed"})
    ok(owner.delete("/me"), 204)
    logged = set(LogEntry.objects.values_list("object_repr", flat=True))
    assert logged == {"Deleted job", "Deleted user", other.email}


def test_erasing_asks_first_and_leaves_no_email_even_in_the_log(staff, owner):
    job, erase = JobFactory(client=owner.user), f"{USERS}{owner.user.pk}/act/erase/"
    assert erase in staff.get(f"{USERS}{owner.user.pk}/change/").text
    assert "cannot be undone" in staff.post(erase).text
    ok(owner.get("/me"))
    assert staff.act(USERS, "erase", owner.user) == ["Erased 1 user."]
    job.refresh_from_db()
    assert (job.status, job.location.address, job.client.name) == ("CANCELLED", "", "Deleted user")
    assert LogEntry.objects.get().object_repr == job.client.email != owner.user.email
    assert "already deleted" in staff.act(USERS, "erase", owner.user)[0]


def test_erasing_takes_its_own_permission_and_spares_oneself_and_colleagues(staff, owner):
    erase = f"{USERS}{owner.user.pk}/act/erase/"
    assert staff_who_may("change_user").post(erase, {"confirmed": "1"}).status_code == 403
    support = staff_who_may("change_user", "delete_user")
    support.act(USERS, "erase", support.user, staff.user, owner.user)
    assert list(User.objects.exclude(deleted_at=None)) == [owner.user]


def test_changing_ones_own_password_undoes_nothing_that_happened_meanwhile(staff):
    def demote(**_):
        User.objects.update(is_superuser=False, name="Sample Demoted")

    pre_save.connect(demote, sender=User)
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    page = staff.post("/admin/password_change/", form, follow=True)
    pre_save.disconnect(demote, sender=User)
    user = User.objects.get()
    assert "Your password was changed" in page.text
    assert (user.check_password(NEW), user.is_superuser, user.name) == (
        True,
        False,
        "Sample Demoted",
    )


def test_nobody_can_suspend_themselves(staff):
    [message] = staff.act(USERS, "suspend", staff.user)
    assert "your own account" in message


def test_users_are_found_by_id_or_the_start_of_their_email(staff):
    user = ClientFactory(email="sample.client@example.com")
    assert staff.listed(USERS, q="Sample.C") == staff.listed(USERS, q=user.pk) == [user]
    assert staff.listed(USERS, q="%") == []


def test_new_staff_can_be_given_a_group_and_log_in(staff, client):
    staff.post(f"{USERS}add/", {"email": "New@Example.com", "name": "Sample Staff", **TWICE})
    user, group = User.objects.get(email="new@example.com"), Group.objects.create(name="Support")
    url = f"{USERS}{user.pk}/change/"
    staff.post(url, staff.form_at(url) | {"groups": [group.pk], "name": "Renamed"})

    assert log_in(client, "NEW@example.com", NEW).status_code == 302
    user.refresh_from_db()
    assert (user.name, user.groups.get(), user.is_superuser) == ("Renamed", group, False)


def test_a_taken_email_and_a_weak_password_are_refused(staff):
    form = {"email": staff.user.email.upper(), "name": "A", "password1": "1", "password2": "1"}
    errors = staff.post(f"{USERS}add/", form).context["adminform"].form.errors
    assert set(errors) == {"email", "password2"}


def test_setting_a_password_ends_the_users_tokens(owner, anonymous):
    support = staff_who_may("change_user")
    assert support.post(f"{USERS}{owner.user.pk}/password/", TWICE).status_code == 302
    assert owner.get("/me").status_code == 401
    ok(anonymous.post("/auth/token", {"email": owner.user.email, "password": NEW}))


def test_only_a_superuser_can_grant_access_or_touch_other_staff(db):
    support, boss, user = staff_who_may("change_user"), StaffFactory(), ClientFactory()

    for target in (support.user, user):
        grab = {"name": "Renamed", "is_staff": "on", "is_superuser": "on"}
        assert support.post(f"{USERS}{target.pk}/change/", grab).status_code == 302
    assert support.post(f"{USERS}{boss.pk}/password/", TWICE).status_code == 403
    assert "Only a superuser" in support.act(USERS, "suspend", boss)[-1]

    assert list(User.objects.filter(is_superuser=True, is_active=True)) == [boss]
    assert not User.objects.get(pk=user.pk).is_staff


def test_the_admin_login_shares_the_apis_limit_even_without_redis(
    redis_server, client, anonymous, settings
):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "login": 2}
    email = StaffFactory().email
    redis_server.kill()

    assert anonymous.post("/auth/token", {"email": email, "password": "no"}).status_code == 401
    assert log_in(client, email.upper(), "no").status_code == 200
    refused = log_in(client, email, PASSWORD)

    assert refused.status_code == 429
    assert "Try again in" in refused.text
    assert client.get("/admin/").status_code == 302


def test_guessing_the_old_password_is_limited_too(staff, settings):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "login": 1}
    form = {"new_password1": NEW, "new_password2": NEW}
    staff.post("/admin/password_change/", form | {"old_password": "no"})
    page = staff.post("/admin/password_change/", form | {"old_password": PASSWORD}, follow=True)
    assert "Try again in" in page.text
    assert User.objects.get().check_password(PASSWORD)


def test_a_renamed_skill_shows_in_the_feed_and_bad_names_are_refused(staff, worker):
    JobFactory(skills=["plumming", "tiling"])
    url = f"{SKILLS}{Skill.objects.get(name='plumming').pk}/change/"

    for bad in (" TILING ", "ß" * 51, " "):
        assert "name" in staff.post(url, {"name": bad}).context["adminform"].form.errors
    staff.post(url, {"name": "Plumbing"})

    [job] = ok(worker.get("/worker/feed"))["results"]
    assert {skill["name"] for skill in job["skills"]} == {"plumbing", "tiling"}


def test_users_are_found_by_the_start_of_words_in_their_name(staff):
    names = ["Sample O'Brien-Levy", "דוגמה כהן", "Пример Иванов"]
    latin, hebrew, russian = (ClientFactory(name=name) for name in names)
    for typed, user in [
        ("levy SAMP", latin),
        ("O'Brien", latin),
        ("כהן", hebrew),
        ("иван", russian),
    ]:
        assert staff.listed(USERS, q=typed) == [user]
    for typed in ("\\", "'", "a:* | !b", "levy nobody"):
        assert "Nothing matches" in staff.get(USERS, {"q": typed}).text


def test_users_are_found_by_phone_however_it_is_typed_and_by_mail_domain(staff):
    user = ClientFactory(email="sam@xn--bcher-kva.example", phone="+972 (50) 123-4567")
    ClientFactory(email="sam@other.example", phone="050 123 4568")
    phones = ["0501234567", "+972501234567", "\u202a050\u2011123 4567", "٠٥٠١٢٣٤٥٦٧"]
    for typed in [*phones, "tel:00972-50-1234567", "@Bücher.example", "xn--bcher-kva.example"]:
        assert staff.listed(USERS, q=typed) == [user], typed
    assert staff.listed(USERS, q="+") == staff.listed(USERS, q="@example") == []


def test_searches_for_users_read_their_indexes(staff):
    User.objects.bulk_create(
        User(email=f"a@{n}.example", name=f"Sample N{n}", phone=str(n)) for n in range(2000)
    )
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE users")
        for index, query, values in [
            ("users_name_words", user_search.NAMED, ["n1234"]),
            ("users_by_phone", user_search.WITH_PHONE, ["1234"]),
            ("users_by_domain", user_search.AT_DOMAIN, ["7.example"] * 2),
        ]:
            cursor.execute(f"EXPLAIN {query}", values)
            assert index in str(cursor.fetchall())


def test_a_phone_an_email_and_a_password_follow_the_apis_rules(staff):
    def refused(url, form):
        return list(staff.post(url, form).context["adminform"].form.errors)

    user = ClientFactory(phone="stored before")
    url, too_long = f"{USERS}{user.pk}/change/", dict.fromkeys(TWICE, NEW * 6)
    assert refused(url, staff.form_at(url) | {"phone": "call me maybe"}) == ["phone"]
    assert staff.post(url, staff.form_at(url) | {"name": "Renamed"}).status_code == 302

    new = {"email": "ä@example.com", "name": "Sample Staff", **too_long}
    assert refused(f"{USERS}add/", new) == ["email", "password1"]
    assert "password1" in staff.post(f"{USERS}{user.pk}/password/", too_long).context["form"].errors


def test_only_users_whose_standing_changed_are_counted(staff):
    first, second = ClientFactory(is_active=False), ClientFactory()
    assert staff.act(USERS, "reinstate", first, second) == [
        f"{second}: This account is not suspended.",
        "Reinstated 1 user.",
    ]
    staff.act(USERS, "suspend", first)
    assert staff.act(USERS, "suspend", first, second)[-1] == "Suspended 1 user."
