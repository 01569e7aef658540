// A job's bids: all of them for its client, and a worker's own with the form to make one.

import * as api from "../api.js";
import * as format from "../format.js";
import { session } from "../session.js";
import { badge, facts, price } from "../ui/cards.js";
import { el, words } from "../ui/dom.js";
import { actionButton, amountInput, field, form } from "../ui/forms.js";
import { pagedRegion } from "../ui/states.js";
import { BID_STATUSES } from "../wording.js";

/** Gives the function that draws the section for the job as it now is. */
export function bidsSection(signal, jobId, reloadJob) {
  let job;
  let list;
  // An open form is kept across redraws, so that news does not wipe what is being typed.
  let draft = null;

  function render({ results }) {
    const editable = session.isWorker && results.some((bid) => bid.allowedActions.includes("edit"));
    if (job.allowedActions.includes("bid")) draft ??= bidForm(null);
    else if (!editable) draft = null;
    if (session.isWorker)
      return [draft, el("ul.cards", draft && editable ? [] : results.map(card))];
    if (results.length) return el("ul.cards", results.map(card));
    return el(
      "p.aside",
      job.status === "OPEN_FOR_BIDS"
        ? "No bids yet. They appear here as they come."
        : "There were no bids.",
    );
  }

  function card(bid) {
    const act = (name, body) => () => api.post(`/bids/${bid.id}/${name}`, body).finally(reloadJob);
    function edit() {
      draft = bidForm(bid);
      return list.reload();
    }
    const can = (name) => bid.allowedActions.includes(name);
    return el(
      "li.card",
      el("div.spread", words("h3", bid.worker.name), price(bid.price)),
      facts(
        `${format.count(bid.worker.completedJobs, "job")} completed`,
        format.ago(bid.createdAt),
      ),
      bid.message ? words("p.description", bid.message) : null,
      el(
        "div.actions",
        // With the price that is on the screen, so that a bid raised meanwhile is refused.
        can("accept")
          ? actionButton(
              `Hire for ${format.money(bid.price)}`,
              act("accept", { price: bid.price }),
              { style: "primary" },
            )
          : badge(bid.status, BID_STATUSES[bid.status]),
        can("edit") && [
          actionButton("Change bid", edit),
          actionButton("Withdraw", act("withdraw")),
        ],
      ),
    );
  }

  function bidForm(bid) {
    const { currency } = job.price;
    async function submit(values) {
      const offer = {
        price: { amount: values["price.amount"], currency },
        message: values.message,
      };
      await (bid ? api.patch(`/bids/${bid.id}`, offer) : api.post(`/jobs/${jobId}/bids`, offer));
      draft = null;
      await reloadJob();
    }
    return form(
      { submit, label: bid ? "Save bid" : "Place bid" },
      field(`Your price (${currency})`, amountInput(Number((bid ?? job).price.amount))),
      field(
        "Message (optional)",
        el("textarea", { name: "message", dir: "auto", rows: 2, maxlength: 1000 }, bid?.message),
      ),
    );
  }

  return (current) => {
    job = current;
    if (list) list.reload();
    else list = pagedRegion(signal, { path: () => `/jobs/${jobId}/bids`, render });
    return [el("h3.section", session.isWorker ? "Your bid" : "Bids"), list.element];
  };
}
