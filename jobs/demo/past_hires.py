"""A few completed jobs between the sample client and worker, with their messages and reviews."""

from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.core.errors import Refusal
from jobs.demo import city
from jobs.hiring import bids, steps
from jobs.models import Notification, Review
from jobs.posting import posts
from jobs.trust.messages import conversations
from jobs.trust.reviews import writing


class Hire(NamedTuple):
    title: str
    skill: str
    amount: int
    question: str
    answer: str
    of_worker: tuple[int, str]
    of_client: tuple[int, str]


HIRES = [
    Hire(
        "Replace a shower head",
        "plumbing",
        120,
        "Which floor is it?",
        "The third. There is a lift.",
        (5, "On time, and left the bathroom dry."),
        (5, "Had the part ready."),
    ),
    Hire(
        "Build a wardrobe",
        "furniture assembly",
        300,
        "Should I bring a ladder?",
        "Yes please, the ceiling is high.",
        (4, "Good work, though it took all afternoon."),
        (5, "Cleared the room before I came."),
    ),
    Hire(
        "Hang three shelves",
        "handyman",
        150,
        "Is the wall concrete or plaster?",
        "Concrete.",
        (5, "Level, and no dust."),
        (4, "Friendly. Parking was hard to find."),
    ),
]


def ensure_past_hires(*, client: User, worker: User, now: datetime) -> None:
    """Once. Not while either is suspended, or has blocked the other."""
    if not Review.objects.filter(author=worker, subject=client).exists():
        with suppress(Refusal), transaction.atomic():
            job_ids = [_carry_out(hire, client, worker, now) for hire in HIRES]
            Notification.objects.filter(user__in=[client, worker], job_id__in=job_ids).delete()


def _carry_out(hire: Hire, client: User, worker: User, now: datetime) -> int:
    price = {"amount": Decimal(hire.amount), "currency": "ILS"}
    latitude, longitude = city.CENTRE
    terms = {
        "title": hire.title,
        "description": "This is a sample job.",
        "skills": [hire.skill],
        "price": price,
        "location": {"latitude": latitude, "longitude": longitude, "city": city.CITY},
    }
    job_id = posts.post_job(client=client, terms=terms, now=now)
    bid_id = bids.place_bid(worker=worker, job_id=job_id, price=price, now=now)
    for sender, text in ((worker, hire.question), (client, hire.answer)):
        conversations.send(sender=sender, bid_id=bid_id, text=f"{text} (Sample message)", now=now)
    for reader in (client, worker):
        conversations.mark_read(reader=reader, bid_id=bid_id)
    bids.accept_bid(client=client, bid_id=bid_id, now=now)
    for actor, action in ((worker, "confirm"), (worker, "start"), (client, "complete")):
        steps.act(actor=actor, job_id=job_id, action=action, now=now)
    for author, (rating, text) in ((client, hire.of_worker), (worker, hire.of_client)):
        labelled = f"{text} (Sample review)"
        writing.write(author=author, job_id=job_id, rating=rating, text=labelled, now=now)
    return job_id
