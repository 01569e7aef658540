"""The compose file as Compose itself reads it, which takes no Docker engine."""

import json
import os
import re
import shutil
import subprocess

import pytest

from aroundu.local import programs
from tests.support.stack import CHECKOUT

REQUIRED = "SECRET_KEY=sample\nPOSTGRES_PASSWORD=sample\nALLOWED_HOSTS=localhost\n"


@pytest.fixture
def services(tmp_path):
    compose = programs.locate(
        "docker-compose",
        suits=lambda program: program.exists(),
        package="docker-compose",
        series="5",
    )
    shutil.copy(CHECKOUT / "docker-compose.yml", tmp_path)

    def read(dot_env=""):
        (tmp_path / ".env").write_text(REQUIRED + dot_env)
        command, env = [compose, "config", "--format", "json"], {"PATH": os.environ["PATH"]}
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=env))["services"]

    return read


def stores(services):
    ours = [service["environment"] for service in services.values() if "build" in service]
    return {(each["DATABASE_URL"], each["REDIS_URL"]) for each in ours}


def test_every_container_s_log_is_bounded(services):
    for name, service in services().items():
        assert service.get("logging", {}).get("options", {}).keys() == {"max-size", "max-file"}, (
            name
        )


def test_the_stores_are_the_file_s_own_unless_dot_env_names_others(services):
    assert stores(services()) == {("postgresql://aroundu@postgres/aroundu", "redis://redis:6379/0")}
    database, redis = "postgresql://db.example.com/site", "rediss://:a%24b@redis.example.com/0"
    assert stores(services(f"DATABASE_URL={database}\nREDIS_URL={redis}\n")) == {(database, redis)}


def test_every_process_has_the_photos_on_one_volume_unless_dot_env_names_a_bucket(services):
    for service in (each for each in services().values() if "build" in each):
        mounts = {each["source"]: each["target"] for each in service["volumes"]}
        assert service["environment"]["STORAGE_URL"] == f"file://{mounts['photos']}"
    web = services("STORAGE_URL=s3://sample\n")["web"]
    assert web["environment"]["STORAGE_URL"] == "s3://sample"


def test_the_recipe_for_postgres_18_mounts_a_new_volume_where_that_image_wants_it(
    services, tmp_path
):
    [old] = services()["postgres"]["volumes"]
    guide = (CHECKOUT / "docs" / "upgrading.md").read_text()
    recipe = re.search(r"(?s)cat > (\S+) <<END\n(.*?)END\n", guide)
    (tmp_path / recipe[1]).write_text(recipe[2])

    postgres = services()["postgres"]
    [new] = postgres["volumes"]
    assert (postgres["image"], new["target"]) == ("postgres:18", "/var/lib/postgresql")
    assert new["source"] != old["source"]


def test_the_proxy_is_on_a_stable_line_of_nginx_that_is_still_kept(services):
    minor = int(re.match(r"nginx:1\.(\d+)", services()["proxy"]["image"])[1])
    assert minor >= 30
    assert minor % 2 == 0
