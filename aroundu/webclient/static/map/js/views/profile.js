// What anyone may know of a user: their record, and the reviews of them.

import * as api from "../api.js";
import { month, number } from "../format.js";
import { t, tc, tn } from "../language.js";
import { keepFresh } from "../live.js";
import { session } from "../session.js";
import { facts, skillTags } from "../ui/cards.js";
import { el, heading, words } from "../ui/dom.js";
import { average, percent } from "../ui/hire-parts.js";
import { icon } from "../ui/icons.js";
import { enlargeable, photoAlts } from "../ui/photos.js";
import { empty, pagedRegion, region } from "../ui/states.js";
import { inviteButton } from "./invitations.js";
import { reportButton, reportPhoto } from "./reporting.js";
import { reviewCard } from "./reviews.js";
import { blockButton, unblockButton } from "./safety.js";

export function profileView(signal, id) {
  // A client reads of the other's work, and a worker of their hiring. One's own is the side shown.
  const isOwn = id === session.user.id;
  const side = session.isWorker === isOwn ? "WORKER" : "CLIENT";
  const view = region(signal, load, render);
  let reviews = null;

  async function load() {
    const [user, blocks] = await Promise.all([
      api.find(`/users/${id}?as=${side}`),
      api.getAll("/me/blocks?size=100"),
    ]);
    return { user, isBlocked: blocks.some((block) => block.userId === id) };
  }

  function render({ user, isBlocked }) {
    if (!user)
      return empty("search", t("There is no such person"), t("The account may be closed."));
    reviews ??= reviewList(signal, id, side);
    return [
      el(
        "header",
        user.photo &&
          el(
            "div.portrait",
            enlargeable([user.photo], 0, photoAlts.ofPerson(user.name), !isOwn && reportPhoto),
          ),
        heading(user.name),
        facts(
          side === "WORKER" ? t("Worker") : t("Client"),
          t("here since {month}", { month: month(user.memberSince) }),
        ),
      ),
      user.bio ? words("p.description", user.bio) : null,
      side === "WORKER" && user.skills.length > 0 && el("div.tags", skillTags(user.skills)),
      figures(user),
      side === "CLIENT" &&
        el(
          "small",
          t(
            "Jobs with a hidden location are left out here, so that nobody can tell whose they are. Each job's page shows its client's record over all of their jobs.",
          ),
        ),
      !session.isWorker && side === "WORKER" && !isBlocked && inviteButton(user),
      isBlocked &&
        el(
          "div.warning.spread.centred",
          el("p", t("You have blocked them.")),
          unblockButton({ userId: id }, view.reload),
        ),
      el("h3.section", t("Reviews")),
      reviews.element,
      el(
        "div.actions.safety",
        !isOwn && [
          reportButton("user", id),
          !isBlocked && blockButton({ userId: id }, user.name, view.reload),
        ],
        el("a", { href: "#/blocks" }, t("Blocked people")),
      ),
    ];
  }

  // A profile is reached from many screens.
  function onclick(event) {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  }

  keepFresh(signal, view.refresh);
  return [el("a.back", { href: "#/", onclick }, icon("back"), tc("button", "Back")), view.element];
}

function figures({ rating, completedJobs, completionRate }) {
  const figure = (value, name) => el("li", el("b", value), " ", el("small", name));
  return [
    el(
      "ul.figures",
      figure(
        rating.count ? average(rating) : "–",
        tn("{count} review", "{count} reviews", rating.count),
      ),
      // Translators: a caption under the number of jobs.
      figure(number(completedJobs), tn("job done", "jobs done", completedJobs)),
      figure(
        completionRate === null ? "–" : percent(completionRate),
        tc("caption under a percentage", "completion"),
      ),
    ),
    el("small", t("Completion is the share of their ended hires that they did not walk out of.")),
  ];
}

function reviewList(signal, id, side) {
  const list = pagedRegion(signal, {
    path: () => `/users/${id}/reviews?as=${side}`,
    render: ({ results }) =>
      results.length
        ? el("ul.cards", results.map(reviewCard))
        : el("p.aside", t("No reviews yet.")),
  });
  keepFresh(signal, list.refresh);
  return list;
}
