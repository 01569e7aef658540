import { watchDevice } from "./device.js";
import { on } from "./events.js";
import { wordFrame } from "./frame.js";
import { showAccount } from "./header.js";
import { watchInbox } from "./inbox.js";
import { t } from "./language.js";
import { followAccountLanguage } from "./language-picker.js";
import { setUpStage } from "./map/stage.js";
import { route } from "./router.js";
import { forgetScreens } from "./scrolling.js";
import { expire, resume, session } from "./session.js";
import { watchSite } from "./site.js";
import { stayConnected } from "./socket.js";
import { restoreTyped } from "./ui/carry-over.js";
import { fill } from "./ui/dom.js";
import { failed, loading } from "./ui/states.js";
import { clearToasts, toast } from "./ui/toasts.js";

let login = null;

on("session", () => {
  login?.abort();
  login = new AbortController();
  clearToasts();
  if (session.user) {
    followAccountLanguage();
    watchInbox(login.signal);
    stayConnected(login.signal);
  }
  showAccount(login.signal);
  setUpStage(login.signal);
  forgetScreens();
  route();
});

on("login-ended", () => {
  expire();
  toast(t("Your login has ended"), { detail: t("Log in again to carry on.") });
});

on("turned", route);
addEventListener("hashchange", () => login && route());

async function start() {
  const view = fill(document.getElementById("view"), loading());
  try {
    await resume();
  } catch (error) {
    if (!login) fill(view, failed(error, start));
  }
}

watchDevice();
wordFrame();
watchSite();
restoreTyped();
start();
