"""Imports a client's jobs from a file: COPY into a temporary table, compare, write in batches."""

from jobs.importing.columns import COLUMNS
from jobs.importing.service import ImportedJobs, import_jobs

__all__ = ["COLUMNS", "ImportedJobs", "import_jobs"]
