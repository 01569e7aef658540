// The account's own screen.

import { config } from "../config.js";
import { position } from "../format.js";
import { readProfile, saveProfile, session } from "../session.js";
import { skillsOf } from "../typed.js";
import { el, heading } from "../ui/dom.js";
import { dropDraft } from "../ui/drafts.js";
import { actionButton, field, form, textarea } from "../ui/forms.js";
import { photoPicker } from "../ui/photo-picker.js";
import { skillsField } from "../ui/skills-field.js";
import { region } from "../ui/states.js";
import { toast, toastError } from "../ui/toasts.js";
import { dataSettings } from "./account-data.js";
import { mailSettings } from "./account-email.js";
import { nameField, phoneField } from "./account-fields.js";
import { roleSettings } from "./account-roles.js";

const DRAFT = "profile";

export function accountView(signal) {
  const link = (href, label) => el("a", { href }, label);
  return [
    el(
      "div.spread",
      heading("Your account"),
      link(`#/users/${session.user.id}`, "What others see"),
    ),
    profile(signal),
    section("Hiring and working", roleSettings()),
    config.takesCards && section("Payments", link("#/payments", "Card payments and payouts")),
    section("Email", mailSettings(signal)),
    section(
      "Safety",
      link("#/account/password", "Change your password"),
      link("#/blocks", "Blocked people"),
    ),
    section("Your data", dataSettings()),
  ];
}

const section = (title, ...children) =>
  el("section.section.stack.settings", el("h3", title), children);

function profile(signal) {
  const shown = region(signal, readProfile, (me) => [
    photoField(me.photo),
    form(
      { submit, label: "Save profile", draft: DRAFT },
      nameField(me.name),
      phoneField(me.phone),
      field("About you", textarea("bio", { rows: 3, maxlength: 1000 }, me.bio), "On your profile."),
      me.roles.includes("WORKER") && skillsField(signal, me.skills),
    ),
    me.location && storedPlace(me.location),
  ]);

  /** Only what was altered is sent, so a change made on another device stands. */
  async function submit(_, { skills, ...changes }) {
    if (skills !== undefined) changes.skills = skillsOf(skills);
    await saveProfile(changes);
    dropDraft(DRAFT);
    toast("Profile saved");
    await shown.reload();
  }

  const storedPlace = (place) =>
    el(
      "div.spread.centred",
      el("p", "Your stored position is ", el("bdi", place.city || position(place)), "."),
      actionButton("Forget it", () => saveProfile({ location: null }).then(shown.reload)),
    );

  return shown.element;
}

/** It is saved as soon as it changes. */
function photoField(photo) {
  const picker = photoPicker({ photos: photo ? [photo] : [], most: 1, label: "Choose a photo" });
  let saving = Promise.resolve();

  async function save() {
    const { photo } = await saveProfile({ photoId: picker.ids()[0] ?? null });
    toast(photo ? "Photo saved" : "Photo removed");
  }

  const oninput = () => (saving = saving.then(save).catch(toastError));
  const note = el("small", "Whoever sees your profile sees it.");
  return el("div.field", { oninput }, picker.list, picker.button, note);
}
