"""Callers of a running site, over HTTP."""

from html.parser import HTMLParser

import httpx

from tests.support.staff import code_for, key_on

# A fixed name, so that recorded `next` links hold no port.
ORIGIN = "http://localhost"
PASSWORD = "a sample passphrase"


def connect(web, **options):
    headers = {"Host": "localhost"}
    return httpx.Client(base_url=web.url, headers=headers, timeout=60, trust_env=False, **options)


class Api:
    def __init__(self, web, tokens):
        self.tokens = tokens
        self.connect(web)

    def connect(self, web):
        self.http = connect(web)
        # Release 0.2 gives its whole answers only to callers who ask for them.
        self.http.headers["AroundU-Version"] = "2"

    def send(self, who, method, path, body=None, headers=None):
        path = path.removeprefix(ORIGIN).removeprefix("/api/v1")
        bearer = {"Authorization": f"Bearer {self.tokens[who]['access']}"} if who else {}
        return self.http.request(
            method, f"/api/v1{path}", json=body, headers=bearer | (headers or {})
        )

    def __call__(self, *request, **options):
        """The body of an answer that must be a success."""
        response = self.send(*request, **options)
        assert response.is_success, (request, response.text)
        return response.json() if response.content else None

    def log_in(self, who, password=PASSWORD):
        return self(None, "POST", "/auth/token", {"email": email_of(who), "password": password})


class Admin:
    def __init__(self, web, cookies=None):
        self.http = connect(web, cookies=cookies)

    def log_in(self, email, password=PASSWORD, seconds_behind=0):
        """Where the site wants a code, this must be the account's first login."""
        self.submit("login/", username=email, password=password)
        if self.http.get("/admin/").is_redirect:
            code = code_for(key_on(self.page("login/enrol/")), seconds_behind=seconds_behind)
            form = self.form("login/enrol/") | {"code": code}
            assert "recovery-codes" in self.http.post("/admin/login/enrol/", data=form).text
        return self

    def page(self, path):
        response = self.http.get(f"/admin/{path}")
        assert response.status_code == 200, (path, response.status_code)
        return response.text

    def form(self, path):
        """What a browser would send from the page as it stands."""
        parser = _Fields()
        parser.feed(self.page(path))
        return parser.values

    def submit(self, path, **changes):
        """A value of None unticks a box."""
        fields = self.form(path) | changes
        self.post(path, **{name: value for name, value in fields.items() if value is not None})

    def post(self, path, **fields):
        fields["csrfmiddlewaretoken"] = self.http.cookies["csrftoken"]
        response = self.http.post(f"/admin/{path}", data=fields)
        assert response.status_code == 302, (path, response.text)


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.inside = {}, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag == "input" and name and kind != "submit":
            if kind != "checkbox" or "checked" in given:
                self.values[name] = given.get("value", "on" if kind == "checkbox" else "")
        elif tag in ("select", "textarea"):
            self.inside = name
        elif tag == "option" and "selected" in given:
            self.values[self.inside] = given["value"]

    def handle_data(self, data):
        if self.inside and self.lasttag == "textarea":
            self.values[self.inside] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.inside = None


def email_of(who):
    return f"{who}@example.com"
