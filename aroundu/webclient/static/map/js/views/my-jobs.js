// Every job that a client has posted, and every bid that a worker has made.

import { on } from "../events.js";
import * as format from "../format.js";
import { unreadMessagesOn } from "../inbox.js";
import { t, tc } from "../language.js";
import { keepFresh } from "../live.js";
import { framePoints, hint } from "../map/map.js";
import { highlight, showJobs } from "../map/markers.js";
import { onChoose } from "../map/pin.js";
import { AWAITING, ending, hirePrice, OPEN, priceOf, standingOf } from "../standing.js";
import { recall, remember } from "../storage.js";
import { bidCount, facts, privacyBadges } from "../ui/cards.js";
import { el, heading, words } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { deadline, namedPrice, stateBadge, unreadBadge } from "../ui/hire-parts.js";
import { cardPhoto } from "../ui/photos.js";
import { empty, pagedRegion } from "../ui/states.js";
import { invitedJobs } from "./invitations.js";
import { startJobAt } from "./job-form.js";

const JOB_FILTERS = {
  "": tc("which jobs", "All"),
  [OPEN]: tc("which jobs", "Open"),
  [`${AWAITING},READY_TO_START,IN_PROGRESS`]: tc("which jobs", "Under way"),
  "COMPLETED,CANCELLED,EXPIRED": tc("which jobs", "Finished"),
};
const BID_FILTERS = {
  "": tc("which bids", "All"),
  PENDING: tc("which bids", "Waiting"),
  SELECTED: tc("which bids", "Won"),
  "REJECTED,WITHDRAWN": tc("which bids", "Ended"),
};

export function myJobsView(signal) {
  hint(t("Choose a point on the map to post a job there"));
  onChoose(startJobAt);
  const post = el("a.button.primary", { href: "#/post" }, t("Post your first job"));
  return listView(signal, {
    title: t("My jobs"),
    path: "/jobs?as=CLIENT&size=50",
    filters: JOB_FILTERS,
    nothing: empty(
      "pin",
      t("No jobs yet"),
      t("Say what you need done, and workers nearby bid."),
      post,
    ),
    entry: (job) => ({
      job,
      standing: standingOf(job),
      price: priceOf(job),
      unread: unreadMessagesOn(job.id),
      notes: [
        job.worker?.name,
        tc("when the job was posted", "posted {ago}", { ago: format.ago(job.createdAt) }),
        job.status === OPEN && job.bidCount > 0 && bidCount(job),
      ],
    }),
  });
}

export function myWorkView(signal) {
  return listView(signal, {
    title: t("My work"),
    above: invitedJobs(signal),
    path: "/bids?as=WORKER&size=50&withJob=true",
    filters: BID_FILTERS,
    nothing: empty("case", t("No work yet"), t("Every bid that you make is listed here.")),
    entry: ({ job, ...bid }) => ({
      job,
      standing: job ? standingOf(job, bid) : { tone: "over", label: ending(bid) },
      // All that is left of a deleted job is its title and its conversation.
      title: job?.title ?? bid.deletedJobTitle,
      href: !job && `#/bids/${bid.id}`,
      price:
        bid.status === "SELECTED" && hirePrice(job)
          ? priceOf(job)
          : { price: bid.price, name: t("Your bid") },
      unread: bid.unreadMessages,
      notes: [
        t("you bid {ago}", { ago: format.ago(bid.createdAt) }),
        !job && bid.endedBecause !== "JOB_DELETED" && t("the job was deleted"),
        bid.jobChanged && bid.status === "PENDING" && t("the job has changed since"),
      ],
    }),
  });
}

function listView(signal, { title, above, path, filters, nothing, entry }) {
  const filter = select("status", filters, recall(`filter:${path}`));
  filter.setAttribute("aria-label", tc("which items to list", "Show"));
  let isFramed = false;
  const list = pagedRegion(signal, {
    path: () => `${path}&status=${filter.value}`,
    render({ results }) {
      const entries = results.map(entry);
      // A job that was bid on twice has one marker, with the later bid.
      const latest = new Map(
        entries
          .filter((each) => each.job && !each.job.isOutline)
          .reverse()
          .map((each) => [each.job.id, each]),
      );
      const jobs = [...latest.values()].map(({ job, price }) => ({ ...job, price: price.price }));
      showJobs(jobs.reverse());
      if (!isFramed) framePoints(jobs.map((job) => job.location));
      isFramed = true;
      if (entries.length) return el("ul.cards", entries.map(card));
      return filter.value ? empty("search", t("None of these")) : nothing;
    },
  });
  filter.onchange = () => {
    remember(`filter:${path}`, filter.value);
    list.restart();
  };
  keepFresh(signal, list.refresh);
  on("conversations", list.reload, signal);
  return [el("div.spread.summary", heading(title), filter), above, list.element];
}

function card({ job, title = job.title, href, standing, price, unread, notes }) {
  const on = () => highlight(job?.id);
  const off = () => highlight(null);
  return el(
    "li",
    el(
      "a.card",
      {
        href: href || `#/jobs/${job.id}`,
        onmouseenter: on,
        onfocus: on,
        onmouseleave: off,
        onblur: off,
      },
      job && cardPhoto(job),
      el("div.spread", words("h3", title), namedPrice(price)),
      facts(job?.location.city, ...notes),
      el("div.tags", stateBadge(standing), job && privacyBadges(job), unreadBadge(unread)),
      job?.status !== OPEN && deadline(standing.until),
    ),
  );
}
