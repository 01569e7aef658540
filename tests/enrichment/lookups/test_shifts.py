from types import SimpleNamespace

from aroundu.core import time_slice
from enrichment.lookups import queue, runner
from enrichment.models import Lookup
from tests.enrichment.helpers import place


def test_a_thread_hands_over_when_its_shift_ends(caller, provider, monkeypatch):
    caller.ask(*[place(place_id=f"p{number}") for number in range(3)])
    wakes = []
    monkeypatch.setattr(queue, "wake", wakes.append)
    # Each search takes three fifths of a shift.
    clock = SimpleNamespace(monotonic=lambda: len(provider.searches) * runner.SHIFT_SECONDS * 0.6)
    monkeypatch.setattr(time_slice, "time", clock)

    runner.run_queued()
    assert (Lookup.objects.filter(status="PENDING").count(), wakes) == (1, [1])
    runner.run_queued()
    assert (Lookup.objects.filter(status="PENDING").count(), wakes) == (0, [1])
