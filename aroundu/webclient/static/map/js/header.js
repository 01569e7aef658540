// The header's right side: whether updates are live, the unread count, and the way to the account.

import { emit, on } from "./events.js";
import { unreadCount } from "./inbox.js";
import { t, tc, tn } from "./language.js";
import { chooseSide, logOut, session } from "./session.js";
import { isLive } from "./socket.js";
import { el, fill, words } from "./ui/dom.js";
import { actionButton } from "./ui/forms.js";
import { icon } from "./ui/icons.js";

const SIDES = {
  CLIENT: tc("side of an account", "Hiring"),
  WORKER: tc("side of an account", "Working"),
};

export function showAccount(signal) {
  const account = fill(document.getElementById("account"));
  const sides = fill(document.getElementById("sides"));
  if (!session.user) return fill(account, session.mayBrowse && waysIn());

  const state = el("span.connection", { role: "status" });
  const count = el("span.count");
  const bell = el("a.bell", { href: "#/notifications" }, icon("bell"), count);
  const role = el("small");
  const switches = Object.entries(SIDES).map(sideButton);
  const name = words("b");
  const me = el("a.me", { href: "#/account" }, icon("person"), el("div.who", name, role));
  fill(account, state, bell, me, actionButton(t("Log out"), leave));

  function update() {
    state.textContent = isLive() ? tc("connection is working", "Live") : t("Connecting…");
    state.classList.toggle("live", isLive());
    const unread = unreadCount();
    count.textContent = unread > 99 ? "99+" : unread || "";
    bell.setAttribute(
      "aria-label",
      tn("Notifications, {count} unread", "Notifications, {count} unread", unread),
    );
    name.textContent = session.user.name;
    role.textContent = session.isWorker ? t("Worker") : t("Client");
    me.setAttribute(
      "aria-label",
      t("Your account: {name} {role}", { name: session.user.name, role: role.textContent }),
    );
    for (const each of switches) each.setAttribute("aria-pressed", each.value === session.side);
    fill(sides, session.user.roles.length > 1 && switches);
  }

  update();
  on("socket", update, signal);
  on("inbox", update, signal);
  on("profile", update, signal);
  on("side", update, signal);
}

const waysIn = () => [
  el("a.button.register", { href: "#/register" }, t("Create an account")),
  el("a.button.primary", { href: "#/login" }, t("Log in")),
];

function sideButton([side, label]) {
  function onclick() {
    chooseSide(side);
    history.pushState(null, "", "#/");
    emit("turned");
  }
  return el("button", { value: side, onclick }, label);
}

function leave() {
  history.replaceState(null, "", "#/");
  return logOut();
}
