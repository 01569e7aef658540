// Posting a job, posting it again, and editing it.

import { currentParameters } from "../address.js";
import * as api from "../api.js";
import { config } from "../config.js";
import { t, tc, tx } from "../language.js";
import { keepFresh } from "../live.js";
import { recall, remember } from "../storage.js";
import { skillsOf, timeOf } from "../typed.js";
import { el, fill, heading } from "../ui/dom.js";
import { dropDraft, hasDraft } from "../ui/drafts.js";
import { actionButton, field, form, input, select, textarea } from "../ui/forms.js";
import { backLink } from "../ui/hire-parts.js";
import { photoPicker } from "../ui/photo-picker.js";
import { skillsField } from "../ui/skills-field.js";
import { empty, region } from "../ui/states.js";
import { toast, toastError } from "../ui/toasts.js";
import { URGENCIES, VISIBILITIES } from "../wording.js";
import { invite } from "./invitations.js";
import { payFields } from "./job-pay.js";
import { whereFields } from "./job-where.js";

let startingPoint = null;

export function startJobAt(point) {
  startingPoint = point;
  location.hash = "#/post";
}

export function postJobView(signal) {
  const currency = [recall("currency"), config.currency, ...onlyCurrency()].find((code) =>
    config.site.currencies.includes(code),
  );
  const blank = { price: { currency }, skills: [], location: {}, hideExactLocation: true };
  const workerId = Number(currentParameters().get("for"));
  if (workerId) return jobForWorker(signal, workerId, { ...blank, visibility: "PRIVATE" });
  return [heading(t("Post a job")), jobForm(signal, blank, { draft: "job", ...POSTING })];
}

function jobForWorker(signal, workerId, blank) {
  async function save(terms) {
    const job = await api.create("/jobs", terms);
    // The job stands either way, and its page offers to invite someone.
    await invite(job.id, workerId).catch(toastError);
    return job;
  }
  const render = ({ name }) => [
    heading(tx("Post a job for {name}", { name })),
    jobForm(signal, blank, { draft: `job:for:${workerId}`, label: t("Post and invite"), save }),
  ];
  return region(signal, () => api.get(`/users/${workerId}`), render).element;
}

export function repostJobView(signal, id) {
  function render(job) {
    const startsAt = new Date(job.startsAt) > Date.now() ? job.startsAt : null;
    return jobForm(signal, { ...job, startsAt }, { draft: `repost:${id}`, ...POSTING });
  }
  return [
    backLink(`#/jobs/${id}`, t("The earlier job")),
    heading(t("Post this job again")),
    region(signal, () => api.get(`/jobs/${id}`), render).element,
  ];
}

export function editJobView(signal, id) {
  const path = `/jobs/${id}`;
  let shown;

  async function save(terms, changes) {
    const changed = (name) => Object.keys(changes).some((each) => each.split(".")[0] === name);
    const sent = Object.fromEntries(Object.entries(terms).filter(([name]) => changed(name)));
    // Either says nothing without the other.
    if (sent.price || "openToOffers" in sent)
      Object.assign(sent, { price: terms.price, openToOffers: terms.openToOffers });
    if (sent.location) sent.location = onto((await api.get(path)).location, sent.location, changes);
    return api.patch(path, sent);
  }

  function render(job) {
    shown = editable(job);
    if (!shown)
      return empty("alert", t("This job cannot be edited"), t("Only an open job can be."));
    const note = job.bidCount > 0 && t("Its bids stand, and their workers are told of the change.");
    return jobForm(signal, job, { draft: `edit:${id}`, label: t("Save changes"), save, note });
  }

  // Drawn again only if the terms were changed elsewhere. The draft then carries what was typed.
  async function catchUp() {
    const job = await api.find(path).catch(() => undefined);
    if (job !== undefined && editable(job) !== shown) editor.reload();
  }

  const editor = region(signal, () => api.find(path), render);
  keepFresh(signal, catchUp);
  return [backLink(`#/jobs/${id}`, t("Your job")), heading(t("Edit your job")), editor.element];
}

const editable = (job) =>
  job?.allowedActions.includes("edit") &&
  JSON.stringify([
    [job.title, job.description, job.skills, job.price, job.urgency, job.startsAt, job.visibility],
    [job.location, job.hideExactLocation, job.place, job.photos.map(({ id }) => id)],
    [job.hours, job.destination, job.paymentMethod],
  ]);

/** The API replaces a location whole, so the parts that were not touched come from `stored`. */
function onto(stored, typed, changes) {
  const source = (...names) =>
    names.some((name) => `location.${name}` in changes) ? typed : stored;
  const { latitude, longitude } = source("latitude", "longitude");
  return { latitude, longitude, address: source("address").address, city: source("city").city };
}

const POSTING = {
  label: t("Post job"),
  async save(terms) {
    const job = await api.create("/jobs", terms);
    remember("currency", job.price.currency);
    const next =
      job.visibility === "PRIVATE"
        ? t("Now invite a worker.")
        : t("Bids will appear as they come.");
    // A held job's page says that it waits for staff.
    if (!job.moderation) toast(t("Your job is posted"), { detail: next });
    return job;
  },
};

function jobForm(signal, job, options) {
  const { draft, label, save, note } = options;
  const where = whereFields(signal, job);
  const pay = payFields(job);
  const photos = photoPicker({ photos: job.photos });

  async function submit(values, changes) {
    if (await photos.finish()) changes.photoIds = true;
    const terms = {
      title: values.title,
      description: values.description,
      ...pay.terms(),
      skills: skillsOf(values.skills),
      photoIds: photos.ids(),
      urgency: values.urgency,
      visibility: values.visibility,
      startsAt: timeOf(values.startsAt, "startsAt"),
      ...where.terms(values),
    };
    const saved = await save(terms, changes);
    // In place of the form, so that Back does not lead to sending it again.
    if (!signal.aborted) location.replace(`#/jobs/${saved.id}`);
  }

  function discard() {
    dropDraft(draft);
    fill(holder, jobForm(signal, job, options))
      .querySelector("[name=title]")
      .focus();
  }

  const skills = job.skills.map((skill) => skill.name);
  const startsAt = job.startsAt && localTime(job.startsAt);
  const element = form(
    { submit, label, draft },
    hasDraft(draft) &&
      el(
        "div.note.spread.centred",
        el("p", t("This is your unsent draft.")),
        actionButton(tc("button", "Discard"), discard),
      ),
    where.opening,
    field(
      tc("of a job", "Title"),
      input("title", { required: true, maxlength: 200, value: job.title }),
    ),
    field(t("Description"), textarea("description", { maxlength: 5000 }, job.description)),
    el(
      "div.field",
      photos.list,
      photos.button,
      el("small", t("Up to 6. Where they were taken is removed, but check what they show.")),
    ),
    skillsField(signal, skills, { required: true }),
    pay.fields,
    field(t("Urgency"), select("urgency", URGENCIES, job.urgency)),
    field(
      t("Starts (optional)"),
      input("startsAt", { type: "datetime-local", value: startsAt }),
      t("If nobody is hired by then, the job closes."),
    ),
    field(
      t("Who can see it"),
      select("visibility", VISIBILITIES, job.visibility),
      job.myParty && job.bidCount > 0 ? t("Whoever has already bid still sees it.") : undefined,
    ),
    where.fields,
    note && el("p.aside", note),
  );
  photos.redraw();
  pay.start();
  where.start(startingPoint);
  startingPoint = null;
  const holder = el("div", element);
  return holder;
}

const onlyCurrency = () => (config.site.currencies.length === 1 ? config.site.currencies : []);

function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
