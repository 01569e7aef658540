from types import SimpleNamespace

from enrichment import lookup, work
from enrichment.models import Lookup
from tests.enrichment.helpers import place


def test_a_thread_hands_over_when_its_shift_ends(caller, provider, monkeypatch):
    caller.ask(*[place(place_id=f"p{number}") for number in range(3)])
    wakes = []
    monkeypatch.setattr(work, "wake", wakes.append)
    # Each search takes three fifths of a shift.
    clock = SimpleNamespace(monotonic=lambda: len(provider.searches) * lookup.SHIFT_SECONDS * 0.6)
    monkeypatch.setattr(lookup, "time", clock)

    lookup.run_queued()
    assert (Lookup.objects.filter(status="PENDING").count(), wakes) == (1, [1])
    lookup.run_queued()
    assert (Lookup.objects.filter(status="PENDING").count(), wakes) == (0, [1])
