import os
import subprocess
import sys

import pytest

from tests.support.stack import AROUNDU, CHECKOUT


@pytest.mark.parametrize(
    "command",
    [
        [sys.executable, "-c", "import config.settings"],
        [*AROUNDU, "help"],
        [*AROUNDU, "migrate", "--help"],
        [*AROUNDU, "check"],
    ],
    ids=["settings", "help", "--help", "check"],
)
def test_what_needs_no_server_leaves_no_file(command, tmp_path):
    env = os.environ | {"HOME": str(tmp_path), "AROUNDU_DATA_DIR": str(tmp_path / "data")}
    subprocess.run(command, env=env, cwd=CHECKOUT, check=True)
    assert not list(tmp_path.rglob("*"))
