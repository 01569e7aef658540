"""Sample data of every kind, made through a release's own API, admin and commands."""

import re
from datetime import UTC, datetime

from tests.support.stack import wait_until
from tests.upgrade.visitors import PASSWORD, email_of

CLIENTS = ["client", "suspended-client", "deleted-client", "forgetful", "waiting"]
WORKERS = ["worker", "rival", "watcher", "suspended-worker", "deleted-worker", "reinstated"]
HERE = {"latitude": 32.08, "longitude": 34.78}
DECIDED = {"confirmed": 1, "ground": "SPAM", "sentence": "Sample sentence"}
SKILLS = ["ΚΗΠΟΥΡΟΣ", "Straße", "İnşaat", "inşaat", "ניקיון", "plumbing"]
VENUE = "https://wolt.com/en/isr/tel-aviv/restaurant/"
FILES = {
    "import_wolt_venues": "name,url,city\n"
    + "".join(
        f"{name},{VENUE}{name.lower().replace(' ', '-')},Tel Aviv\n"
        for name in ("Olive Oven", "Quince Bakery", "Saffron Noodles")
    ),
    "import_places": "place_id,name,city,address,latitude,longitude\n"
    "olive,Olive Oven,Tel Aviv,3 Sample Street,32.07,34.77\n"
    "nowhere,Unlisted Kiosk,Tel Aviv,,,\npinned,Pinned Diner,Tel Aviv,,,\n",
    "import_jobs": "external_id,title,latitude,longitude,skills,price,currency,city\n"
    "a1,Imported: paint a wall,32.09,34.79,painting|plumbing,120.50,ILS,Tel Aviv\n"
    "a2,Imported: работа в саду,32.06,34.77,gardening,99,EUR,Tel Aviv\n",
}


def money(amount, currency="ILS"):
    return {"amount": f"{amount}.00", "currency": currency}


def place(place_id, name):
    return {"placeId": place_id, "name": name, "city": "Tel Aviv"}


