import os
import subprocess

import pytest

from tests.support.stack import AROUNDU, CHECKOUT


@pytest.mark.parametrize(
    ("command", "unset", "says"),
    [
        ("import_jobs --help", {"DATABASE_URL", "REDIS_URL", "SECRET_KEY"}, "--client EMAIL"),
        ("check", set(), "no issues"),
    ],
)
def test_what_needs_no_server_works_on_a_new_machine_and_leaves_no_file(
    command, unset, says, tmp_path
):
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"HOME": str(tmp_path), "AROUNDU_DATA_DIR": str(tmp_path / "data")}
    done = subprocess.run(
        [*AROUNDU, *command.split()], env=env, cwd=CHECKOUT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert says in done.stdout
    assert not list(tmp_path.rglob("*"))
