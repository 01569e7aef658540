"""What is shown in place of a job's title to someone who may not read it."""

from aroundu.core.languages import t_lazy
from jobs.models.choices import Moderation

ERASED = t_lazy("Deleted job")
PRIVATE = t_lazy("Private job")
MODERATED = {
    Moderation.HELD: t_lazy("Job under review"),
    Moderation.REMOVED: t_lazy("Removed job"),
}
