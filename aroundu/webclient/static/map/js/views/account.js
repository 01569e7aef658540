// The account's own screen.

import { config } from "../config.js";
import { position } from "../format.js";
import { t, tc, tx } from "../language.js";
import { readProfile, saveProfile, session } from "../session.js";
import { skillsOf } from "../typed.js";
import { el, fill, heading } from "../ui/dom.js";
import { dropDraft } from "../ui/drafts.js";
import { actionButton, field, form, textarea } from "../ui/forms.js";
import { decisionsInForce, takenDown } from "../ui/moderation.js";
import { photoPicker } from "../ui/photo-picker.js";
import { skillsField } from "../ui/skills-field.js";
import { region } from "../ui/states.js";
import { toast, toastError } from "../ui/toasts.js";
import { dataSettings } from "./account-data.js";
import { deviceSettings } from "./account-device.js";
import { mailSettings } from "./account-email.js";
import { nameField, phoneField } from "./account-fields.js";
import { roleSettings } from "./account-roles.js";

const DRAFT = "profile";
const NOTED_MS = 30 * 86_400_000;

export function accountView(signal) {
  const link = (href, label) => el("a", { href }, label);
  return [
    el(
      "div.spread.wrapping",
      heading(t("Your account")),
      link(`#/users/${session.user.id}`, t("What others see")),
    ),
    takedowns(signal),
    profile(signal),
    section(t("Hiring and working"), roleSettings()),
    config.takesCards && section(t("Payments"), link("#/payments", t("Card payments and payouts"))),
    section(t("This device"), deviceSettings(signal)),
    section(t("Email"), mailSettings(signal)),
    section(
      t("Safety"),
      link("#/account/password", t("Change your password")),
      link("#/blocks", t("Blocked people")),
      link("#/reports", t("Your reports")),
      link("#/decisions", t("Decisions by staff")),
    ),
    section(t("Your data"), dataSettings()),
  ];
}

const section = (title, ...children) =>
  el("section.section.stack.settings", el("h3", title), children);

/** A photo or a profile that is taken down leaves no place of its own to say so. */
function takedowns(signal) {
  const notes = el("div.takedowns");
  decisionsInForce().then((decisions) => {
    const isRecent = ({ createdAt }) => Date.now() - Date.parse(createdAt) < NOTED_MS;
    const has = (kind) => decisions.some((each) => each.kind === kind && isRecent(each));
    if (!signal.aborted) fill(notes, ["PROFILE", "PHOTO"].filter(has).map(takenDown));
  });
  return notes;
}

function profile(signal) {
  const shown = region(signal, readProfile, (me) => [
    photoField(me.photo),
    form(
      { submit, label: t("Save profile"), draft: DRAFT },
      nameField(me.name),
      phoneField(me.phone),
      field(
        t("About you"),
        textarea("bio", { rows: 3, maxlength: 1000 }, me.bio),
        t("On your profile."),
      ),
      me.roles.includes("WORKER") && skillsField(signal, me.skills),
    ),
    me.location && storedPlace(me.location),
  ]);

  /** Only what was altered is sent, so a change made on another device stands. */
  async function submit(_, { skills, ...changes }) {
    if (skills !== undefined) changes.skills = skillsOf(skills);
    await saveProfile(changes);
    dropDraft(DRAFT);
    toast(t("Profile saved"));
    await shown.reload();
  }

  const storedPlace = (place) =>
    el(
      "div.spread.centred.wrapping",
      el("p", tx("Your stored position is {place}.", { place: place.city || position(place) })),
      actionButton(tc("button: erase the stored position", "Forget it"), () =>
        saveProfile({ location: null }).then(shown.reload),
      ),
    );

  return shown.element;
}

/** It is saved as soon as it changes. */
function photoField(photo) {
  const picker = photoPicker({ photos: photo ? [photo] : [], most: 1, label: t("Choose a photo") });
  let saving = Promise.resolve();

  async function save() {
    const { photo } = await saveProfile({ photoId: picker.ids()[0] ?? null });
    toast(photo ? t("Photo saved") : t("Photo removed"));
  }

  const oninput = () => (saving = saving.then(save).catch(toastError));
  const note = el("small", t("Whoever sees your profile sees it."));
  return el("div.field", { oninput }, picker.list, picker.button, note);
}
