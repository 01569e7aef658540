// Shows the view that the address's fragment names. A view is `(signal, id) => children`,
// and its signal aborts when the user leaves it.

import { currentPath } from "./address.js";
import { config } from "./config.js";
import { t, tc } from "./language.js";
import { clearStage } from "./map/stage.js";
import { enterScreen, keepScroll } from "./scrolling.js";
import { chooseSide, session } from "./session.js";
import { footer, mustAcceptTerms } from "./site.js";
import { remember } from "./storage.js";
import { el, fill } from "./ui/dom.js";
import { acceptTermsView } from "./views/accept-terms.js";
import { accountView } from "./views/account.js";
import { emailView, verifyView } from "./views/account-email.js";
import { changePasswordView, forgotView, resetView } from "./views/account-password.js";
import { conversationView } from "./views/conversation.js";
import { decisionsView } from "./views/decisions.js";
import { jobView } from "./views/job.js";
import { editJobView, postJobView, repostJobView } from "./views/job-form.js";
import { loginView, registerView } from "./views/login.js";
import { myJobsView, myWorkView } from "./views/my-jobs.js";
import { nearbyView } from "./views/nearby.js";
import { notificationsView } from "./views/notifications.js";
import { paymentsView } from "./views/payments.js";
import { placesView } from "./views/places.js";
import { profileView } from "./views/profile.js";
import { noticeView, reportsView } from "./views/reporting.js";
import { blocksView } from "./views/safety.js";
import { searchesView } from "./views/searches.js";
import { inviteView, workersView } from "./views/workers.js";
import { leaveDoor, noteWanted } from "./wanted.js";

// On a phone, a `mapless` screen takes the map's room too, and one with a `smallMap` most of it.
// One with `anySide` turns to the user's side of its job, even if they have given up that role.
const NEED_NO_LOGIN = [
  { path: "#/forgot", view: forgotView, mapless: true },
  { path: "#/reset", view: resetView, mapless: true },
  { path: "#/verify", view: verifyView, mapless: true },
  { path: "#/notice", view: noticeView, mapless: true },
  { path: "#/decisions", view: decisionsView, mapless: true },
];

const SHARED = [
  ...NEED_NO_LOGIN,
  { path: "#/account", view: accountView, mapless: true },
  { path: "#/account/email", view: emailView, mapless: true },
  { path: "#/account/password", view: changePasswordView, mapless: true },
  { path: "#/places", view: placesView, tab: tc("a shop or restaurant", "Places") },
  { path: "#/notifications", view: notificationsView, mapless: true },
  { path: "#/jobs/:id", view: jobView, smallMap: true, anySide: true },
  { path: "#/bids/:id", view: conversationView, mapless: true, anySide: true },
  { path: "#/users/:id", view: profileView, mapless: true },
  { path: "#/payments", view: paymentsView, mapless: true },
  { path: "#/reports", view: reportsView, mapless: true },
  { path: "#/blocks", view: blocksView, mapless: true },
];

// Translators: four tabs share one line of a phone.
const POST_TAB = tc("tab", "Post a job");
const NEARBY = { path: "#/", view: nearbyView, tab: tc("tab of nearby jobs", "Nearby") };
const BROWSING = [NEARBY, { path: "#/jobs/:id", view: jobView, smallMap: true }];

// The first of each is shown at any address that the others lack.
const ROUTES = {
  ANONYMOUS: [
    { path: "#/login", view: loginView },
    { path: "#/register", view: registerView },
    ...NEED_NO_LOGIN,
    ...(config.publicBrowsing
      ? [...BROWSING, { path: "#/post", view: loginView, tab: POST_TAB }]
      : []),
  ],
  WORKER: [
    NEARBY,
    { path: "#/work", view: myWorkView, tab: t("My work") },
    { path: "#/searches", view: searchesView, tab: tc("tab of saved searches", "Saved") },
    ...SHARED,
  ],
  CLIENT: [
    { path: "#/", view: myJobsView, tab: tc("tab", "My jobs") },
    { path: "#/post", view: postJobView, tab: POST_TAB },
    { path: "#/workers", view: workersView, tab: t("Workers"), smallMap: true },
    { path: "#/jobs/:id/invite", view: inviteView, mapless: true },
    { path: "#/jobs/:id/edit", view: editJobView },
    { path: "#/jobs/:id/repost", view: repostJobView },
    ...SHARED,
  ],
};

// Until the terms are accepted, this stands in for every screen but those that need no login.
const TERMS = { view: acceptTermsView, mapless: true };

let visit = null;

export function route() {
  const isFirst = !visit;
  keepScroll();
  visit?.abort();
  visit = new AbortController();

  if (session.user) leaveDoor();
  const [id] = currentPath().match(/\d+/) ?? [];
  const named = (side) =>
    ROUTES[side].find(({ path }) => path.replace(":id", id) === currentPath());
  if (session.user && !named(session.side)?.anySide) {
    const held = [session.side, ...session.user.roles].filter((it) =>
      session.user.roles.includes(it),
    );
    chooseSide(held.find(named) ?? held[0]);
  }
  const side = session.side ?? "ANONYMOUS";
  const routes = mustAcceptTerms() ? [TERMS, ...NEED_NO_LOGIN] : ROUTES[side];
  const current = routes.includes(named(side)) ? named(side) : routes[0];
  const tab = (each) =>
    el("a", { href: each.path, "aria-current": each === current && "page" }, each.tab);
  fill(document.getElementById("tabs"), routes.filter((each) => each.tab).map(tab));
  if (current.tab) remember("tab", current.path);
  const isBrowsing = !session.user && BROWSING.includes(current);
  // The search keeps its own state, which changes after this.
  if (isBrowsing) noteWanted(currentPath());
  document.body.classList.toggle("anonymous", !session.user && !isBrowsing);
  document.body.dataset.view = current.view.name;
  document.body.classList.toggle("mapless", Boolean(session.user && current.mapless));
  document.body.classList.toggle("small-map", Boolean(current.smallMap));

  clearStage();
  const content = current.view(visit.signal, Number(id));
  const view = fill(document.getElementById("view"), content, footer());
  enterScreen(currentPath(), visit.signal);
  if (!isFirst) view.querySelector("h2, .region")?.focus({ preventScroll: true });
}
