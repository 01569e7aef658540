"""Reads CSV files as people save them, in bounded memory, for every importer."""

from aroundu.core.files.columns import Column, choice, identifier, remembered, text
from aroundu.core.files.numbers import Amount, coordinate
from aroundu.core.files.problems import BadFile, BadValue, quoted
from aroundu.core.files.reader import Progress, ReadOptions, Table, no_progress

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
    "quoted",
    "remembered",
    "text",
]
