from tests.support.api import Caller


def status_with(token):
    return Caller().use(token).get("/me").status_code


def refresh_with(token):
    return Caller().post("/auth/token/refresh", {"refresh": token})