class Sample:
    def __init__(self, site, api, admin):
        self.site, self.api, self.admin = site, api, admin
        self.users, self.jobs, self.requests, self.forms = {}, {}, [], []

    def make(self, dealings):
        self.make_users()
        self.import_files()
        dealings.make()
        self.post_open_jobs()
        self.hire()
        self.ask_for_links()
        self.close_accounts()
        self.edit_schedules()

    def make_users(self):
        api = self.api
        for who in CLIENTS + WORKERS:
            role = "CLIENT" if who in CLIENTS else "WORKER"
            body = {"email": email_of(who), "password": PASSWORD, "role": role}
            body |= {"name": f"Sample {who} שלום", "phone": f"+972 3 555 01{len(self.users):02}"}
            self.users[who] = api(None, "POST", "/auth/register", body)["id"]
            api.tokens[who] = api.log_in(who)
        home = HERE | {"address": "2 Sample Street", "city": "Tel Aviv"}
        api("worker", "PATCH", "/me", {"location": home, "skills": SKILLS})
        api("rival", "PATCH", "/me", {"skills": ["plumbing"]})
        self.skills = {
            each["name"]: each["id"] for each in api("rival", "GET", "/skills")["results"]
        }
        plumbing = [self.skills["plumbing"]]
        api("watcher", "POST", "/saved-searches", HERE | {"radius": 10})
        api("rival", "POST", "/saved-searches", HERE | {"radius": 2.5, "skillIds": plumbing})

    def import_files(self):
        for command, text in FILES.items():
            path = self.site.postgres.data / f"{command}.csv"
            path.write_text(text)
            owner = ["--client", email_of("client")] if command == "import_jobs" else []
            self.site.command(command, path, *owner)
        for job in self.api("client", "GET", "/jobs")["results"]:
            self.jobs[job["title"]] = job["id"]

    def terms(self, title, **changes):
        step = len(self.jobs) / 1000
        location = {"latitude": 32.08 + step, "longitude": 34.78 - step / 2}
        return {
            "title": title,
            "description": "Sample: two lines,\nwith \\ 'quotes' and <b>markup</b> 🔧",
            "price": money(100 + 10 * (len(self.jobs) % 7)),
            "skills": ["plumbing"],
            "location": location | {"address": "1 Sample Street", "city": "תל אביב"},
        } | changes

    def post(self, title, who="client", api=None, **changes):
        job = (api or self.api)(who, "POST", "/jobs", self.terms(title, **changes))
        self.jobs[title] = job["id"]
        return job["id"]

    def bid(self, job, who, amount=90):
        offer = {"price": money(amount), "message": f"Sample offer from {who}"}
        return self.api(who, "POST", f"/jobs/{job}/bids", offer)["id"]

    def post_open_jobs(self):
        for skill in SKILLS[:5]:
            self.post(f"Wanted: {skill}", skills=[skill])
        self.post("Dinars", price=money(12, "KWD"), urgency="SUPER_URGENT")
        self.post("Yen", price=money(5000, "JPY"), startsAt="2026-06-01T08:00:00Z")
        self.post("At a place", place=place("olive", "Olive Oven"), urgency="URGENT")
        hidden = self.post("Hidden", hideExactLocation=True, place=place("q", "Quince Bakery"))
        self.bid(hidden, "worker")
        edited = self.post("Edited")
        self.api("rival", "PATCH", f"/bids/{self.bid(edited, 'rival')}", {"price": money(85)})
        self.api("worker", "POST", f"/bids/{self.bid(edited, 'worker')}/withdraw")
        self.api("client", "PATCH", f"/jobs/{edited}", {"price": money(300)})
        self.admin.submit(f"jobs/job/{edited}/change/", title="Edited by staff")
        keyed = self.terms("Posted with a key", startsAt="2026-06-01T08:00:00+02:00")
        self.keyed = ["client", "POST", "/jobs", keyed, {"Idempotency-Key": "sample-key"}]
        self.jobs[keyed["title"]] = self.api(*self.keyed)["id"]

    def hire(self):
        confirm, start = ("worker", "confirm"), ("worker", "start")
        for title, steps in {
            "Awaiting": [],
            "Ready": [confirm],
            "In progress": [confirm, start],
            "Completed": [confirm, start, ("client", "complete")],
            "Cancelled": [confirm, ("client", "cancel")],
            "Declined": [("worker", "decline")],
            "Left": [confirm, ("worker", "cancel")],
        }.items():
            job = self.post(title, hideExactLocation=title == "Ready")
            self.bid(job, "rival", 95)
            self.api("client", "POST", f"/bids/{self.bid(job, 'worker')}/accept")
            for who, step in steps:
                self.api(who, "POST", f"/jobs/{job}/{step}")
        self.admin.post(f"jobs/job/{self.post('Cancelled by staff')}/act/cancel/", **DECIDED)
        deleted = self.post("Deleted")
        self.bid(deleted, "rival")
        self.api("client", "DELETE", f"/jobs/{deleted}")
        soon = datetime.fromtimestamp(self.site.now() + 4, UTC).isoformat()
        expired = self.post("Expired", startsAt=soon)
        self.bid(expired, "rival")
        wait_until(lambda: self.api("client", "GET", f"/jobs/{expired}")["status"] == "EXPIRED")
        newest = self.api("client", "GET", "/notifications?size=3")["results"]
        self.api("client", "POST", "/notifications/read", {"ids": [each["id"] for each in newest]})

    def ask(self, *places):
        request = self.api("worker", "POST", "/places/lookup", {"places": places})["requestId"]
        self.requests.append(request)
        return request

    def ask_for_links(self):
        self.admin.submit(
            "enrichment/pin/add/", provider="wolt", place_id="pinned", url=VENUE + "x"
        )
        self.admin.submit("enrichment/pin/add/", provider="wolt", place_id="no-link", url="")
        self.forms += ["enrichment/pin/1/change/", "enrichment/pin/2/change/"]
        self.ask(place("nowhere", "Unlisted Kiosk"), place("pinned", "Pinned Diner"))
        self.ask(place("no-link", "Olive Oven"), place("own", "Quince Bakery"))
        self.requests.append(self.api("worker", "POST", "/search", {"query": "olive"})["requestId"])

    def close_accounts(self):
        for who in ("suspended-client", "deleted-client"):
            self.bid(self.post(f"Of a {who}", who), "worker")
        for who in ("suspended-worker", "deleted-worker"):
            self.bid(self.jobs["Edited"], who)
        for who in ("suspended-client", "suspended-worker", "reinstated"):
            self.admin.post(f"accounts/user/{self.users[who]}/act/suspend/", **DECIDED)
        self.admin.post(f"accounts/user/{self.users['reinstated']}/act/reinstate/", confirmed=1)
        for who in ("deleted-client", "deleted-worker"):
            self.api(who, "DELETE", "/me")

    def edit_schedules(self):
        def page_of(name):
            listed = self.admin.page(f"django_celery_beat/periodictask/?q={name}")
            return re.search(r"django_celery_beat/periodictask/\d+/change/", listed)[0]

        disabled, nightly = page_of("idempotency"), page_of("Reconcile")
        self.admin.submit(disabled, enabled=None)
        crontab = (
            f"django_celery_beat/crontabschedule/{self.admin.form(nightly)['crontab']}/change/"
        )
        self.admin.submit(crontab, hour="4", minute="30")
        self.forms += [disabled, nightly, crontab]
