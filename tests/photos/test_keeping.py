"""A photo's life, in each storage."""

import json
from datetime import timedelta

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.files.storage import default_storage
from django.utils import timezone

from aroundu.core.models import OutboxItem
from aroundu.photos import files, tasks, uploads
from aroundu.photos.checks import check_storage
from aroundu.photos.encoding import Encoded
from config.settings.photos import storage_from
from tests.conftest import DATA_DIR
from tests.photos.pictures import JPEG, fetch, has_files, opened, photo_of, remove_files, upload
from tests.support.api import error, ok


def test_the_default_is_the_data_folder_closed_to_other_users(owner):
    file = DATA_DIR / "photos" / files.name_of(photo_of(owner))
    assert (file.read_bytes(), file.stat().st_mode & 0o077) == (JPEG, 0)


def test_a_bucket_has_them_under_its_prefix_and_shows_them_to_nobody(owner, bucket):
    key = f"photos/{files.name_of(photo_of(owner))}"
    assert bucket.s3.get_object(Bucket="site", Key=key)["Body"].read() == JPEG
    assert httpx.get(f"{bucket.url}/site/{key}", trust_env=False).status_code == 403


def test_the_export_has_them_and_erasure_takes_their_files(owner, worker, each_storage):
    used, unused, anothers = photo_of(owner), photo_of(owner), photo_of(worker)
    ok(owner.patch("/me", {"photoId": used}))
    exported = json.loads(owner.get("/me/export").getvalue())["photos"]
    assert [(each["id"], opened(each["url"]).width) for each in exported] == [
        (used, 120),
        (unused, 120),
    ]

    ok(owner.delete("/me"), 204)
    assert {fetch(each["url"]).status_code for each in exported} == {404}
    remove_files()
    assert [*map(has_files, (used, unused, anothers))] == [False, False, True]


def test_only_what_was_never_used_is_pruned(owner, time_machine):
    used, unused = photo_of(owner), photo_of(owner)
    ok(owner.patch("/me", {"photoId": used}))
    time_machine.move_to(timezone.now() + timedelta(hours=25))
    recent = photo_of(owner)
    tasks.prune()
    remove_files()
    assert [*map(has_files, (used, unused, recent))] == [True, False, True]


def test_an_upload_that_a_crash_cut_short_leaves_no_files(owner, time_machine):
    now = timezone.now()
    photo = uploads.store(owner_id=owner.user.pk, encoded=Encoded(1, 1, JPEG, JPEG), now=now)
    files.REMOVALS.deliver()
    assert has_files(photo.pk)
    time_machine.move_to(now + timedelta(hours=1))
    files.REMOVALS.deliver()
    assert not has_files(photo.pk)


def test_the_quota_and_the_rate_hold_and_a_repeat_counts_once(owner, worker, settings):
    settings.PHOTOS_PER_USER, settings.AROUNDU_THROTTLE = 1, True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"photos": 4}
    key = {"headers": {"Idempotency-Key": "once"}}
    first = ok(upload(owner, **key), 201)
    assert ok(upload(owner, **key), 201) == first
    assert error(upload(owner, JPEG + b"x", **key), 409)["code"] == "idempotency_key_reused"
    assert error(upload(owner), 409)["code"] == "too_many_photos"
    assert "4 photos an hour" in error(upload(owner), 429)["detail"]
    photo_of(worker)

    refused = [item.payload["photo_id"] for item in OutboxItem.objects.all()]
    files.REMOVALS.deliver()
    assert [*map(has_files, [first["id"], *refused])] == [True, False, False, False]


def test_a_storage_that_fails_is_a_503_and_its_files_go_once_it_is_back(owner, bucket, settings):
    url = ok(owner.patch("/me", {"photoId": (photo_id := photo_of(owner))}))["photo"]["url"]
    working = settings.STORAGES
    wrong_key = storage_from(bucket.storage_url.replace("secret", "wrong"))
    settings.STORAGES = working | {"default": wrong_key}
    settings.PHOTOS_ARE_APART_FROM_DATABASE = False
    assert error(upload(owner), 503)["code"] == "storage_unavailable"
    assert error(fetch(url), 503)["code"] == "storage_unavailable"
    assert [each.id for each in check_storage()] == ["photos.E001"]
    ok(owner.patch("/me", {"photoId": None}))
    remove_files()

    settings.STORAGES = working
    assert has_files(photo_id)
    remove_files()
    assert not has_files(photo_id)


def test_the_check_finds_a_folder_that_is_not_shared(owner, settings, tmp_path):
    photo_of(owner)
    assert check_storage() == []
    assert not default_storage.listdir("")[1]
    settings.STORAGES = settings.STORAGES | {"default": storage_from(f"file://{tmp_path}")}
    assert [each.id for each in check_storage()] == ["photos.E002"]


def test_the_check_warns_of_the_default_folder_beside_a_database_of_ones_own(stack, tmp_path):
    check = stack.run("check", "--deploy", "--tag", "photos", env={"AROUNDU_DATA_DIR": tmp_path})
    assert "photos.W001" in check.stderr


@pytest.mark.parametrize("url", ["/srv", "file://srv/a", "s3://key:a/b@bucket", "s3://a?acl=x"])
def test_a_mistyped_url_is_named(url):
    with pytest.raises(ImproperlyConfigured, match="STORAGE_URL must be like"):
        storage_from(url)
