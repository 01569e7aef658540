from tests.support.api import Caller
from tests.support.factories import PASSWORD


def status_with(token):
    return Caller().use(token).get("/me").status_code


def refresh_with(token):
    return Caller().post("/auth/token/refresh", {"refresh": token})


def admin_log_in(browser, email, **extra):
    return browser.post("/admin/login/", {"username": email, "password": PASSWORD}, **extra)
