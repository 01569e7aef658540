// One job: its terms, where it stands, and whatever `allowedActions` says the user can do.

import * as api from "../api.js";
import { on } from "../events.js";
import * as format from "../format.js";
import { markJobRead } from "../inbox.js";
import { t, tc } from "../language.js";
import { noteOpened } from "../last-look.js";
import { keepFresh } from "../live.js";
import { showAreas } from "../map/areas.js";
import { framePoints, reveal } from "../map/map.js";
import { highlight, showJobs } from "../map/markers.js";
import { showPin } from "../map/pin.js";
import { showTrip } from "../map/trip.js";
import { session, turnTo } from "../session.js";
import { isLive, subscribe } from "../socket.js";
import { hirePrice, isOwn, OPEN, otherParty, priceOf } from "../standing.js";
import { recall } from "../storage.js";
import { nearestTown, whereabouts } from "../towns.js";
import { unnamedTrades } from "../trades.js";
import {
  bidCount,
  facts,
  placeFacts,
  privacyBadges,
  skillTags,
  urgencyBadge,
} from "../ui/cards.js";
import { el, heading, words } from "../ui/dom.js";
import { backLink, clientStanding, namedPrice, personLink } from "../ui/hire-parts.js";
import { decisionsInForce, jobModeration } from "../ui/moderation.js";
import { gallery, photoAlts } from "../ui/photos.js";
import { empty, region } from "../ui/states.js";
import { deliveryLinks, isAnyPending } from "../ui/links.js";
import { bidList } from "./bids.js";
import { invitedSection } from "./invitations.js";
import { conversationLink } from "./conversation.js";
import { pendingChange } from "./hire-changes.js";
import { hireRecord } from "./hire-record.js";
import { actions, progress, turn } from "./job-steps.js";
import { lastPin } from "./kept-pin.js";
import { findPublicJob, isOnlooker, shutJob, wayToBid } from "./onlooker.js";
import { ownBidSection } from "./own-bid.js";
import { paymentSection } from "./payments.js";
import { noticeLink, reportButton, reportPhoto } from "./reporting.js";
import { jobReviews } from "./reviews.js";
import { blockButton } from "./safety.js";
import { shareButton } from "./share.js";

const HIDDEN_WITHIN_KM = 0.4;
const LINK_POLL_MS = 3000;

