"""The tests run beside the development tools, which could hide a library that nobody asked for."""

import subprocess
import sys
import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.stack import CHECKOUT

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]

LOAD_EVERYTHING_WITHOUT = """
import sys
sys.modules.update({name: None for name in sys.argv[1:] if name not in sys.modules})

import aroundu.cli, config.asgi, config.urls, config.wsgi
from django.core import management
from config.celery import app

app.loader.import_default_modules()
app.connection().transport
for name, owner in management.get_commands().items():
    management.load_command_class(owner, name)
"""


def installed_for(requirements, extras=()):
    names = set()
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate({"extra": e}) for e in ["", *extras]):
            names.add(canonicalize_name(each.name))
            names |= installed_for(metadata.requires(each.name) or [], each.extras)
    return names


def test_the_product_loads_with_only_the_libraries_that_it_asks_for():
    asked_for = {"aroundu", *installed_for(PROJECT["dependencies"])}
    others = [
        module
        for module, owners in metadata.packages_distributions().items()
        if asked_for.isdisjoint(map(canonicalize_name, owners))
    ]
    assert "pytest" in others
    command = [sys.executable, "-c", LOAD_EVERYTHING_WITHOUT, *others]
    result = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_every_library_is_pinned():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    pinned = {canonicalize_name(Requirement(line).name) for line in lines if "==" in line}
    wanted = installed_for(PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"])
    assert wanted - pinned == set(), "Run scripts/pin."
