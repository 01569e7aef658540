from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class OverviewConfig(AppConfig):
    name = "jobs.overview"

    def ready(self) -> None:
        post_migrate.connect(import_module("jobs.overview.snapshots").after_migrate, sender=self)
