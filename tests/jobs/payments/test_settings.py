import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

ON = {
    "PAYMENTS": "stripe",
    "STRIPE_SECRET_KEY": "sk_test_sample",
    "STRIPE_WEBHOOK_SECRET": "whsec_a, whsec_b",
    "COMMISSION_PERCENT": "0",
}


def read(monkeypatch, **changes):
    for name, value in (ON | changes).items():
        monkeypatch.setenv(name, value)
    return runpy.run_path("config/settings/payments.py")


def test_a_commission_of_zero_is_a_choice(monkeypatch):
    found = read(monkeypatch)
    assert found["COMMISSION_PERCENT"] == 0
    assert found["STRIPE_WEBHOOK_SECRET"] == ["whsec_a", "whsec_b"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("COMMISSION_PERCENT", each) for each in ("", "100", "1.005", "ten")),
        *(("STRIPE_SECRET_KEY", each) for each in ("", "pk_test_sample")),
        ("STRIPE_WEBHOOK_SECRET", ","),
        ("STRIPE_API_URL", "http://stripe.example"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    with pytest.raises(ImproperlyConfigured, match=name):
        read(monkeypatch, **{name: value})
