import re
from collections.abc import Callable
from typing import Any

from django.db import OperationalError, transaction
from psycopg.errors import LockNotAvailable
from psycopg.pq import TransactionStatus

_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b")


class LockTimeout:
    """For `connection.execute_wrapper`: limits each wait for a lock in a transaction or a write.

    It sets nothing on the session, which a pooler may share. A lone read pays nothing for it.
    """

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.was_reached = False

    def __call__(self, execute: Callable[..., Any], statement: str, *arguments: Any) -> Any:
        database = arguments[-1]["connection"]
        if not database.in_atomic_block:
            if not _WRITE.match(statement):
                return execute(statement, *arguments)
            with transaction.atomic():
                return self(execute, statement, *arguments)
        try:
            if database.connection.pgconn.transaction_status == TransactionStatus.IDLE:
                with database.wrap_database_errors:
                    database.connection.execute(f"SET LOCAL lock_timeout = '{self.seconds}s'")
            return execute(statement, *arguments)
        except OperationalError as error:
            self.was_reached |= isinstance(error.__cause__, LockNotAvailable)
            raise
