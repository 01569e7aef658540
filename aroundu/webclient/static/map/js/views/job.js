// One job: its terms, where it stands, and whatever `allowedActions` says the user can do.

import * as api from "../api.js";
import { on } from "../events.js";
import * as format from "../format.js";
import { markJobRead } from "../inbox.js";
import { showAreas } from "../map/areas.js";
import { reveal } from "../map/map.js";
import { highlight, showJobs } from "../map/markers.js";
import { showPin } from "../map/pin.js";
import { session } from "../session.js";
import { recall } from "../storage.js";
import { facts, price, skillTags, statusBadge, urgencyBadge } from "../ui/cards.js";
import { woltLink } from "../ui/wolt.js";
import { el, heading, words } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { empty, region } from "../ui/states.js";
import { bidsSection } from "./bids.js";
import { actions, nextStep, progress } from "./job-steps.js";

const HIDDEN_WITHIN_KM = 0.4;
const LINK_POLL_MS = 3000;

export function jobView(signal, id) {
  let linkPoll;
  let isRevealed = false;
  const view = region(signal, load, render);
  const bids = bidsSection(signal, id, view.reload);

  async function load() {
    try {
      return await api.get(`/jobs/${id}`);
    } catch (error) {
      if (error.status === 404) return null;
      throw error;
    }
  }

  function render(job) {
    // If this fails they stay unread, and the next visit tries again.
    markJobRead(id).catch(() => {});
    draw(job);
    if (!job)
      return empty("search", "This job is no longer available", "It was taken, closed or deleted.");
    if (!isRevealed) reveal(job.location);
    isRevealed = true;
    clearTimeout(linkPoll);
    if (job.providers.wolt?.status === "PENDING") linkPoll = setTimeout(view.reload, LINK_POLL_MS);
    return [
      summary(job),
      progress(job),
      nextStep(job),
      actions(job, view.reload),
      details(job),
      bids(job),
    ];
  }

  showPin(recall("search")?.point ?? session.user.location);
  on("news", view.reload, signal);
  return [
    el("a.back", { href: "#/" }, icon("back"), session.isWorker ? "Nearby jobs" : "My jobs"),
    view.element,
  ];
}

const isApproximate = (job) => job.hideExactLocation && !("address" in job.location);

function draw(job) {
  showJobs(job ? [job] : []);
  highlight(job?.id);
  const area = job &&
    isApproximate(job) && { ...job.location, radius: HIDDEN_WITHIN_KM, label: "Somewhere in here" };
  showAreas(area ? [area] : []);
}

function summary(job) {
  return el(
    "header.job",
    el("div.spread", heading(job.title), price(job.agreedPrice ?? job.price)),
    facts(
      `Posted ${format.ago(job.createdAt)}`,
      job.agreedPrice ? "agreed price" : format.count(job.bidCount, "bid"),
    ),
    el("div.tags", statusBadge(job), urgencyBadge(job), skillTags(job.skills)),
    job.description ? words("p.description", job.description) : null,
  );
}

function details(job) {
  const { address, city } = job.location;
  const where = [address, city].filter(Boolean).join(", ") || format.position(job.location);
  const other = session.isWorker ? job.client : job.worker;
  const rows = {
    Where: [
      el("bdi", where),
      isApproximate(job) && el("small", "The exact place is shown once you are confirmed."),
    ],
    Place: job.place && [el("bdi", job.place.name), woltLink(job.providers.wolt)],
    Starts: job.startsAt && format.moment(job.startsAt),
    "Open until": job.expiresAt && format.moment(job.expiresAt),
    [session.isWorker ? "Client" : "Worker"]: other && [
      el("bdi", other.name),
      phoneLink(other.phone),
    ],
  };
  return el(
    "dl",
    Object.entries(rows).map(([name, value]) => value && [el("dt", name), el("dd", value)]),
  );
}

const phoneLink = (phone) =>
  phone ? el("a", { href: `tel:${phone.replace(/[^+\d]/g, "")}` }, phone) : null;
