"""Reads CSV, workbooks and JSON as people save them, for every importer."""

from aroundu.core.files.columns import Column, choice, identifier, remembered, text
from aroundu.core.files.formats.base import Progress, no_progress
from aroundu.core.files.numbers import Amount, coordinate, position_columns
from aroundu.core.files.options import ReadOptions
from aroundu.core.files.problems import BadFile, BadValue, quoted
from aroundu.core.files.reader import Table

__all__ = [
    "Amount",
    "BadFile",
    "BadValue",
    "Column",
    "Progress",
    "ReadOptions",
    "Table",
    "choice",
    "coordinate",
    "identifier",
    "no_progress",
    "position_columns",
    "quoted",
    "remembered",
    "text",
]