export function jobView(signal, id) {
  let shownAt = null;
  let shownStage = null;
  // Made once, as it may hold a form.
  const shut = isOnlooker() && shutJob();
  const view = region(signal, load, render);
  const bidSection = (session.isWorker ? ownBidSection : bidList)(view.reload);
  const watchLink = linkWatcher(signal, view.refresh);
  const townOf = townFinder(view.refresh);

  // All in one drawing, so that the parts of the page never disagree.
  async function load() {
    const job = session.user && (await api.find(`/jobs/${id}`));
    if (!job && isOnlooker()) return lookOn();
    if (job && turnTo(job.myParty ?? "WORKER", signal)) return {};
    // If this fails they stay unread, and the next reading tries again.
    markJobRead(id).catch(() => {});
    if (!job) return { keptBid: session.isWorker && (await keptBidOn(id)) };
    noteOpened(job.id);
    const hasReviews = job.hires.some((hire) => hire.ending);
    const [bids, reviews, invitations, decisions] = await Promise.all([
      session.isWorker && !job.myBid ? [] : api.getAll(`/jobs/${id}/bids?size=100`),
      hasReviews ? api.getAll(`/jobs/${id}/reviews`) : null,
      job.allowedActions.includes("edit") ? api.getAll(`/jobs/${id}/invitations?size=100`) : null,
      hasReviews ? decisionsInForce() : [],
    ]);
    const lostReview = decisions.some(({ kind, jobId }) => kind === "REVIEW" && jobId === id);
    watchLink(job);
    return { job, bids, reviews, lostReview, invitations, names: await namesFor(job) };
  }

  async function namesFor(job) {
    return { towns: endsOf(job).map(townOf), trades: await unnamedTrades(job.skills) };
  }

  async function lookOn() {
    markJobRead(id).catch(() => {});
    const job = await findPublicJob(id);
    if (!job) return {};
    noteOpened(job.id);
    watchLink(job);
    return { job, isPublicView: true, names: await namesFor(job) };
  }

  function render({ job, isPublicView, keptBid, bids, reviews, lostReview, invitations, names }) {
    draw(job?.isOutline ? undefined : job);
    if (keptBid)
      return empty(
        "search",
        t("This job was deleted"),
        t("Your bid has ended."),
        conversationLink(keptBid),
      );
    if (!job && shut) return shut;
    if (!job)
      return empty(
        "search",
        t("This job is no longer available"),
        t("It was taken, closed or deleted."),
      );
    const at = endsOf(job).map(format.position).join();
    if (shownAt !== at && !job.isOutline)
      job.destination ? framePoints(endsOf(job)) : reveal(job.location);
    shownAt = at;
    if (isPublicView)
      return [
        summary(job),
        wayToBid(),
        about(job, names),
        el("div.actions.safety", noticeLink("job", job.id)),
      ];
    // On a phone, the new price and turn would otherwise be out of sight above.
    if (shownStage && shownStage !== stageOf(job)) view.element.parentElement.scrollTop = 0;
    shownStage = stageOf(job);
    const bidding = bidSection(job, bids);
    const invited = invitations && invitedSection(job, invitations, view.reload);
    const isChoosing = !session.isWorker && job.status === OPEN;
    return [
      summary(job),
      jobModeration(job),
      progress(job),
      turn(job, bids),
      pendingChange(job, view.reload),
      paymentSection(job),
      actions(job, bids, view.reload),
      hireRecord(job, view.reload),
      reviews && jobReviews(job, reviews, view.reload, lostReview),
      isChoosing &&
        (job.visibility === "PRIVATE" && !bids.length ? [invited, bidding] : [bidding, invited]),
      (isChoosing || reviews) && el("h3.section", t("Details")),
      about(job, names),
      !isChoosing && bidding,
      session.isWorker && safety(job, view.reload),
    ];
  }

  if (session.isWorker || !session.user) showPin(lastPin());
  keepFresh(signal, view.refresh);
  return [backToList(), view.element];
}

/** Among the newest that have ended, which is where a notification leads. */
async function keptBidOn(jobId) {
  const { results } = await api.get("/bids?as=WORKER&status=REJECTED&size=100");
  return results.find((bid) => bid.jobId === jobId && bid.deletedJobTitle);
}

function backToList() {
  if (session.side === "CLIENT") return backLink("#/", t("My jobs"));
  return recall("tab") === "#/work"
    ? backLink("#/work", t("My work"))
    : backLink("#/", t("Nearby jobs"));
}

/** For a job that names no city. The page does not wait for the answer. */
function townFinder(refresh) {
  const known = new Map();
  return ({ city, latitude, longitude }) => {
    if (city) return null;
    const key = [latitude, longitude].join();
    if (!known.has(key)) {
      known.set(key, null);
      const keep = (town) => known.set(key, whereabouts(town));
      nearestTown({ latitude, longitude })
        .then(keep)
        .then(refresh, () => known.delete(key));
    }
    return known.get(key);
  };
}

/** Only the owner can subscribe to the place's link. Others ask again while it is pending. */
function linkWatcher(signal, refresh) {
  let subscribed = null;
  let poll;
  on("RESULT_PATCH", ({ requestId }) => requestId === subscribed && refresh(), signal);
  return ({ requestId, providers }) => {
    clearTimeout(poll);
    if (signal.aborted) return;
    if (requestId && requestId !== subscribed) subscribe((subscribed = requestId), signal);
    if (isAnyPending(providers) && !(requestId && isLive()))
      poll = setTimeout(() => signal.aborted || refresh(), LINK_POLL_MS);
  };
}

const stageOf = (job) => [job.status, job.finishedAt, job.disputedAt, job.pendingChange?.id].join();
const endsOf = (job) => [job.location, job.destination].filter(Boolean);
const isApproximate = (job) => job.hideExactLocation && !("address" in job.location);

function draw(job) {
  showJobs(job ? [{ ...job, price: priceOf(job).price }] : []);
  highlight(job?.id);
  showTrip(job);
  const area = (end) => ({ ...end, radius: HIDDEN_WITHIN_KM, label: t("Somewhere in here") });
  showAreas(job && isApproximate(job) ? endsOf(job).map(area) : []);
}

