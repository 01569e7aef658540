"""Asks PostgreSQL with a deadline. A frozen server holds a query for ever, timeouts or not."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from django.db import Error as DatabaseError
from django.db import connection

Answer = TypeVar("Answer")


class NoAnswer(Exception):
    pass


class Probe(Generic[Answer]):
    """Runs `ask` on a thread. Callers that overlap share it, so threads never pile up."""

    def __init__(self, ask: Callable[[], Answer], *, seconds: float) -> None:
        self.ask = ask
        self.seconds = seconds
        self.lock = threading.Lock()
        self.running: Future[Answer] | None = None

    def __call__(self) -> Answer:
        with self.lock:
            if self.running is None or self.running.done():
                self.running = Future()
                threading.Thread(target=self._run, args=[self.running], daemon=True).start()
            running = self.running
        try:
            return running.result(self.seconds)
        except TimeoutError:
            raise NoAnswer(f"PostgreSQL did not answer within {self.seconds:g} s.") from None
        except DatabaseError as error:
            raise NoAnswer(f"{type(error).__name__}: {error}") from error

    def _run(self, outcome: Future[Answer]) -> None:
        try:
            try:
                answer = self.ask()
            finally:
                connection.close()
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(answer)
