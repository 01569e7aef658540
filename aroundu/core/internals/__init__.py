"""The only modules that use what a library does not document.

pyproject.toml caps each of those libraries, and tests/stores/test_internals.py checks each use.
"""
