"""Real PostgreSQL and Redis servers that a test or a benchmark can break."""

import shutil
import signal

from aroundu.local import processes
from aroundu.local.postgres import Postgres
from aroundu.local.redis import Redis

NO_DURABILITY = {"fsync": "off", "synchronous_commit": "on", "full_page_writes": "off"}


class Breakable:
    def kill(self):
        """As `kill -9` does, to every process of the server. `start()` brings it back."""
        if self.is_running():
            self.freeze()  # So that nothing is forked behind our back.
            processes.kill(processes.family(self.process.pid))
            self.process.wait()

    def freeze(self):
        """Connections are accepted, and nothing is ever answered."""
        processes.send(processes.family(self.process.pid)[:1], signal.SIGSTOP)
        processes.send(processes.family(self.process.pid), signal.SIGSTOP)

    def thaw(self):
        if self.is_running():
            processes.send(processes.family(self.process.pid), signal.SIGCONT)


class BreakablePostgres(Breakable, Postgres):
    pass


class BreakableRedis(Breakable, Redis):
    """Comes back empty from `kill()` and `start()`."""

    def flush(self):
        with self.connect() as client:
            client.flushall()

    def remember(self, *databases):
        """Gives a function that puts these databases back as they are now, with no restart."""
        saved = {}
        with self.connect() as client:
            for number in databases:
                client.select(number)
                saved[number] = {key: client.dump(key) for key in client.scan_iter()}

        def go_back():
            with self.connect() as client:
                for number, values in saved.items():
                    client.select(number)
                    client.flushdb()
                    for key, value in values.items():
                        client.restore(key, 0, value)

        return go_back

    def snapshot(self):
        with self.connect() as client:
            client.save()
        (self.folder / "dump.rdb").replace(self.folder / "snapshot.rdb")

    def restore(self):
        """Crash, and come back holding what the last `snapshot()` saw."""
        self.kill()
        shutil.copy(self.folder / "snapshot.rdb", self.folder / "dump.rdb")
        try:
            self.start()
        finally:
            (self.folder / "dump.rdb").unlink()
