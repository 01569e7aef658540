"""Samples of the site's own texts. None of them is a legal text."""

from collections.abc import Iterable
from datetime import datetime

from aroundu.accounts.models import User
from aroundu.site.models import Acceptance, Text

LABEL = "**This is a sample, and no legal text.** Staff replace it in the admin, under *Your site*."
SAMPLES = {
    Text.Kind.WELCOME: "Post a job, or find one nearby and bid on it. *This is a sample welcome.*",
    Text.Kind.ABOUT: f"{LABEL}\n\nA real site says here who runs it, and how to reach them.",
    Text.Kind.TERMS: f"{LABEL}\n\nA real site has its own terms here. Each version is kept, "
    "with who accepted it and when.",
    Text.Kind.PRIVACY: f"{LABEL}\n\nA real site says here what it stores, why, and for how long.",
}


def ensure_texts(accepted_by: Iterable[User], *, now: datetime) -> None:
    """Only on a site that has no text of its own."""
    if Text.objects.exists():
        return
    for kind, body in SAMPLES.items():
        Text.objects.create(kind=kind, language="en", body=body, published_at=now)
    for user in accepted_by:
        Acceptance.objects.create(user=user, version=1, accepted_at=now)
        user.save(update_fields=["profile_version"])  # Voids the cached profile.
