import json
import shutil

import boto3
import pytest
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from aroundu.local import programs
from config.settings.photos import storage_from
from tests.support.stack import Stack, free_port, wait_until

KEY, SECRET = "sample-key", "sample/secret"


@pytest.fixture(scope="package")
def seaweed(tmp_path_factory):
    """A real S3-compatible server, with the private bucket "site"."""
    weed = programs.locate("weed", suits=shutil.which, package="seaweedfs", series="4")
    folder, port = tmp_path_factory.mktemp("seaweed"), free_port()
    credentials = [{"accessKey": KEY, "secretKey": SECRET}]
    site = {"name": "site", "credentials": credentials, "actions": ["Admin", "Read", "Write"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [site]}))
    flags = [
        *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3.ip.bind=127.0.0.1", f"-dir={folder}"),
        *("-master.telemetry=false", "-master.volumeSizeLimitMB=16", "-master.peers=none"),
        *("-volume.minFreeSpace=0", "-s3", f"-s3.config={folder}/s3.json", "-s3.port.iceberg=0"),
        *(f"-{part}.localSocket={folder}/{part}.sock" for part in ("filer", "s3")),
        *(f"-{part}.port={free_port()}" for part in ("master", "volume", "filer")),
        *(f"-{part}.port.grpc={free_port()}" for part in ("master", "volume", "filer", "s3")),
    ]
    with Stack(folder / "logs") as stack:
        command = [weed, "server", *flags, f"-s3.port={port}"]
        server = stack.spawn("weed", command, port=port, ready_text="Start Seaweed S3 API Server")
        server.s3 = boto3.client(
            "s3",
            endpoint_url=server.url,
            region_name="us-east-1",
            aws_access_key_id=KEY,
            aws_secret_access_key=SECRET,
            config=Config(retries={"total_max_attempts": 1}),
        )

        def takes_files():
            try:
                if not server.s3.list_buckets()["Buckets"]:
                    server.s3.create_bucket(Bucket="site")
                return server.s3.put_object(Bucket="site", Key="probe", Body=b"probe")
            except (BotoCoreError, ClientError):
                return False

        wait_until(takes_files)
        # For some seconds after its first write, a new server makes the next one wait.
        server.s3.put_object(Bucket="site", Key="second probe", Body=bytes(10_000))
        server.storage_url = (
            f"s3://{KEY}:sample%2Fsecret@site/photos?endpoint_url={server.url}&region=us-east-1"
        )
        yield server


@pytest.fixture
def bucket(seaweed, settings):
    settings.STORAGES = settings.STORAGES | {"default": storage_from(seaweed.storage_url)}
    return seaweed


@pytest.fixture(params=["the default folder", pytest.param("a bucket", marks=pytest.mark.slow)])
def each_storage(request):
    if request.param == "a bucket":
        request.getfixturevalue("bucket")
