from importlib import import_module

from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        import_module("config.celery")
        post_migrate.connect(
            import_module("config.schedules").install_schedules,
            sender=apps.get_app_config("django_celery_beat"),
        )
