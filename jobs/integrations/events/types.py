"""The names by which other systems know the events."""

from collections.abc import Iterable

from aroundu.core.errors import Forbidden, Invalid
from aroundu.core.languages import t
from jobs.models import JobAction
from jobs.notifications import inbox

NOTIFICATION_CREATED = inbox.CREATED
REPORT_CREATED = "REPORT_CREATED"
BLOCK_CREATED = "BLOCK_CREATED"
DECISION_MADE = "DECISION_MADE"
DECISION_UNDONE = "DECISION_UNDONE"
DECISION_APPEALED = "DECISION_APPEALED"
APPEAL_REJECTED = "DECISION_APPEAL_REJECTED"
OF_DECISIONS = (DECISION_MADE, DECISION_UNDONE, DECISION_APPEALED, APPEAL_REJECTED)
FOR_OPERATORS = (NOTIFICATION_CREATED, REPORT_CREATED, BLOCK_CREATED, *OF_DECISIONS)
_SUBJECTS_BESIDES_JOBS = ("bid", "message", "review", "notification", "report", "block", "decision")


def type_of(action: str) -> str:
    """`BID_PLACED` is `bid.placed`, and `WORKER_LEFT` is `job.worker_left`."""
    subject, _, rest = action.lower().partition("_")
    return f"{subject}.{rest}" if subject in _SUBJECTS_BESIDES_JOBS else f"job.{action.lower()}"


ACTIONS = {type_of(action): action for action in [*JobAction.values, *FOR_OPERATORS]}


def actions_of(types: Iterable[str], *, for_operator: bool, attr: str) -> list[str]:
    """A slip in a type is refused, as it would otherwise pass for a quiet feed."""
    wanted = set(types)
    if not wanted <= ACTIONS.keys():
        raise Invalid(
            "invalid_choice", t("Choose from {choices}.", choices=", ".join(sorted(ACTIONS))), attr
        )
    actions = sorted(ACTIONS[each] for each in wanted)
    for action in actions:
        if action in FOR_OPERATORS and not for_operator:
            raise Forbidden(
                "permission_denied", t("{type} is for operators.", type=type_of(action)), attr
            )
    return actions
