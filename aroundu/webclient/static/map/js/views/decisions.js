// What staff have decided about the user, and appealing it.
// A suspended person cannot log in, and comes here by the token in their mail.

import { currentParameters } from "../address.js";
import * as api from "../api.js";
import { ago } from "../format.js";
import { t, tc } from "../language.js";
import { keepFresh } from "../live.js";
import { session } from "../session.js";
import { badge } from "../ui/cards.js";
import { askingButton } from "../ui/dialog.js";
import { el, fill, heading, words } from "../ui/dom.js";
import { field, textarea } from "../ui/forms.js";
import { gallery, photoAlts } from "../ui/photos.js";
import { empty, region } from "../ui/states.js";
import { dataSettings } from "./account-data.js";
import { backToAccount } from "./account-links.js";
import { loginView } from "./login.js";

const TITLES = {
  JOB: t("Staff took down your job"),
  BID: t("Staff took down what you wrote in a bid"),
  MESSAGE: t("Staff took down your message"),
  REVIEW: t("Staff took down your review"),
  PHOTO: t("Staff took down your photo"),
  PROFILE: t("Staff took down your profile"),
  ACCOUNT: t("Staff suspended your account"),
};
const APPEALS = {
  UPHELD: t("Staff agreed with your appeal."),
  REJECTED: t("Staff rejected your appeal."),
};
const PATH = "/me/decisions?size=100";

export function decisionsView(signal) {
  const token = currentParameters().get("token");
  if (!token && !session.user) return loginView();
  if (!token)
    return [backToAccount(), heading(t("Decisions by staff")), decisionList(signal, api)];

  const screen = el("div.region");
  const through = api.withToken(token);
  const onDeleted = () => {
    history.replaceState(null, "", "#/");
    fill(screen, empty("bell", t("Your account is deleted")));
  };
  const onEnded = ({ message }) => {
    const logIn = !session.user && el("a", { href: "#/decisions" }, t("Log in"));
    fill(screen, empty("alert", t("This link does not work"), message, logIn));
  };
  return fill(
    screen,
    heading(t("Your account is suspended")),
    el("p", t("Here you can appeal, download your data, or delete your account.")),
    decisionList(signal, through, onEnded),
    el(
      "section.section.stack.settings",
      el("h3", t("Your data")),
      dataSettings({ through, onDeleted }),
    ),
  );
}

function decisionList(signal, through, onEnded) {
  const load = () =>
    through.getAll(PATH).catch((error) => {
      if (error.status === 401) onEnded?.(error);
      throw error;
    });
  const list = region(signal, load, (decisions) =>
    decisions.length
      ? el(
          "ul.cards",
          decisions.map((each) => card(each, through, list.reload)),
        )
      : empty("search", t("Staff have made no decision about you")),
  );
  keepFresh(signal, () => list.element.isConnected && list.refresh());
  return list.element;
}

function card(decision, through, reload) {
  const { kind, groundLabel, sentence, text, photos, createdAt, undoneAt, appeal } = decision;
  return el(
    "li.card.decision",
    el(
      "div.spread",
      el("h3", TITLES[kind] ?? t("A decision by staff")),
      undoneAt && badge("UNDONE", tc("of a decision", "Undone")),
    ),
    el("small", ago(createdAt)),
    groundLabel && el("b", groundLabel),
    sentence ? words("p.description", sentence) : null,
    (text || photos.length > 0) &&
      el(
        "div.quoted",
        el("small", t("What was taken down")),
        text ? words("p.description", text) : null,
        gallery(photos, photoAlts.added),
      ),
    appeal && [
      el("div.quoted", el("small", t("Your appeal")), words("p.description", appeal.text)),
      el("b", APPEALS[appeal.outcome] ?? t("Staff have yet to answer your appeal.")),
      appeal.answer ? words("p.description", appeal.answer) : null,
    ],
    decision.canAppeal && el("div.actions", appealButton(decision, through, reload)),
  );
}

function appealButton({ id }, through, reload) {
  const question = () => ({
    title: t("Appeal this decision"),
    body: field(
      t("Why is it wrong?"),
      textarea("text", { rows: 4, maxlength: 2000, required: true }),
      t("You can appeal it once. We will mail you the answer."),
    ),
    label: t("Send appeal"),
    draft: `appeal:${id}`,
    submit: ({ text }) => through.create(`/decisions/${id}/appeal`, { text }).then(reload),
  });
  return askingButton(tc("button", "Appeal"), question, { key: `appeal:${id}` });
}
