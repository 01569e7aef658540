from django.apps import AppConfig
from django.core import checks


class PhotosConfig(AppConfig):
    name = "aroundu.photos"

    def ready(self) -> None:
        from aroundu.photos.checks import check_storage

        checks.register(check_storage, "photos", deploy=True)