function summary(job) {
  const budget = format.money(job.price);
  const differs =
    format.isNamed(job.price) && hirePrice(job) && format.money(hirePrice(job)) !== budget;
  const hasPrice = !job.isOutline || hirePrice(job);
  return el(
    "header.job",
    el("div.spread", heading(job.title), hasPrice && namedPrice(priceOf(job))),
    facts(
      tc("when the job was posted", "Posted {ago}", { ago: format.ago(job.createdAt) }),
      job.hoursWorked !== job.hours && format.hourly(hirePrice(job) ? { hours: job.hours } : job),
      job.hoursWorked && t("{hours} worked", { hours: format.hours(job.hoursWorked) }),
      differs && t("the budget was {price}", { price: budget }),
      !isOwn(job) && job.status === OPEN && bidCount(job),
      !job.myParty && job.paymentMethod === "CARD" && t("paid by card"),
    ),
    el("div.tags", privacyBadges(job), urgencyBadge(job), skillTags(job.skills), shareButton(job)),
  );
}

const about = (job, names) => [
  job.description ? words("p.description", job.description) : null,
  gallery(job.photos, photoAlts.ofJob(job.title), job.myParty !== "CLIENT" && reportPhoto),
  details(job, names),
];

function details(job, { towns: [town, endTown], trades }) {
  const where = (end, near) =>
    el(
      "bdi",
      // "Near Haifa" is no part of an address.
      [end.address, end.city || near].filter(Boolean).join(end.city ? ", " : " · ") ||
        format.position(end),
    );
  const other = otherParty(job);
  const length = job.destination && { distance: format.distance(job.tripKm) };
  const rows = [
    [tc("kind of work", "Trades"), trades.length > 0 && el("bdi", trades.join(", "))],
    [
      job.destination ? tc("where a trip starts", "From") : t("Where"),
      !job.isOutline && [where(job.location, town), el("small", privacy(job))],
    ],
    [
      tc("where a trip ends", "To"),
      job.destination && [
        where(job.destination, endTown),
        el(
          "small",
          isApproximate(job)
            ? t("About {distance} in a straight line.", length)
            : t("{distance} in a straight line.", length),
        ),
      ],
    ],
    [
      tc("a shop or restaurant", "Place"),
      job.place && [el("bdi", job.place.name), placeFacts(job.place), deliveryLinks(job.providers)],
    ],
    [tc("label of a start time", "Starts"), job.startsAt && el("bdi", format.moment(job.startsAt))],
    [
      tc("label of a time", "Open until"),
      !isOwn(job) && !job.myBid && job.expiresAt && el("bdi", format.moment(job.expiresAt)),
    ],
    [
      isOwn(job) ? t("Worker") : t("Client"),
      other && [personLink(other), phoneLink(other.phone)],
    ],
    [
      isOwn(job)
        ? tc("rating and past hires", "Your record")
        : tc("rating and past hires", "Client's record"),
      clientStanding(job.clientStanding),
    ],
  ];
  return el(
    "dl",
    rows.map(([name, value]) => value && [el("dt", name), el("dd", value)]),
  );
}

function privacy(job) {
  if (isOwn(job) && job.agreedPrice && job.status !== "CANCELLED")
    return job.hideExactLocation
      ? t("Hidden from all but your worker.")
      : t("Your worker sees this.");
  if (isOwn(job))
    return job.hideExactLocation
      ? t("Hidden: until one confirms, workers see a point 100 to 400 m away, and not your name.")
      : t("Not hidden: workers see the exact point and your name, but not the street address.");
  if ("address" in job.location) return null;
  return job.hideExactLocation
    ? t("Hidden: the exact place and the client's name are shown once you are hired.")
    : t("The street address is shown once you are hired.");
}

const phoneLink = (phone) =>
  phone ? el("a", { href: `tel:${phone.replace(/[^+\d]/g, "")}`, dir: "ltr" }, phone) : null;

// A client who has a name is blocked on their profile.
const safety = (job, reload) =>
  el(
    "div.actions.safety",
    reportButton("job", job.id),
    !job.client && blockButton({ jobId: job.id }, null, reload),
  );
