// The header's right side: whether updates are live, the unread count, and the way to the account.

import { on } from "./events.js";
import { unreadCount } from "./inbox.js";
import { logOut, session } from "./session.js";
import { isLive } from "./socket.js";
import { el, fill, words } from "./ui/dom.js";
import { actionButton } from "./ui/forms.js";
import { icon } from "./ui/icons.js";

export function showAccount(signal) {
  const account = fill(document.getElementById("account"));
  if (!session.user) return;

  const state = el("span.connection", { role: "status" });
  const count = el("span.count");
  const bell = el("a.bell", { href: "#/notifications" }, icon("bell"), count);
  const role = session.isWorker ? "Worker" : "Client";
  const name = words("b");
  const me = el("a.me", { href: "#/account" }, icon("person"), el("div.who", name, el("small", role)));
  fill(account, state, bell, me, actionButton("Log out", leave));

  function update() {
    state.textContent = isLive() ? "Live" : "Connecting…";
    state.classList.toggle("live", isLive());
    const unread = unreadCount();
    count.textContent = unread > 99 ? "99+" : unread || "";
    bell.setAttribute("aria-label", `Notifications, ${unread} unread`);
    name.textContent = session.user.name;
    me.setAttribute("aria-label", `Your account: ${session.user.name} ${role}`);
  }

  update();
  on("socket", update, signal);
  on("inbox", update, signal);
  on("profile", update, signal);
}

function leave() {
  history.replaceState(null, "", "#/");
  return logOut();
}
