// Pushes on this device, and installing the page on it.

import * as device from "../device.js";
import { on } from "../events.js";
import { t } from "../language.js";
import { el, fill } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";

export const deviceSettings = (signal) => following(signal, () => [pushes(), installing()]);

/** For the screens where a user waits for news. */
export const pushOffer = (signal) =>
  following(signal, () => device.canPush && !isRefused() && !device.getsPushes() && pushes());

function following(signal, draw) {
  const element = el("div.stack.device", draw());
  function redraw() {
    const hadFocus = element.contains(document.activeElement);
    fill(element, draw());
    if (hadFocus) element.querySelector("button")?.focus();
  }
  on("device", redraw, signal);
  return element;
}

const isRefused = () => Notification.permission === "denied";
const row = (text, button) => [el("p", text), button];

function pushes() {
  if (!device.canPush) {
    return el(
      "p",
      t("This browser cannot notify you. On an iPhone, first add this page to the Home Screen."),
    );
  }
  if (isRefused()) return el("p", t("Your browser blocks our notifications. Allow them in its settings."));
  if (device.getsPushes()) {
    return row(
      t("This device notifies you while the page is closed, and keeps you logged in."),
      actionButton(t("Stop notifying me"), device.turnPushesOff),
    );
  }
  return row(
    t("Hear of jobs, bids and messages while the page is closed. This device then keeps you logged in."),
    actionButton(t("Notify me"), turnOn),
  );
}

/** The browser's own errors are in English, and mean little to a user. */
const turnOn = () =>
  device.turnPushesOn().catch((error) => {
    throw error.errors ? error : new Error(t("This browser could not reach its notification service."));
  });

const installing = () =>
  device.canInstall() &&
  row(t("Open {site} from your home screen."), actionButton(t("Install"), device.install));
