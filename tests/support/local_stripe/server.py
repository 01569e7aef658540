"""The API, the hosted pages, idempotency, webhooks, and the failures that a test can ask for."""

import json
import re
import threading
from contextlib import suppress
from functools import cached_property
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx

from tests.support.local_stripe.books import Books, Rejection

KEY = "sk_test_local"
SECRETS = {"own": "whsec_own", "connect": "whsec_connect", "thin": "whsec_thin"}
# What `fault(method, path)` may give. Stripe stores a 500, whether or not the request took effect.
LOST_REQUEST, LOST_ANSWER = "lost request", "lost answer"
ERROR_BEFORE, ERROR_AFTER, RATE_LIMIT = "500 before", "500 after", "429"
_ERROR = 500, json.dumps({"error": {"type": "api_error", "message": "Something went wrong."}})

_PAGE = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Stand-in for Stripe</title><link rel="icon" href="data:,">
<body style="font-family: sans-serif; margin: 2em">
<h1>Stand-in for Stripe</h1><p>No real money moves here.</p><form method="post">{}</form>"""


class LocalStripe(ThreadingHTTPServer):
    request_queue_size = 256
    daemon_threads = True

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.books, self.lock, self.closing = Books(), threading.RLock(), threading.Event()
        self.answers, self.requests = {}, []
        self.fault = lambda method, path: None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def environment(self):
        return {
            "PAYMENTS": "stripe",
            "COMMISSION_PERCENT": "10",
            "STRIPE_API_URL": self.url,
            "STRIPE_SECRET_KEY": KEY,
            "STRIPE_WEBHOOK_SECRET": ",".join(SECRETS.values()),
        }

    def visit(self, url, choice="accept"):
        """As whoever presses a hosted page's button. Gives where they are sent next."""
        page, object_id = url.split("/")[-2:]
        with self.lock:
            if page == "onboard":
                link = self.books.get("v2.core.account_link", object_id)
                self.books.set_capability(link["account"], "active")
                return link["_return_url"]
            charge = self.books.pay(object_id)
            if choice == "dispute":
                self.books.dispute(charge["id"])
            return self.books.objects[object_id]["success_url"]

    def forget_keys(self):
        """As Stripe does after a day."""
        with self.lock:
            self.answers.clear()

    def take_events(self):
        with self.lock:
            events, self.books.events = self.books.events, []
        return events

    def signed(self, event, *, secret=None, timestamp=None):
        """The body and headers of its webhook. Each destination has its own secret."""
        from stripe import WebhookSignature

        is_thin = event["object"] == "v2.core.event"
        own = SECRETS["thin" if is_thin else "connect" if "account" in event else "own"]
        body = json.dumps(event)
        signature = WebhookSignature.generate_signature_header(body, secret or own, timestamp)
        return body, {"Stripe-Signature": signature}

    def send_webhooks(self, site):
        """Each once. The site does not depend on them, so none is retried."""
        for body, headers in map(self.signed, self.take_events()):
            with suppress(httpx.TransportError):
                self._http.post(f"{site}/stripe/webhook", content=body, headers=headers)

    def keep_sending_webhooks(self, site):
        def send():
            while not self.closing.wait(0.1):
                self.send_webhooks(site)

        threading.Thread(target=send, daemon=True).start()

    @cached_property
    def _http(self):
        return httpx.Client(trust_env=False)

    def answer(self, method, path, params, headers, fault):
        if headers.get("Authorization") != f"Bearer {KEY}":
            return _refusal(Rejection("Invalid API Key provided.", status=401))
        if fault == RATE_LIMIT:
            return _refusal(Rejection("Too many requests.", "rate_limit", 429))
        key = headers.get("Idempotency-Key") if method == "POST" else None
        asked = json.dumps([path, params], sort_keys=True)
        with self.lock:
            self.requests.append((method, path, key))
            if key in self.answers:
                first, answer = self.answers[key]
                clash = Rejection(
                    "The key was used with other parameters.", kind="idempotency_error"
                )
                return answer if first == asked else _refusal(clash)
            answer = _ERROR if fault == ERROR_BEFORE else self._run(method, path, params, headers)
            answer = _ERROR if fault == ERROR_AFTER else answer
            # Version 2 of the API runs a request again if it failed the first time.
            if key and (path.startswith("/v1") or answer[0] == 200):
                self.answers[key] = asked, answer
            return answer

    def _run(self, method, path, params, headers):
        books, base = self.books, self.url
        routes = {
            "POST /v1/checkout/sessions": lambda: books.create_session(base=base, **params),
            r"GET /v1/checkout/sessions/(\w+)": lambda pk: books.get("checkout.session", pk),
            r"POST /v1/checkout/sessions/(\w+)/expire": books.expire,
            "GET /v1/(charge|refund|transfer|dispute)s": lambda kind: books.page(kind, **params),
            "POST /v1/refunds": lambda: books.refund(**params),
            "POST /v1/transfers": lambda: books.transfer(**params),
            r"GET /v1/payouts/(\w+)": lambda pk: self._payout(pk, headers.get("Stripe-Account")),
            "GET /v1/account": lambda: {"id": "acct_site", "object": "account", "country": "FI"},
            "POST /v2/core/accounts": lambda: books.create_account(**params),
            r"GET /v2/core/accounts/(\w+)": lambda pk: books.account(pk, **params),
            "POST /v2/core/account_links": lambda: books.create_link(base=base, **params),
        }
        try:
            for pattern, run in routes.items():
                if match := re.fullmatch(pattern, f"{method} {path}"):
                    return 200, json.dumps(run(*match.groups()))
            raise Rejection(f"Unrecognized request URL ({method}: {path}).", status=404)
        except Rejection as rejection:
            return _refusal(rejection)

    def _payout(self, payout_id, account_id):
        payout = self.books.get("payout", payout_id)
        if payout["_account"] != account_id:
            raise Rejection(f"No such payout: '{payout_id}'", "resource_missing", 404)
        return payout

    def form_at(self, path):
        page, object_id = path.split("/")[-2:]
        if page == "onboard":
            return "<button>Finish setting up payouts</button>"
        session = self.books.get("checkout.session", object_id)
        return (
            f"<p>{session['amount_total']} in the smallest unit of {escape(session['currency'])}."
            '<p><button>Pay</button> <button name="choice" value="dispute">Charge back</button> '
            f'<a href="{escape(session["cancel_url"] or "")}">Go back</a>'
        )


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        length, url = int(self.headers.get("Content-Length", 0)), urlsplit(self.path)
        if len(body := self.rfile.read(length).decode()) < length:
            return  # Its sender was killed.
        is_json = body and "json" in self.headers.get("Content-Type", "")
        params = json.loads(body) if is_json else _nested(body or url.query)
        if url.path.startswith(("/pay/", "/onboard/")):
            self._hosted_page(url.path, params)
            return
        fault = self.server.fault(self.command, url.path)
        if fault != LOST_REQUEST:
            answer = self.server.answer(self.command, url.path, params, self.headers, fault)
        if fault in (LOST_REQUEST, LOST_ANSWER):
            self.close_connection = True
        else:
            self._reply(*answer)

    do_GET = do_POST

    def _hosted_page(self, path, params):
        try:
            if self.command == "GET":
                self._reply(200, _PAGE.format(self.server.form_at(path)), "text/html")
            else:
                self._reply(303, "", Location=self.server.visit(path, **params))
        except Rejection as rejection:
            self._reply(*_refusal(rejection))

    def _reply(self, status, text, kind="application/json", **headers):
        self.send_response(status)
        body = text.encode()
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def _refusal(rejection):
    return rejection.status, json.dumps(rejection.body)


def _nested(form):
    """`a[b][0]=c` as {"a": {"b": {"0": "c"}}}."""
    params = {}
    for name, value in parse_qsl(form):
        *outer, last = re.findall(r"[^\[\]]+", name)
        place = params
        for part in outer:
            place = place.setdefault(part, {})
        place[last] = value
    return params
