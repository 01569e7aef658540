// A job's page for those who cannot bid yet: a visitor, or an account that only hires.

import * as api from "../api.js";
import { config } from "../config.js";
import { emit } from "../events.js";
import { t } from "../language.js";
import { saveProfile, session } from "../session.js";
import { el } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { empty } from "../ui/states.js";
import { loginParts } from "./login.js";

export const isOnlooker = () => !session.user?.roles.includes("WORKER");

/** Null unless the site shows it to everyone. */
export async function findPublicJob(id) {
  if (!config.publicBrowsing) return null;
  return api.send("GET", `/jobs/${id}`).catch(api.nullIfMissing);
}

export function wayToBid() {
  if (session.user) return el("div.stack", onlyHires(), startWorkingButton());
  return el(
    "div.stack",
    el("a.button.primary", { href: "#/login" }, t("Log in to bid")),
    el("a.button", { href: "#/register" }, t("Create an account")),
  );
}

/** It may be there for them after all, once they have logged in or taken the other role. */
export function shutJob() {
  if (!session.user)
    return el(
      "div.stack",
      el("h3", t("This job is private or no longer open")),
      el("p", t("If you have a part in it, log in to open it.")),
      loginParts(),
    );
  if (config.publicBrowsing) return null;
  return empty(
    "search",
    t("This job was deleted, or is not yours"),
    t("Only workers can open other people's jobs."),
    startWorkingButton(),
  );
}

const onlyHires = () => el("p.note", t("Only workers can bid, and your account is for hiring."));

function startWorkingButton() {
  async function addRole() {
    await saveProfile({ roles: ["CLIENT", "WORKER"] });
    emit("turned");
  }
  return actionButton(t("Find work with this account too"), addRole, { style: "soft" });
}
