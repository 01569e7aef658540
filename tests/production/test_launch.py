"""Follows "Launch your site". Docker's containers are plain processes, and TLS is left out."""

import re
import shlex
import subprocess

import httpx
from PIL import Image

from tests.photos.pictures import saved
from tests.production.compose import Compose
from tests.support.api import error, job_body, ok
from tests.support.mail_server import MailServer
from tests.support.stack import CHECKOUT, wait_until
from tests.upgrade.visitors import PASSWORD, Admin

PAGE = (CHECKOUT / "docs" / "launch.md").read_text()
SITE = "https://jobs.example.com"
STAFF = "staff@example.com"
# What `createsuperuser` would ask for at a terminal.
TYPED = {"EMAIL": STAFF, "NAME": "Sample Staff", "PASSWORD": PASSWORD}
BERLIN = (52.52, 13.4)


class FrontProxy(httpx.HTTPTransport):
    """Does what the manual asks of the proxy that holds the certificate."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def handle_request(self, request):
        url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.7"}
        headers = {**request.headers, **forwarded}
        return super().handle_request(
            httpx.Request(request.method, url, headers=headers, content=request.read())
        )


def browser_for(proxy):
    return httpx.Client(
        base_url=SITE, transport=FrontProxy(proxy.port), headers={"Origin": SITE}, timeout=60
    )


def install(stack, folder, relay):
    """Runs the page's commands, and gives the compose file's proxy."""
    write_settings, *rest = re.findall(r"(?sm)^```sh\n(.*?)^```", PAGE)
    subprocess.run(["bash", "-euc", write_settings], cwd=folder, check=True)
    settings = dict(line.split("=", 1) for line in (folder / ".env").read_text().splitlines())
    settings["EMAIL_URL"] = f"smtp://127.0.0.1:{relay.server_address[1]}"
    compose = Compose(stack, folder, **settings, AROUNDU_THROTTLE="true")
    for command in "".join(rest).splitlines():
        match shlex.split(command):
            case ["docker", "compose", "up", *_]:
                web = compose.start("web")
                compose.start("worker")
            case ["docker", "compose", "exec", service, "aroundu", *arguments]:
                env = compose.environment(service)
                if arguments == ["createsuperuser"]:
                    arguments.append("--noinput")
                    env |= {f"DJANGO_SUPERUSER_{name}": value for name, value in TYPED.items()}
                ended = stack.run(*arguments, env=env)
                assert (ended.returncode, ended.stderr) == (0, ""), command
            case _:
                raise AssertionError(f"This test cannot follow: {command}")
    stack.wait_ready()
    return compose.start_proxy(web=[web], sockets=[web])


def make_it_ours(proxy):
    admin = Admin(proxy)
    admin.http = browser_for(proxy)
    admin.log_in(STAFF)
    menu = admin.page("")
    step = PAGE.partition("## 4.")[2].partition("## 5.")[0]
    names = re.findall(r"(?m)^\| \[(.+?)\]", step)
    assert [name for name in names if f">{name}</a>" in menu] == names != []
    admin.submit("site/site/1/change/", name="Sample Site", support_email="help@example.com")
    logo = {"file": saved(Image.effect_noise((900, 900), 80), "PNG")}  # Over the usual 256 KiB.
    form = {"csrfmiddlewaretoken": admin.http.cookies["csrftoken"]}
    assert admin.http.post("/admin/site/site/logo/", data=form, files=logo).is_redirect
    admin.submit("site/text/add/", kind="terms", language="de", body="Ein Beispiel.")
    admin.submit("jobs/screeningrule/add/", text="sample scam")


def sign_up(proxy, relay, role):
    http, email = browser_for(proxy), f"{role.lower()}@example.com"
    http.base_url = f"{SITE}/api/v1"
    login = {"email": email, "password": PASSWORD}
    ok(http.post("/auth/register", json=login | {"name": f"A {role}", "role": role}), 201)
    http.headers["Authorization"] = f"Bearer {ok(http.post('/auth/token', json=login))['access']}"
    ok(http.post("/me/terms", json={"version": ok(http.get("/site"))["terms"]["version"]}))
    if role == "CLIENT":
        assert error(http.post("/jobs", json=job_at(BERLIN)), 403)["code"] == "email_unverified"

    wait_until(lambda: relay.mail_to(email), what=f"mail to {email}")
    [mail] = relay.mail_to(email)
    assert mail["From"] == "Sample Site <no-reply@jobs.example.com>"
    assert "Sample Site" in mail["Subject"]
    text = mail.get_body(["plain"]).get_content()
    token = re.search(rf"{SITE}/#/verify\?token=(\S+)", text)[1]
    assert http.post("/auth/email/verify", json={"token": token}).is_success
    return http


def job_at(position, **changes):
    return job_body(position, price={"amount": "120.00", "currency": "EUR"}, **changes)


def test_an_empty_server_gets_to_a_first_hire(stack, tmp_path):
    with MailServer() as relay:
        proxy = install(stack, tmp_path, relay)
        make_it_ours(proxy)
        client, worker = sign_up(proxy, relay, "CLIENT"), sign_up(proxy, relay, "WORKER")

    visitor = browser_for(proxy)
    site = ok(visitor.get("/api/v1/site"))
    assert (site["languages"], site["currencies"]) == (["de", "en"], ["EUR"])
    assert site["terms"]["url"] == f"{SITE}/terms/1"
    assert visitor.get(site["logoUrl"]).headers["Content-Type"] == "image/png"
    assert "Ein Beispiel." in visitor.get(site["terms"]["url"]).text

    held = ok(client.post("/jobs", json=job_at(BERLIN, title="A sample scam")), 201)
    assert held["moderation"] == "HELD"
    job = ok(client.post("/jobs", json=job_at(BERLIN)), 201)
    here = dict(zip(["latitude", "longitude"], BERLIN, strict=True))
    for feed in (
        visitor.get("/api/v1/worker/feed", params=here),
        worker.get("/worker/feed", params=here),
    ):
        assert [each["id"] for each in ok(feed)["results"]] == [job["id"]]

    at = f"/jobs/{job['id']}"
    bid = ok(worker.post(f"{at}/bids", json={"price": job["price"]}), 201)
    ok(client.post(f"/bids/{bid['id']}/accept"))
    ok(worker.post(f"{at}/confirm"))
    assert ok(client.post(f"{at}/complete"))["status"] == "COMPLETED"
    for party in (client, worker):
        ok(party.post(f"{at}/reviews", json={"rating": 5}), 201)
