"""A real worker with one thread, and the guide's receiver as it is written."""

import re
import sys
from types import SimpleNamespace

import httpx

from aroundu.core.background import enqueue
from jobs.integrations.models import Delivery
from jobs.integrations.webhooks import calls
from jobs.models import Reconciliation
from tests.integrations.support import subscribe
from tests.jobs.hiring.steps import WORKING, Deal, post
from tests.support.receiver import LOOPBACK, Receiver, hang
from tests.support.stack import CHECKOUT, free_port, wait_until


def test_the_guides_receiver_hears_of_a_completed_job_while_others_hang(receiver, stack):
    guide = (CHECKOUT / "docs/webhooks.md").read_text()
    [program] = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    deal, port = Deal(WORKING, externalId="order-1042"), free_port()
    url = f"http://127.0.0.1:{port}/hooks"
    webhook = subscribe(deal.owner, SimpleNamespace(url=url), types=["job.completed"])
    env = {"WEBHOOK_SECRET": webhook["secret"], "PORT": port}
    billing = stack.spawn("billing", [sys.executable, "-c", program], env=env, ready_text="Ready")
    stack.worker("default", "--concurrency", "1", env={"WEBHOOK_ALLOWED_NETWORKS": LOOPBACK})

    with Receiver(hang) as hanging:
        stuck = [subscribe(deal.owner, hanging)["id"] for _ in range(8)]
        post(deal.owner)
        wait_until(lambda: len(hanging.calls) == len(stuck))
        deal.advance_to("COMPLETED")
        wait_until(lambda: "Bill order-1042: 110.00 ILS" in billing.log())
        wait_until(Delivery.objects.filter(webhook=webhook["id"], status="DELIVERED").exists)
        enqueue("jobs.reconcile_geo_index", "Beside them")
        wait_until(Reconciliation.objects.filter(finished_at__isnull=False).exists)
        # All that happened while the first calls were still waiting.
        assert not Delivery.objects.filter(webhook__in=stuck, attempts__gt=0).exists(), (
            f"It took over {calls.DEADLINE_SECONDS} s."
        )

    assert httpx.post(url, content=b"{}", trust_env=False).status_code == 401
