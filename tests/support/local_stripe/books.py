"""Stripe's objects and rules, with no HTTP. The server holds one lock around each method."""

import copy
import secrets
import time
from datetime import UTC, datetime

THOUSANDTHS = {"bhd", "jod", "kwd", "omr", "tnd"}
LEAST_CHARGE = 50
TAKEN = {"needs_response", "under_review", "lost"}  # A dispute that has the charge's money.
COUNTRIES = {"de", "fi", "lv", "us"}
CAPABILITY_EVENT = "v2.core.account[configuration.recipient].capability_status_updated"


class Rejection(Exception):
    def __init__(self, message, code=None, status=400, kind="invalid_request_error"):
        self.status, self.body = status, {"error": {"type": kind, "code": code, "message": message}}


class Books:
    def __init__(self):
        self.objects, self.events = {}, []
        # By currency: the one that it is settled in, and how many units of that one unit brings.
        self.rates = {}
        self.is_short_of_funds = False

    def all(self, kind, **fields):
        """Oldest first."""
        return [
            each
            for each in list(self.objects.values())
            if each["object"] == kind and all(each.get(k) == v for k, v in fields.items())
        ]

    def get(self, kind, object_id):
        found = self.objects.get(object_id)
        if not found or found["object"] != kind:
            raise Rejection(f"No such {kind}: '{object_id}'", "resource_missing", 404)
        return found

    def page(self, kind, limit=10, starting_after=None, created=None, expand=None, **fields):
        found = self.all(kind, **fields)[::-1]
        if starting_after:
            found = found[found.index(self.get(kind, starting_after)) + 1 :]
        found = [each for each in found if each["created"] >= int((created or {}).get("gte", 0))]
        data = found[: int(limit)]
        for path in (expand or {}).values():
            name = path.removeprefix("data.")
            data = [each | {name: self.objects[each[name]]} for each in data]
        more = len(found) > len(data)
        return {"object": "list", "url": f"/v1/{kind}s", "data": data, "has_more": more}

    # What the API does.

    def create_session(self, *, base, mode, line_items, success_url, payment_intent_data, **rest):
        price = line_items["0"]["price_data"]
        amount = int(price["unit_amount"]) * int(line_items["0"]["quantity"])
        _check_amount(amount, price["currency"])
        if amount < LEAST_CHARGE:
            raise Rejection("The total must be at least 50 cents.", "amount_too_small")
        session = self._add(
            "cs_test",
            "checkout.session",
            mode=mode,
            amount_total=amount,
            currency=price["currency"],
            status="open",
            payment_status="unpaid",
            success_url=success_url,
            cancel_url=rest.get("cancel_url"),
            client_reference_id=rest.get("client_reference_id"),
            _intent=payment_intent_data,
        )
        session["url"] = f"{base}/pay/{session['id']}"
        return session

    def expire(self, session_id):
        session = self._open_session(session_id)
        session.update(status="expired", url=None)
        return self._tell("checkout.session.expired", session)

    def refund(self, *, charge, amount=None, metadata=None):
        source = self.get("charge", charge)
        left = source["amount"] - source["amount_refunded"]
        amount = left if amount is None else int(amount)
        _check_amount(amount, source["currency"])
        if any(each["status"] in TAKEN for each in self.all("dispute", charge=charge)):
            raise Rejection(f"Charge {charge} has been charged back.", "charge_disputed")
        if amount > left:
            raise Rejection("The refund is greater than what is left of the charge.")
        source["amount_refunded"] += amount
        fields = {"amount": amount, "currency": source["currency"], "metadata": metadata or {}}
        refund = self._add("re", "refund", charge=charge, status="succeeded", **fields)
        if self.is_short_of_funds:
            refund.update(status="pending", pending_reason="insufficient_funds")
        self._tell("charge.refunded", source)
        return self._tell("refund.created", refund)

    def transfer(self, *, amount, currency, destination, source_transaction, metadata=None):
        charge, amount = self.get("charge", source_transaction), int(amount)
        settled = self.objects[charge["balance_transaction"]]
        _check_amount(amount, currency)
        if self.capability(destination)["status"] != "active":
            code = "insufficient_capabilities_for_transfer"
            raise Rejection("The destination cannot receive transfers.", code)
        if currency != settled["currency"]:
            raise Rejection("The currency must be that of the charge's balance transaction.")
        earlier = self.all("transfer", source_transaction=charge["id"])
        if amount + sum(t["amount"] - t["amount_reversed"] for t in earlier) > settled["amount"]:
            raise Rejection("Transfers cannot exceed their source.")
        transfer = self._add(
            "tr",
            "transfer",
            amount=amount,
            amount_reversed=0,
            currency=currency,
            destination=destination,
            source_transaction=charge["id"],
            transfer_group=charge["transfer_group"],
            metadata=metadata or {},
        )
        return self._tell("transfer.created", transfer)

    def create_account(self, *, contact_email, dashboard, defaults, configuration, identity=None):
        if (identity or {}).get("country") not in COUNTRIES:
            raise Rejection("Accounts cannot be made in that country.", "country_unsupported")
        transfers = configuration["recipient"]["capabilities"]["stripe_balance"]["stripe_transfers"]
        transfers["status"] = "restricted" if transfers.pop("requested") else "unsupported"
        fields = {"contact_email": contact_email, "configuration": configuration}
        account = self._add("acct", "v2.core.account", closed=False, identity=identity, **fields)
        return account | {"configuration": None}

    def account(self, account_id, include=None):
        account = self.get("v2.core.account", account_id)
        is_included = "configuration.recipient" in (include or {}).values()
        return account if is_included else account | {"configuration": None}

    def create_link(self, *, base, account, use_case):
        self.get("v2.core.account", account)
        return_url = use_case[use_case["type"]]["return_url"]
        link = self._add("link", "v2.core.account_link", account=account, _return_url=return_url)
        link["url"] = f"{base}/onboard/{link['id']}"
        return link

    # What people and banks do.

    def pay(self, session_id, *, later=False):
        """With `later` the page is done with, and the money comes only with `collect`."""
        session = self._open_session(session_id)
        session.update(status="complete", url=None)
        charge = None if later else self.collect(session_id, event=None)
        self._tell("checkout.session.completed", session)
        return charge

    def collect(self, session_id, event="checkout.session.async_payment_succeeded"):
        session = self.get("checkout.session", session_id)
        session["payment_status"] = "paid"
        amount, currency, intent = session["amount_total"], session["currency"], session["_intent"]
        settled_in, rate = self.rates.get(currency, (currency, 1))
        settled = self._add(
            "txn", "balance_transaction", amount=round(amount * rate), currency=settled_in
        )
        charge = self._add(
            "ch",
            "charge",
            amount=amount,
            amount_refunded=0,
            currency=currency,
            status="succeeded",
            disputed=False,
            balance_transaction=settled["id"],
            description=intent.get("description"),
            transfer_group=intent.get("transfer_group"),
            metadata=intent.get("metadata", {}),
        )
        if event:
            self._tell(event, session)
        return self._tell("charge.succeeded", charge)

    def capability(self, account_id):
        recipient = self.get("v2.core.account", account_id)["configuration"]["recipient"]
        return recipient["capabilities"]["stripe_balance"]["stripe_transfers"]

    def set_capability(self, account_id, status):
        self.capability(account_id)["status"] = status
        related = {"id": account_id, "type": "v2.core.account"}
        thin = {"object": "v2.core.event", "type": CAPABILITY_EVENT, "related_object": related}
        self.events.append({"id": _new_id("evt"), "created": datetime.now(UTC).isoformat(), **thin})

    def fail_refund(self, refund_id):
        refund = self.get("refund", refund_id)
        refund.update(status="failed", failure_reason="expired_or_canceled_card")
        self.objects[refund["charge"]]["amount_refunded"] -= refund["amount"]
        self._tell("refund.failed", refund)

    def top_up(self):
        self.is_short_of_funds = False
        for refund in self.all("refund", status="pending"):
            refund.update(status="succeeded", pending_reason=None)
            self._tell("refund.updated", refund)

    def reverse(self, transfer_id, amount=None):
        transfer = self.get("transfer", transfer_id)
        transfer["amount_reversed"] += amount or transfer["amount"] - transfer["amount_reversed"]
        self._tell("transfer.reversed", transfer)

    def dispute(self, charge_id):
        return self.escalate(self.inquire(charge_id)["id"])

    def inquire(self, charge_id):
        """The bank asks about a charge, and takes no money yet."""
        charge = self.get("charge", charge_id)
        charge["disputed"] = True
        dispute = self._add(
            "du",
            "dispute",
            charge=charge_id,
            amount=charge["amount"],
            currency=charge["currency"],
            reason="fraudulent",
            status="warning_needs_response",
            balance_transactions=[],
        )
        return self._tell("charge.dispute.created", dispute)

    def escalate(self, dispute_id):
        dispute = self.get("dispute", dispute_id)
        taken = {"object": "balance_transaction", "amount": -dispute["amount"]}
        dispute.update(status="needs_response", balance_transactions=[taken])
        return self._tell("charge.dispute.funds_withdrawn", dispute)

    def close_dispute(self, dispute_id, status):
        dispute = self.get("dispute", dispute_id)
        dispute["status"] = status
        if status == "won":
            back = {"object": "balance_transaction", "amount": dispute["amount"]}
            dispute["balance_transactions"].append(back)
        self._tell("charge.dispute.closed", dispute)

    def fail_payout(self, account_id, amount, currency):
        fields = {"amount": amount, "currency": currency, "failure_code": "account_closed"}
        payout = self._add("po", "payout", status="failed", _account=account_id, **fields)
        self._tell("payout.failed", payout, account=account_id)

    def _open_session(self, session_id):
        session = self.get("checkout.session", session_id)
        if session["status"] != "open":
            raise Rejection(f"This session is {session['status']}.")
        return session

    def _add(self, prefix, kind, **fields):
        made = {"id": _new_id(prefix), "object": kind, "created": int(time.time()), **fields}
        self.objects[made["id"]] = made
        return made

    def _tell(self, kind, thing, **more):
        data = {"object": copy.deepcopy(thing)}
        self.events.append({"id": _new_id("evt"), "object": "event", "type": kind, "data": data})
        self.events[-1].update(more)
        return thing


def _check_amount(amount, currency):
    step = 10 if currency in THOUSANDTHS else 100 if currency in ("isk", "ugx") else 1
    if amount <= 0 or amount % step:
        raise Rejection(f"{amount} is not a valid amount of {currency}.")


def _new_id(prefix):
    return f"{prefix}_{secrets.token_hex(12)}"
