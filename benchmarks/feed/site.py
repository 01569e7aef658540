"""One AroundU with its own servers and a given number of jobs. Its folder can be used again."""

import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

import psutil

from benchmarks.feed import world
from benchmarks.servers import own_servers
from tests.support.stack import AROUNDU, CHECKOUT, Process, wait_until

CLIENT = "client@example.com"
WEB_WORKERS = 2
POSTGRES_SETTINGS = {
    "shared_buffers": "4GB",
    "effective_cache_size": "12GB",
    "maintenance_work_mem": "512MB",
    "work_mem": "16MB",
    "max_wal_size": "8GB",
    "random_page_cost": "1.1",
}

_SIGN_IN = f"""
import json
from datetime import timedelta
from aroundu.accounts.models import User
from aroundu.accounts.tokens import issue_access

def token(email, role):
    user, _ = User.objects.get_or_create(email=email, role=role, name="Sample User")
    return issue_access(user, timedelta(days=1))

workers = [token(f"worker{{n}}@example.com", "WORKER") for n in range(500)]
print(json.dumps([token("{CLIENT}", "CLIENT"), *workers]))
"""
_PEERS_TABLES = ("peer_jobs", "peer_job_skills", "peer_points", "peer_skill_points")
_PEERS_DIFFER = """
    SELECT 1 FROM feed_jobs ours FULL JOIN peer_points theirs USING (job_id)
    WHERE (longitude, latitude) IS DISTINCT FROM (ST_X(theirs.point), ST_Y(theirs.point))
    LIMIT 1"""
_READERS_INDEXES = """
    SELECT indexname, indexdef FROM pg_indexes
    WHERE tablename IN ('feed_jobs', 'feed_skills', 'feed_texts') AND indexdef !~ 'UNIQUE'"""


def environment_of(commit: str, folder: Path) -> dict[str, str]:
    """Makes `aroundu` run that commit's code, on today's libraries."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return {"PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}


def wait_for_quiet() -> None:
    """A process that has just started syncs the index, which would slow the first measurement."""
    wait_until(lambda: psutil.cpu_percent(2) < 20, timeout=300, what="the machine to fall idle")


class Usage(NamedTuple):
    seconds: float
    peak_mb: float


class Site:
    def __init__(self, folder: Path, jobs: int, env: dict[str, str] | None = None) -> None:
        self.folder, self.jobs, self.env = folder, jobs, env
        self._web_servers: list[Process] = []

    def __enter__(self) -> Self:
        with ExitStack() as started:
            servers = own_servers(self.env, folder=self.folder, postgres_settings=POSTGRES_SETTINGS)
            self.postgres, self.redis, self.stack = started.enter_context(servers)
            self.client_token, *self.worker_tokens = json.loads(self.shell(_SIGN_IN))
            self.run("startup")
            self._started = started.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._started.close()

    def run(self, *arguments: object) -> str:
        done = self.stack.run(*arguments, timeout=3600)
        if done.returncode:
            raise SystemExit(f"aroundu {arguments[0]} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def shell(self, code: str) -> str:
        return self.run("shell", "-v0", "-c", code)

    def measure(self, *arguments: object) -> Usage:
        """The time and peak resident memory of one `aroundu` command, start-up included."""
        environment = {name: str(value) for name, value in self.stack.env.items()}
        started, peak = time.monotonic(), 0
        command = [*AROUNDU, *map(str, arguments)]
        with psutil.Popen(command, env=environment, cwd=CHECKOUT, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None:
                peak = max(peak, run.memory_info().rss)
                time.sleep(0.05)
        if run.returncode:
            raise SystemExit(f"aroundu {arguments[0]} exited with {run.returncode}.")
        return Usage(time.monotonic() - started, peak / 1e6)

    def sql(self, statement: str) -> list[Any]:
        with self.postgres.connect() as connection:
            connection.autocommit = True
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description is not None else []

    def web(self, engine: str = "redis", **environment: str) -> Process:
        settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.feed.peers.settings"}
        environment |= settings | {"AROUNDU_FEED_ENGINE": engine}
        server = self.stack.web("--workers", WEB_WORKERS, env=environment)
        self._web_servers.append(server)
        wait_for_quiet()
        return server

    def stop_web(self) -> None:
        while self._web_servers:
            self._web_servers.pop().kill()

    @property
    def is_filled(self) -> bool:
        return self.sql("SELECT EXISTS (SELECT FROM jobs)")[0][0]

    def import_jobs(self) -> Usage:
        path = self.folder / "jobs.csv"
        world.write_jobs(path, self.jobs)
        return self.measure("import_jobs", path, "--client", CLIENT)

    def fill(self) -> None:
        """As `import_jobs`, but quicker: indexes that only readers need are built afterwards."""
        started = time.monotonic()
        indexes = dict(self.sql(_READERS_INDEXES))
        self.sql(f"DROP INDEX {', '.join(indexes)}")
        try:
            self.import_jobs()
        finally:
            with ThreadPoolExecutor(psutil.cpu_count()) as pool:
                list(pool.map(self.sql, indexes.values()))
        self.sql("VACUUM ANALYZE")
        print(f"Loaded {self.jobs:,} jobs in {time.monotonic() - started:.0f} s.", flush=True)

    def add_peers(self) -> None:
        """Their tables are copies, made afresh if an earlier benchmark has changed the jobs."""
        if self.sql("SELECT to_regclass('peer_points')")[0][0] and self.sql(_PEERS_DIFFER):
            self.sql("DROP TABLE IF EXISTS " + ", ".join(_PEERS_TABLES))
        for table, script in [("peer_jobs", "schema.sql"), ("peer_points", "map.sql")]:
            if not self.sql(f"SELECT to_regclass('{table}')")[0][0]:
                self.sql((Path(__file__).parent / "peers" / script).read_text())
                self.sql("VACUUM ANALYZE")
                self.sql("CHECKPOINT")

    def warm_up(self) -> None:
        """Puts all that any contender reads in PostgreSQL's buffers."""
        self.sql("CREATE EXTENSION IF NOT EXISTS pg_prewarm")
        self.sql("""
            SELECT pg_prewarm(oid) FROM pg_class
            WHERE relkind IN ('r', 'i') AND relname ~ '^(feed_|peer_|job|addresses)'""")

    def skill_ids(self) -> list[int]:
        """From the commonest to the rarest."""
        return [skill_id for (skill_id,) in self.sql("SELECT id FROM skills ORDER BY name")]

    def flush_cache(self) -> None:
        with self.redis.connect() as redis:
            redis.execute_command("SELECT", 1)
            redis.flushdb()

    def cpu_seconds(self) -> list[float]:
        """Used so far by the web servers, by PostgreSQL and by Redis."""
        web = sum(cpu_seconds_of(server.pid) for server in self._web_servers if server.is_running())
        redis = cpu_seconds_of(self.redis.process.pid) if self.redis.is_running() else 0
        return [web, cpu_seconds_of(self.postgres.process.pid), redis]


def cpu_seconds_of(pid: int) -> float:
    server = psutil.Process(pid)
    while True:
        # The time of a process that ends meanwhile passes to the server, so count again.
        with suppress(psutil.NoSuchProcess):
            return sum(sum(each.cpu_times()[:4]) for each in [server, *server.children()])
