// Who is logged in. Emits "session" when that changes, and "profile" when their details may have.
// An account may have both roles. The tab then shows one side of it at a time, and emits "side".

import * as api from "./api.js";
import { config } from "./config.js";
import { emit } from "./events.js";
import { forgetAll, recall, remember } from "./storage.js";

export const session = {
  user: null,
  get side() {
    return this.user && (recall("side") ?? this.user.role);
  },
  get isWorker() {
    return this.side === "WORKER";
  },
  /** A visitor may too, where the site allows it. */
  get mayBrowse() {
    return Boolean(this.user || config.publicBrowsing);
  },
};

export function chooseSide(side) {
  remember("side", side);
  emit("side");
}

/** Draws the screen afresh if it is of the other side. Was it? */
export function turnTo(side, signal) {
  if (signal.aborted || side === session.side) return false;
  chooseSide(side);
  emit("turned");
  return true;
}

export async function resume() {
  session.user = recall("tokens") && (await api.get("/me"));
  if (session.user) {
    // Drafts that outlasted a login are for their author alone.
    if ((recall("author") ?? session.user.id) !== session.user.id)
      forgetAll(["tokens", "wanted", "address:"]);
    remember("author", session.user.id);
  }
  emit("session");
}

export async function logIn({ email, password, termsVersion }) {
  remember("tokens", await api.send("POST", "/auth/token", { email, password }));
  // If this fails, the page asks again.
  if (termsVersion) await acceptTerms(termsVersion).catch(() => {});
  await resume();
}

export async function register({ termsVersion, ...account }) {
  await api.create("/auth/register", account, (...request) => api.send("POST", ...request));
  await logIn({ ...account, termsVersion });
}

export const readProfile = () => api.get("/me").then(keepProfile);
export const saveProfile = (changes) => api.patch("/me", changes).then(keepProfile);
export const acceptTerms = (version) =>
  api.post("/me/terms", { version: Number(version) }).then(keepProfile);

function keepProfile(user) {
  // The answer may have come after a logout.
  if (session.user?.id === user.id) {
    session.user = user;
    emit("profile");
  }
  return user;
}

/** That ends every login, so this tab logs in again. If it cannot, it is logged out. */
export async function changePassword({ oldPassword, newPassword }) {
  const { email } = await readProfile();
  await api.post("/auth/password/change", { oldPassword, newPassword });
  // Or a request refused meanwhile would announce that the login has ended.
  remember("tokens", null);
  await logIn({ email, password: newPassword }).catch(expire);
}

export async function logOut() {
  const { refresh } = recall("tokens");
  emit("logout");
  end();
  await api.send("POST", "/auth/logout", { refresh });
}

/** The user did not ask to leave, so their drafts wait for their next login. */
export const expire = () => endKeeping(["draft:", "author"]);
export const end = () => endKeeping([]);

function endKeeping(kept) {
  forgetAll(kept);
  session.user = null;
  emit("session");
}
