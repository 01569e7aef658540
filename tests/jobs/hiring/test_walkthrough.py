import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[3] / "docs" / "walkthrough.md"


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE.read_text(), re.S | re.M))


@pytest.mark.skipif(not shutil.which("curl"), reason="The walk-through needs curl.")
def test_the_walkthrough_prints_what_it_says_against_a_real_server(stack):
    web = stack.web(env={"AROUNDU_THROTTLE": "true"})
    shell = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", blocks("sh")],
        env={"PATH": os.environ["PATH"], "API": f"{web.url}/api/v1"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (shell.returncode, shell.stderr) == (0, "")
    assert shell.stdout == blocks("text")
    assert "COMPLETED" in shell.stdout
