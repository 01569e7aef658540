// What outlasts the tab: the installed app, pushes, and the login that both of them open with.
// Emits "device" when what can be done here has changed.

import * as api from "./api.js";
import { emit, on } from "./events.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

const SUBSCRIPTIONS = "/me/push-subscriptions";
const KEPT_LOGIN = "aroundu:kept-login";
// The id of the user who turned pushes on. A browser hears for one.
const PUSHES_FOR = "aroundu:pushes-for";
const SUBSCRIPTION_ID = "aroundu:push-subscription";

export const canPush = "serviceWorker" in navigator && "PushManager" in window;
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
const wantsPushes = () => localStorage.getItem(PUSHES_FOR) === String(session.user?.id);
export const getsPushes = () => canPush && wantsPushes() && Notification.permission === "granted";

let installPrompt = null;
let ownLogin = null;

export const canInstall = () => Boolean(installPrompt);

export async function install() {
  const prompt = installPrompt;
  installPrompt = null;
  await prompt.prompt();
  emit("device");
}

/** Call it before the session resumes. */
export function watchDevice() {
  const kept = localStorage.getItem(KEPT_LOGIN);
  if (kept && !recall("tokens")) remember("tokens", JSON.parse(kept));
  ownLogin = recall("tokens")?.refresh;

  on("session", () => {
    keepLogin();
    // A subscription ends with its login, and a browser may replace one unasked.
    if (getsPushes()) subscribe().catch(() => {});
  });
  on("logout", () => {
    // Even another tab's, or whoever came next would be let in with it.
    localStorage.removeItem(KEPT_LOGIN);
    // The server ends them too, but may be out of reach.
    if (wantsPushes()) forgetPushes().catch(() => {});
  });
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
    emit("device");
  });
  navigator.serviceWorker?.addEventListener("message", ({ data }) => (location.hash = data.hash));
}

/** Nothing changes if the user refuses the browser's question. */
export async function turnPushesOn() {
  if ((await Notification.requestPermission()) === "granted") {
    await subscribe();
    localStorage.setItem(PUSHES_FOR, session.user.id);
    keepLogin();
  }
  emit("device");
}

export async function turnPushesOff() {
  const id = localStorage.getItem(SUBSCRIPTION_ID);
  await forgetPushes();
  localStorage.removeItem(KEPT_LOGIN);
  keepLogin();
  emit("device");
  // If this fails, the push service's refusal of the next push ends it.
  if (id) await api.remove(`${SUBSCRIPTIONS}/${id}`).catch(() => {});
}

/** An app or a push opens a new tab, which would otherwise ask for the password every time. */
function keepLogin() {
  const tokens = session.user && recall("tokens");
  const isOwn = JSON.parse(localStorage.getItem(KEPT_LOGIN))?.refresh === ownLogin;
  ownLogin = tokens?.refresh;
  if (tokens && (isInstalled() || wantsPushes())) {
    localStorage.setItem(KEPT_LOGIN, JSON.stringify(tokens));
  } else if (isOwn) {
    localStorage.removeItem(KEPT_LOGIN);
  }
}

async function subscribe() {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const { publicKey, results } = await api.get(SUBSCRIPTIONS);
  // One that the server has dropped may have been refused by its service, or be for an old key.
  const isKnown = results.some(({ id }) => String(id) === localStorage.getItem(SUBSCRIPTION_ID));
  if (!isKnown) await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  localStorage.setItem(SUBSCRIPTION_ID, (await api.create(SUBSCRIPTIONS, made.toJSON())).id);
}

async function forgetPushes() {
  localStorage.removeItem(PUSHES_FOR);
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
