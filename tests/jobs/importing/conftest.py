from io import StringIO

import pytest
from django.core.management import call_command


@pytest.fixture
def run(db, tmp_path):
    """Run an import command on a file with this content, and return what it prints."""

    def run(command, content, *arguments):
        path = tmp_path / "file.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        printed = StringIO()
        call_command(command, str(path), *arguments, stdout=printed)
        return printed.getvalue()

    return run
