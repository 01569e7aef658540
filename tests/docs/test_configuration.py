"""docs/configuration.md against the environment variables that the source reads."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ["aroundu", "config", "enrichment", "jobs"]
NAME = r"[A-Z][A-Z0-9_]+"
ENVIRONMENT = re.compile(r"\b(env|environ|getenv)\b")


def documented():
    """Each variable's default, as the page words it."""
    page = (ROOT / "docs/configuration.md").read_text()
    return dict(re.findall(rf"^\| `({NAME})` \| (.*?) \|", page, re.MULTILINE))


def reads():
    """Each variable's name, and the expression that reads it."""
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*.py"):
            # The settings also read through functions of their own, such as `required`.
            is_settings = path.parent == ROOT / "config/settings"
            source = path.read_text()
            if not (is_settings or ENVIRONMENT.search(source)):
                continue
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(func=ast.Attribute(attr="setdefault")):
                        pass
                    case (
                        ast.Call(func=reader, args=[ast.Constant(str(name)), *_])
                        | ast.Subscript(value=reader, slice=ast.Constant(str(name)), ctx=ast.Load())
                    ) if re.fullmatch(NAME, name):
                        is_helper = (
                            is_settings
                            and isinstance(node, ast.Call)
                            and isinstance(reader, ast.Name)
                        )
                        if is_helper or ENVIRONMENT.search(ast.unparse(reader)):
                            yield name, node


def test_every_variable_has_a_row_and_every_row_a_variable():
    read = {name for name, _ in reads()}
    assert {"AROUNDU_DATA_DIR", "SECRET_KEY", "WOLT_FOUND_TTL", "LOG_LEVEL"} <= read
    assert read == set(documented())


def test_a_default_that_the_page_gives_as_a_number_or_a_switch_is_the_real_one():
    stated = {
        name: default.strip("`")
        for name, default in documented().items()
        if re.fullmatch(r"[0-9.]+|`true`|`false`", default)
    }
    real = {}
    for name, node in reads():
        if name in stated:
            keywords = [keyword.value for keyword in node.keywords if keyword.arg == "default"]
            real[name] = ast.unparse([*keywords, *node.args[1:]][0]).lower()
    assert len(stated) > 20
    assert real == stated
