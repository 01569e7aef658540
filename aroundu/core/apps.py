from django.apps import AppConfig
from django.core import checks

from aroundu.core.checks import check_encoding


class CoreConfig(AppConfig):
    name = "aroundu.core"

    def ready(self) -> None:
        checks.register(check_encoding, checks.Tags.database)
