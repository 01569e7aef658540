from celery import shared_task

from aroundu.core import outbox


@shared_task(name=outbox.TASK)
def deliver(kind: str | None = None) -> None:
    if kind is None:
        outbox.sweep()
    else:
        outbox.kinds[kind].start()
