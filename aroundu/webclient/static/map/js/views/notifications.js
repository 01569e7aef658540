import { on } from "../events.js";
import { ago } from "../format.js";
import { markRead, titleOf } from "../inbox.js";
import { badge } from "../ui/cards.js";
import { el, heading, words } from "../ui/dom.js";
import { empty, pagedRegion } from "../ui/states.js";
import { toastError } from "../ui/toasts.js";
import { NOTIFICATIONS } from "../wording.js";

export function notificationsView(signal) {
  const titles = new Map();

  async function withTitle(item) {
    if (!titles.has(item.jobId)) titles.set(item.jobId, titleOf(item.jobId));
    return { ...item, title: await titles.get(item.jobId) };
  }

  const list = pagedRegion(signal, {
    path: () => "/notifications",
    expand: (items) => Promise.all(items.map(withTitle)),
    render({ results }) {
      markRead(results).catch(toastError);
      if (results.length) return el("ul.cards", results.map(card));
      return empty("bell", "Nothing yet", "Matches, bids and each step of a job are listed here.");
    },
  });
  on("news", list.reload, signal);
  return [heading("Notifications"), list.element];
}

function card({ kind, jobId, title, createdAt, read }) {
  return el(
    "li",
    el(
      "a.card",
      { href: `#/jobs/${jobId}` },
      el("div.spread", el("h3", NOTIFICATIONS[kind] ?? kind), !read && badge("NEW", "New")),
      el("div.spread", words("p", title), el("small", ago(createdAt))),
    ),
  );
}
