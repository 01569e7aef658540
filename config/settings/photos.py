"""Where photos are kept, and how many."""

import os
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

from aroundu.local import discovery
from config.settings.env import env, required

_S3_OPTIONS = {"endpoint_url": "endpoint_url", "region": "region_name"}


def storage_from(url: str) -> dict[str, Any]:
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    if parts.scheme == "file" and not parts.netloc and os.path.isabs(parts.path):
        return _folder(unquote(parts.path))
    is_s3 = parts.scheme == "s3" and parts.hostname and "@" not in parts.path
    if not (is_s3 and query.keys() <= _S3_OPTIONS.keys()):
        # Not quoted, as it may hold a secret.
        raise ImproperlyConfigured(
            "STORAGE_URL must be like file:///srv/photos, s3://bucket/prefix or "
            "s3://key:secret@bucket?endpoint_url=https://host&region=name. "
            "Write a / in the secret as %2F."
        )
    options: dict[str, Any] = {_S3_OPTIONS[name]: value for name, value in query.items()}
    options |= {"bucket_name": parts.hostname, "location": unquote(parts.path).strip("/")}
    if parts.username:
        options["access_key"] = unquote(parts.username)
        options["secret_key"] = unquote(parts.password or "")
    return {"BACKEND": "aroundu.photos.s3.Bucket", "OPTIONS": options}


def _folder(path: str) -> dict[str, Any]:
    modes = {"file_permissions_mode": 0o600, "directory_permissions_mode": 0o700}
    backend = "django.core.files.storage.FileSystemStorage"
    return {"BACKEND": backend, "OPTIONS": {"location": path, **modes}}


_url, _data = env.str("STORAGE_URL"), discovery.data_dir()

STORAGES = {
    "default": storage_from(_url) if _url else _folder(str(_data / "photos")),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
# No other machine can reach the embedded database, so with that, the data folder is enough.
PHOTOS_ARE_APART_FROM_DATABASE = not (
    _url or required("DATABASE_URL") == discovery.database_url(_data)
)
PHOTOS_PER_USER = env.int("PHOTOS_PER_USER", default=1000)
