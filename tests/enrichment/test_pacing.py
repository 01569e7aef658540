from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from enrichment import lookup, pacing, work
from enrichment.models import Lookup
from tests.enrichment.helpers import place


@pytest.mark.parametrize(
    ("threads", "lookup_seconds", "gap"), [(32, 0.5, 0.0125), (100, 0.5, 0.004), (32, 20, 0.015)]
)
def test_threads_that_finish_together_go_on_apart(monkeypatch, threads, lookup_seconds, gap):
    clock = SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr(pacing, "time", clock)
    pacer = pacing.Pacer()
    with ExitStack() as running:
        for _ in range(threads):
            running.enter_context(pacer.joined())
        pauses = [pacer.pause_after(lookup_seconds) for _ in range(threads)]
        assert pauses == pytest.approx([gap * number for number in range(threads)])

        clock.monotonic = lambda: 100 + lookup_seconds
        assert pacer.pause_after(lookup_seconds) == 0


def test_a_thread_hands_over_when_its_shift_ends(caller, provider, monkeypatch):
    caller.ask(*[place(place_id=f"p{number}") for number in range(3)])
    wakes = []
    monkeypatch.setattr(work, "wake", wakes.append)
    # Each search takes three fifths of a shift.
    clock = SimpleNamespace(
        monotonic=lambda: len(provider.searches) * lookup.SHIFT_SECONDS * 0.6, sleep=lambda _: None
    )
    monkeypatch.setattr(lookup, "time", clock)

    lookup.run_queued()
    assert (Lookup.objects.filter(status="PENDING").count(), wakes) == (1, [1])
    lookup.run_queued()
    assert (Lookup.objects.filter(status="PENDING").count(), wakes) == (0, [1])
