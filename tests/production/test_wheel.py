import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from aroundu.core import letters

CHECKOUT = Path(__file__).parents[2]

PROGRAM = """
import django
django.setup()
import aroundu
from aroundu.core import languages, letters
from aroundu.trades import shipped

print(aroundu.__file__)
print(*languages.offered())
print(letters.write("reset_password", "de", {"link": "", "token": ""}).subject)
print(len(shipped.wordings("he")))
"""


@pytest.mark.slow
def test_a_wheel_has_the_translations_the_templates_and_the_trades(db, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    zipfile.ZipFile(wheel).extractall(installed)

    def data_in(root):
        files = [path for name in ("aroundu", "jobs") for path in (root / name).rglob("*.*")]
        return {each.relative_to(root) for each in files if each.suffix in (".po", ".toml", ".txt")}

    assert data_in(installed) == data_in(CHECKOUT)
    env = os.environ | {"PYTHONPATH": str(installed)}
    ran = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    module, offered, subject, trades = ran.stdout.splitlines()
    assert Path(module).is_relative_to(installed)
    assert offered == "en de fi he ru"
    assert subject == letters.write("reset_password", "de", {}).subject
    assert int(trades) >= 60
