"""A local search service that speaks Brave's, SearXNG's and Serper's contracts."""

import json
import re
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

KEY = "sample-secret-key"


def venue(name):
    return f"https://wolt.com/en/isr/tel-aviv/restaurant/{name.lower().replace(' ', '-')}"


@dataclass
class Reply:
    """A scripted reply. Without a body, a 200 has the usual results."""

    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)
    delay: float = 0
    after: threading.Event | None = None
    drip: bool = False
    hang_up: bool = False


@dataclass
class Received:
    method: str
    path: str
    params: dict
    headers: object
    at: float


class Provider(ThreadingHTTPServer):
    """Knows a Tel Aviv venue of whatever name is asked for, unless it starts with "Unlisted"."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answering = threading.Event()
        self.reset()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def reset(self):
        self.searches, self.script, self.usual = [], deque(), Reply()
        self.answering.set()

    def will(self, *replies):
        self.script.extend(replies)

    def hold(self):
        self.answering.clear()

    def release(self):
        self.answering.set()

    def handle_error(self, request, client_address):
        """Clients are meant to hang up on us."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.answer(dict(parse_qsl(urlsplit(self.path).query)))

    def do_POST(self):
        self.answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def answer(self, params):
        server = self.server
        search = Received(
            self.command, urlsplit(self.path).path, params, self.headers, time.monotonic()
        )
        reply = server.usual
        with suppress(IndexError):
            reply = server.script.popleft()
        server.searches.append(search)
        server.answering.wait()
        if reply.after:
            reply.after.wait(60)
        time.sleep(reply.delay)
        if reply.hang_up:
            self.close_connection = True
            return
        status, body = reply.status, reply.body
        if body is None:
            status, body = by_contract(search) if status == 200 else (status, {})
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        for piece in [bytes([byte]) for byte in data] if reply.drip else [data]:
            self.wfile.write(piece)
            time.sleep(0.02 if reply.drip else 0)

    def log_message(self, *arguments):
        pass


def brave_error(status, code, **headers):
    error = {"status": status, "code": code, "detail": "Sample detail."}
    return Reply(status, {"type": "ErrorResponse", "error": error}, headers)


def by_contract(search):
    query = search.params["q"]
    pages = pages_for(query)
    match search.method, search.path:
        case "GET", "/res/v1/web/search":
            if search.headers["X-Subscription-Token"] != KEY:
                return 422, brave_error(422, "SUBSCRIPTION_TOKEN_INVALID").body
            if len(query) > 400 or len(query.split()) > 50:
                return 422, brave_error(422, "VALIDATION").body
            results = [{"title": t, "url": u, "description": s} for t, u, s in pages]
            return 200, {"type": "search", "web": {"results": results}}
        case "GET", "/search" if search.params.get("format") == "json":
            results = [{"title": t, "url": u, "content": s} for t, u, s in pages]
            return 200, {"results": results, "unresponsive_engines": []}
        case "POST", "/search":
            if search.headers["X-API-KEY"] != KEY:
                return 403, {"message": "Unauthorized.", "statusCode": 403}
            return 200, {"organic": [{"title": t, "link": u, "snippet": s} for t, u, s in pages]}
    return 404, {}


def pages_for(query):
    quoted = re.match(r'"([^"]*)"', query)
    name = quoted[1] if quoted else query.removesuffix(" Tel Aviv wolt.com")
    names = ["Quince Bakery", "Marble Noodles", "Tundra Grill"]
    if not name.startswith("Unlisted"):
        names.insert(1, name)
    pages = [(f"{each} | Tel Aviv | Wolt", venue(each), "Order online.") for each in names]
    return [
        *pages,
        ("Pizza delivery | Wolt", "https://wolt.com/en/isr/tel-aviv/category/pizza", ""),
    ]
