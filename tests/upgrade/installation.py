"""AroundU on servers of its own, with every clock set back to the day of the recording.

The recorded tokens, deadlines and cursors are therefore always minutes old, whatever the date.
"""

import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import redis

from tests.support.servers import NO_DURABILITY, BreakablePostgres, BreakableRedis
from tests.support.stack import CHECKOUT, Stack

HERE = Path(__file__).parent
RECORDED_FROM = datetime(2026, 3, 2, 9, tzinfo=UTC).timestamp()
POSTGRES_CLOCKS = ("now", "clock_timestamp", "statement_timestamp", "transaction_timestamp")


@dataclass
class Installation:
    postgres: BreakablePostgres
    redis: BreakableRedis
    stack: Stack
    seconds_behind: float

    def now(self):
        return time.time() - self.seconds_behind

    def command(self, *arguments, env=None):
        done = self.stack.run(*arguments, env=env)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def save_redis(self):
        """Every key, in a form that any version of Redis can load."""
        keys = []
        for database, client in self._redis_databases():
            for key in sorted(client.scan_iter()):
                verb, parts = _remake(client, key)
                words = [part.decode("latin-1") for part in (key, *parts)]
                keys.append([database, client.ttl(key), verb, *words])
        return {"run_id": self._run_id(), "keys": keys}

    def load_redis(self, saved):
        """As though this were the very server that the release used, and had never restarted."""
        clients, run_id = dict(self._redis_databases()), self._run_id()
        for database, ttl, verb, *words in saved["keys"]:
            parts = [word.replace(saved["run_id"], run_id).encode("latin-1") for word in words]
            clients[database].execute_command(verb, *parts)
            if ttl > 0:
                clients[database].expire(parts[0], ttl)

    def _run_id(self):
        with self.redis.connect() as client:
            return client.info("server")["run_id"]

    def _redis_databases(self):
        for number in range(3):
            yield number, redis.Redis.from_url(f"unix://{self.redis.socket}", db=number, protocol=2)


@contextmanager
def installation(at, *, checkout=None):
    """Empty servers, and processes whose clocks start from the timestamp `at`."""
    with ExitStack() as held:
        data = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="aroundu-", dir="/tmp")))
        postgres = held.enter_context(BreakablePostgres(data, NO_DURABILITY))
        redis_server = held.enter_context(BreakableRedis(data))
        behind = time.time() - at
        _set_back(postgres, behind)
        env = {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis_server.url,
            "REDIS_TIMEOUT": 2,
            "AROUNDU_DATA_DIR": data,
            "AROUNDU_THROTTLE": "false",
            "SECRET_KEY": "only-for-the-upgrade-test-0123456789-abcdefghijklmnopqrstuvwxyz",
            "ALLOWED_HOSTS": "localhost,127.0.0.1",
            "HTTPS_ONLY": "false",
            "SECONDS_BEHIND": behind,
            # The working folder must not come before the checkout that is being recorded.
            "PYTHONSAFEPATH": 1,
            "PYTHONPATH": f"{HERE / 'clock'}:{checkout or CHECKOUT}",
        }
        stack = held.enter_context(Stack(data / "process-logs", env))
        try:
            yield Installation(postgres, redis_server, stack, behind)
        finally:
            print(stack.logs())


def _set_back(postgres, seconds):
    """Shadows PostgreSQL's own clock functions. `CURRENT_TIMESTAMP` is beyond its reach."""
    with postgres.connect() as connection:
        connection.execute("CREATE SCHEMA clock")
        for name in POSTGRES_CLOCKS:
            volatility = "VOLATILE" if name == "clock_timestamp" else "STABLE"
            connection.execute(
                f"CREATE FUNCTION clock.{name}() RETURNS timestamptz LANGUAGE sql {volatility} "
                f"RETURN pg_catalog.{name}() - interval '{seconds} seconds'"
            )
        connection.execute("ALTER ROLE CURRENT_USER SET search_path = public, clock, pg_catalog")


def _remake(client, key):
    """The command that makes a key again, and what follows the key in it."""
    match client.type(key):
        case b"string":
            return "SET", [client.get(key)]
        case b"list":
            return "RPUSH", client.lrange(key, 0, -1)
        case b"set":
            return "SADD", sorted(client.smembers(key))
        case b"hash":
            return "HSET", [part for pair in client.hgetall(key).items() for part in pair]
    scored = client.zrange(key, 0, -1, withscores=True, score_cast_func=bytes)
    return "ZADD", [part for member, score in scored for part in (score, member)]
