// What the account is used for, and whether a worker is in the list.

import { emit } from "../events.js";
import { t, tc } from "../language.js";
import { saveProfile, session } from "../session.js";
import { el } from "../ui/dom.js";
import { actionButton, form, input } from "../ui/forms.js";
import { toast } from "../ui/toasts.js";
import { lastPin } from "./kept-pin.js";

const ROLES = {
  CLIENT: [t("I hire"), t("Post jobs, and invite workers.")],
  WORKER: [t("I work"), t("Find jobs, and bid on them.")],
};
const LISTED = [
  t("List me for clients to find"),
  t("Any user sees your profile, and which square kilometre your stored position is in."),
];

const check = (name, checked, [label, help]) =>
  el(
    "label.check",
    input(name, { type: "checkbox", checked }),
    el("span", label, el("small", help)),
  );

export function roleSettings() {
  const me = session.user;
  const pin = lastPin();

  async function submit(values, changed) {
    const roles = Object.keys(ROLES).filter((role) => role in values);
    if (!roles.length) throw new Error(t("Choose hiring, working or both."));
    const changes = roles.join() === me.roles.join() ? {} : { roles };
    if ("listed" in changed && roles.includes("WORKER")) changes.listed = changed.listed;
    await save(changes);
  }

  async function save(changes) {
    await saveProfile(changes);
    toast(tc("settings were stored", "Saved"));
    emit("turned");
  }

  const isElsewhere = pin && ["latitude", "longitude"].some((it) => pin[it] !== me.location?.[it]);
  return [
    form(
      { submit, label: tc("button", "Apply"), style: "plain" },
      Object.entries(ROLES).map(([role, words]) => check(role, me.roles.includes(role), words)),
      me.roles.includes("WORKER") && check("listed", me.listed, LISTED),
    ),
    me.listed &&
      !me.location &&
      el("p.warning", t("Nobody finds you until you place your pin, on the Nearby screen.")),
    me.listed && isElsewhere && actionButton(t("List me at my pin"), () => save({ location: pin })),
  ];
}
