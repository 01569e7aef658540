from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class AccountsConfig(AppConfig):
    name = "aroundu.accounts"

    def ready(self) -> None:
        install = import_module("aroundu.accounts.services.skill_trades").install
        post_migrate.connect(install, sender=self)
