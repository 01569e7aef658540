// What has happened, under the conversations that wait to be read. Opening it clears the count.

import { on } from "../events.js";
import { ago } from "../format.js";
import { markAllRead, unreadConversations, unreadNotifications } from "../inbox.js";
import { t, tc } from "../language.js";
import { keepFresh } from "../live.js";
import { badge } from "../ui/cards.js";
import { el, fill, heading, words } from "../ui/dom.js";
import { unreadBadge } from "../ui/hire-parts.js";
import { empty, pagedRegion } from "../ui/states.js";
import { toastError } from "../ui/toasts.js";
import { describe } from "../wording.js";
import { pushOffer } from "./account-device.js";

export function notificationsView(signal) {
  // They stay marked for as long as this screen is open, although they are read.
  const fresh = new Set(unreadNotifications().map((item) => item.id));
  const list = pagedRegion(signal, {
    path: () => "/notifications?size=50",
    render({ results, unreadCount }) {
      for (const item of results) if (!item.read) fresh.add(item.id);
      if (unreadCount && !document.hidden) markAllRead().catch(toastError);
      if (!results.length)
        return empty(
          "bell",
          t("Nothing yet"),
          t("Matches, bids and each step of a job are listed here."),
        );
      return el(
        "ul.cards",
        results.map((item) => card(item, fresh.has(item.id))),
      );
    },
  });

  const conversations = el("ul.cards");
  const showConversations = () => fill(conversations, unreadConversations().map(conversationCard));
  showConversations();
  on("conversations", showConversations, signal);
  keepFresh(signal, list.refresh);
  return [heading(t("Notifications")), pushOffer(signal), conversations, list.element];
}

function card(item, isNew) {
  const { title, detail, href } = describe(item);
  return el(
    "li",
    el(
      "a.card",
      { href, "data-key": item.id },
      el(
        "div.spread",
        el("h3", title),
        isNew && badge("NEW", tc("of a job or a notification", "New")),
      ),
      el("div.spread", words("p", detail), el("small", ago(item.createdAt))),
    ),
  );
}

function conversationCard({ id, job, deletedJobTitle, worker, unreadMessages }) {
  const name = (job.myParty === "CLIENT" ? worker : job?.client)?.name ?? t("The client");
  return el(
    "li",
    el(
      "a.card",
      { href: `#/bids/${id}` },
      el("div.spread", words("h3", name), unreadBadge(unreadMessages)),
      words("p", job?.title ?? deletedJobTitle),
    ),
  );
}
