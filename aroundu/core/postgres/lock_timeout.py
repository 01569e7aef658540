import re
from collections.abc import Callable
from typing import Any

from django.db import OperationalError, transaction
from psycopg import ClientCursor
from psycopg.errors import LockNotAvailable
from psycopg.pq import TransactionStatus

_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b")


class LockTimeout:
    """For `connection.execute_wrapper`: limits each wait for a lock in a transaction or a write.

    It sets nothing on the session, which a pooler may share. The setting travels with the first
    statement, so it costs a round trip only if that one is prepared.
    """

    def __init__(self, seconds: float) -> None:
        self.setting = f"SET LOCAL lock_timeout = '{seconds}s'"
        self.was_reached = False

    def __call__(self, execute: Callable[..., Any], statement: str, *arguments: Any) -> Any:
        try:
            return self._execute(execute, statement, *arguments)
        except OperationalError as error:
            self.was_reached |= isinstance(error.__cause__, LockNotAvailable)
            raise

    def _execute(
        self, execute: Callable[..., Any], statement: str, params: Any, many: bool, context: Any
    ) -> Any:
        database, cursor = context["connection"], context["cursor"].cursor
        is_first = database.connection.pgconn.transaction_status == TransactionStatus.IDLE
        if not (is_first and (database.in_atomic_block or _WRITE.match(statement))):
            return execute(statement, params, many, context)
        if isinstance(cursor, ClientCursor) and not many:
            # Statements that are sent together are one transaction, even in autocommit mode.
            result = execute(f"{self.setting}; {statement}", params, many, context)
            cursor.nextset()
            return result
        with transaction.atomic(savepoint=False):
            with database.wrap_database_errors:
                database.connection.execute(self.setting)
            return execute(statement, params, many, context)
