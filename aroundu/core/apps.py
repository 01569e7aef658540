from django.apps import AppConfig
from django.core import checks

from aroundu.core import letters
from aroundu.core.checks import check_encoding, check_mail
from aroundu.core.languages import loading
from aroundu.core.store_checks import check_postgres, check_redis


class CoreConfig(AppConfig):
    name = "aroundu.core"

    def ready(self) -> None:
        loading.check()
        letters.check()
        checks.register(check_encoding, checks.Tags.database)
        checks.register(check_mail, "mail", deploy=True)
        checks.register(check_postgres, "stores", deploy=True)
        checks.register(check_redis, "stores", deploy=True)
