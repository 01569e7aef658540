from aroundu.accounts.models import Authenticator
from tests.support.api import Caller
from tests.support.factories import PASSWORD
from tests.support.staff import code_for, key_on


def status_with(token):
    return Caller().use(token).get("/me").status_code


def refresh_with(token):
    return Caller().post("/auth/token/refresh", {"refresh": token})


def admin_log_in(browser, email, **extra):
    return browser.post("/admin/login/", {"username": email, "password": PASSWORD}, **extra)


def admin_log_in_with_code(browser, email, **extra):
    """Both steps, setting up an app at the first login."""
    page = admin_log_in(browser, email, **extra).url
    if app := Authenticator.objects.filter(user__email=email).first():
        code = code_for(app.key_text, steps_ahead=1)
    else:
        code = code_for(key_on(browser.get(page).text))
    return browser.post(page, {"code": code}, **extra)
