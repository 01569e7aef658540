from importlib import import_module

from django.apps import AppConfig


class PaymentsConfig(AppConfig):
    name = "jobs.payments"

    def ready(self) -> None:
        import_module("jobs.payments.registration")
