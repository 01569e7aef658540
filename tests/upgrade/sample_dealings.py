"""Sample hires that end in every way, with their messages, reviews, reports and events."""

from tests.support.stack import wait_until
from tests.upgrade.sample import HERE
from tests.upgrade.visitors import email_of

SWEEP = "from jobs.tasks import sweep_deadlines; sweep_deadlines()"
AT_ONCE = 0.0001  # In hours.
CONFIRM, START, FINISH = ("worker", "confirm"), ("worker", "start"), ("worker", "finish")
COMPLETE = ("client", "complete")


class Dealings:
    def __init__(self, sample, mail, receiver):
        self.sample, self.mail, self.receiver = sample, mail, receiver
        self.site, self.api, self.admin = sample.site, sample.api, sample.admin
        self.bids, self.webhooks = {}, {}

    def make(self):
        self.verify_addresses()
        self.let_the_clock_act()
        self.connect_programs()
        self.hire_again()
        self.dispute()
        self.talk_and_review()
        self.block_and_report()

    def hire(self, title, *steps, worker="worker", **terms):
        job = self.sample.jobs.get(title) or self.sample.post(title, **terms)
        self.bids[title] = self.sample.bid(job, worker, 70 + len(self.bids))
        self.api(terms.get("who", "client"), "POST", f"/bids/{self.bids[title]}/accept")
        for who, step, *body in steps:
            self.api(worker if who == "worker" else who, "POST", f"/jobs/{job}/{step}", *body)
        return job

    def verify_addresses(self):
        for who in ("client", "worker"):
            (message,) = wait_until(lambda who=who: self.mail.mail_to(email_of(who)))
            token = message.get_body("plain").get_content().split()[-1]
            self.api(None, "POST", "/auth/email/verify", {"token": token})

    def let_the_clock_act(self):
        """Before any other hire is confirmed, as the short waits would apply to it too."""
        self.hire("Stalled", CONFIRM)
        self.site.command("shell", "-c", SWEEP, env={"JOB_REMINDER_HOURS": AT_ONCE})
        self.site.command("shell", "-c", SWEEP, env={"JOB_STALLED_HOURS": AT_ONCE})
        self.hire("Reminded", CONFIRM, START)
        self.site.command("shell", "-c", SWEEP, env={"JOB_REMINDER_HOURS": AT_ONCE})
        usual = self.api.http
        waits = dict.fromkeys(["HANDSHAKE_TIMEOUT_HOURS", "AUTO_COMPLETE_HOURS"], AT_ONCE)
        done = self.hire("Completed by the clock", CONFIRM, START)
        self.api.connect(hasty := self.site.stack.web(env=waits))
        self.api("worker", "POST", f"/jobs/{done}/finish")
        silent = self.hire("Timed out")
        self.api.http = usual
        hasty.stop()
        wait_until(lambda: self.status(done) == "COMPLETED")
        wait_until(lambda: self.status(silent) == "OPEN_FOR_BIDS")

    def status(self, job):
        return self.api("client", "GET", f"/jobs/{job}")["status"]

    def connect_programs(self):
        for who, owner in [("key", ["--client", email_of("client")]), ("operator", ["--operator"])]:
            key = self.site.command("api_key", "create", "--name", f"Sample {who}", *owner)
            self.api.tokens[who] = {"access": key.split()[-1]}
        for who, types in [("key", ["job.posted"]), ("operator", ["job.completed"])]:
            body = {"url": self.receiver.url, "types": types}
            self.webhooks[who] = self.api(who, "POST", "/webhooks", body)
        self.api("client", "POST", "/webhooks", {"url": self.receiver.url, "active": False})
        put = self.api("key", "PUT", "/jobs/external/order-1", self.sample.terms("Put"))
        self.sample.jobs["Put"] = put["id"]
        self.api("rival", "POST", "/saved-searches", HERE | {"radius": 5, "search": "dinar"})

    def hire_again(self):
        self.hire("Finished", CONFIRM, START, FINISH)
        self.hire("Hired twice", CONFIRM, START, ("worker", "cancel", {"reason": "Sample: ill"}))
        self.hire("Hired twice", CONFIRM, START, FINISH, COMPLETE, worker="rival")
        self.hire("Unaccepted")
        self.api("client", "POST", f"/bids/{self.bids['Unaccepted']}/unaccept")
        self.api("client", "POST", f"/bids/{self.bids['Unaccepted']}/reject")
        self.hire("Called off", CONFIRM, ("client", "cancel", {"reason": "Sample: sold"}))
        self.hire("Hired a deleted worker", CONFIRM, START, COMPLETE, worker="deleted-worker")
        self.hire("Hired a suspended worker", CONFIRM, worker="suspended-worker")
        self.hire("Hired by a deleted client", CONFIRM, who="deleted-client")

    def dispute(self):
        complaint = {"reason": "Sample: the tap still drips"}
        self.hire("Disputed", CONFIRM, START, FINISH, ("client", "dispute", complaint))
        for verdict in ("complete", "cancel", "reopen", "resume"):
            job = self.hire(f"Verdict: {verdict}", CONFIRM, ("worker", "dispute", complaint))
            self.admin.post(f"jobs/dispute/{job}/act/{verdict}/", confirmed=1, reason="Sample")

    def talk_and_review(self):
        for title in ("Disputed", "Finished"):
            for who in ("worker", "client", "worker"):
                text = {"text": f"Sample words from the {who} <b>שלום</b>"}
                self.message = self.api(who, "POST", f"/bids/{self.bids[title]}/messages", text)
        self.api("client", "POST", f"/bids/{self.bids['Disputed']}/messages/read")
        ending = (CONFIRM, START, COMPLETE)
        for title, authors, hidden in [
            ("Reviewed", ["client", "worker"], False),
            ("Reviewed, hidden", ["client", "worker"], True),
            ("Half reviewed", ["client"], False),
        ]:
            job = self.hire(title, *ending, hideExactLocation=hidden)
            for rating, who in enumerate(authors, 3 + hidden):
                review = {"rating": rating, "text": f"Sample review by the {who}"}
                self.api(who, "POST", f"/jobs/{job}/reviews", review)

    def block_and_report(self):
        hidden = self.sample.post("Blocked, hidden", "waiting", hideExactLocation=True)
        self.api("watcher", "POST", "/me/blocks", {"jobId": hidden})
        self.api("forgetful", "POST", "/me/blocks", {"userId": self.sample.users["rival"]})
        for who, about in [
            ("client", {"messageId": self.message["id"]}),
            ("rival", {"jobId": hidden}),
        ]:
            self.api(who, "POST", "/reports", about | {"reason": "Sample report"})
