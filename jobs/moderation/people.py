"""Taking down a review or a profile, and suspending an account."""

from datetime import datetime

from aroundu.accounts.models import Skill, User
from aroundu.accounts.services import users
from aroundu.core.errors import Conflict
from aroundu.core.languages import for_staff, in_default, t_lazy
from aroundu.photos.fields import ids_of
from jobs.models import Decision, DecisionKind, Review
from jobs.moderation import job_takedowns, photos
from jobs.moderation.target import Found, Target


def _find_review(review_id: int) -> Found | None:
    if (review := Review.objects.filter(pk=review_id).first()) is None:
        return None
    is_up = not review.is_taken_down
    return Found(review.author_id, review.job_id, (review.subject_id,), has_content=is_up)


def _hide_review(decision: Decision, now: datetime) -> None:
    only = Review.objects.filter(pk=decision.target_id)
    if not only.filter(is_taken_down=False).update(is_taken_down=True):
        raise Conflict("no_change", for_staff("This review is already taken down."))
    decision.quote = only.get().text


def _put_back_review(decision: Decision, now: datetime) -> None:
    Review.objects.filter(pk=decision.target_id).update(is_taken_down=False)


def _find_user(user_id: int) -> Found | None:
    return Found(user_id) if User.objects.filter(pk=user_id).exists() else None


def _find_profile(user_id: int) -> Found | None:
    return Found(user_id) if User.objects.filter(pk=user_id, deleted_at=None).exists() else None


def _blank_profile(name: str) -> dict[str, object]:
    return {"name": name, "bio": "", "listed": False, "photos": None}


def _hide_profile(decision: Decision, now: datetime) -> None:
    user = decision.subject
    stand_in = in_default(t_lazy("User {id}", id=user.pk))
    blank, skills = _blank_profile(stand_in), [skill.name for skill in user.skills.order_by("pk")]
    if not skills and all(getattr(user, name) == value for name, value in blank.items()):
        raise Conflict("no_change", for_staff("This profile has nothing to take down."))
    decision.quote = "\n\n".join(filter(None, [user.name, user.bio, ", ".join(skills)]))
    decision.kept = {"name": user.name, "bio": user.bio, "listed": user.listed, "skills": skills}
    decision.kept["standIn"] = stand_in  # The site's language may have changed by the undoing.
    photos.keep(decision, user.photos)
    User.objects.filter(pk=user.pk).update(**blank)
    user.skills.clear()
    photos.end_links(user.pk, decision.photos)


def _put_back_profile(decision: Decision, now: datetime) -> None:
    """What they have written since stays."""
    user = decision.subject
    earlier = decision.kept | {"photos": photos.renew_links(decision.photos)}
    earlier["listed"] &= user.is_worker
    blank = _blank_profile(earlier["standIn"])
    untouched = [name for name, it in blank.items() if getattr(user, name) == it]
    User.objects.filter(pk=user.pk).update(**{name: earlier[name] for name in untouched})
    # A photo that is itself down returns when that decision is undone.
    of_photos = user.decisions.in_force().filter(kind=DecisionKind.PHOTO)
    for other in of_photos.filter(target_id__in=ids_of(decision.photos)):
        other.kept["onProfile"] = True
        other.save(update_fields=["kept"])
    if user.is_worker and not user.skills.exists():
        user.skills.set(Skill.objects.named(earlier["skills"], for_worker=user))


def may_suspend(user: User) -> bool:
    """Suspending an erased account bars its inbox, if that is still known to be theirs."""
    suspensions = user.decisions.in_force().filter(kind=DecisionKind.ACCOUNT)
    return user.is_active or (_has_left_an_inbox(user) and not suspensions.exists())


def _has_left_an_inbox(user: User) -> bool:
    return bool(user.deleted_at and user.email_verified)


def _suspend(decision: Decision, now: datetime) -> None:
    user = decision.subject
    if user.is_active:
        users.suspend(user=user, now=now)
    elif not _has_left_an_inbox(user):
        state = "deleted" if user.deleted_at else "already suspended"
        raise Conflict("no_change", for_staff(f"This account is {state}."))


def _reinstate(decision: Decision, now: datetime) -> None:
    users.reinstate(user=decision.subject)
    job_takedowns.reopen_after(decision, now)


REVIEW = Target("jobs.change_review", _find_review, _hide_review, _put_back_review)
PROFILE = Target("accounts.change_user", _find_profile, _hide_profile, _put_back_profile)
ACCOUNT = Target("accounts.change_user", _find_user, _suspend, _reinstate)
