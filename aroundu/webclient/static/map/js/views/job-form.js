// Posting and editing a job. The pin and the coordinate fields follow each other.

import * as api from "../api.js";
import { config } from "../config.js";
import { hint, reveal } from "../map/map.js";
import { onChoose, showPin } from "../map/pin.js";
import { recall, remember } from "../storage.js";
import { el, heading } from "../ui/dom.js";
import { amountInput, field, form, input, select } from "../ui/forms.js";
import { region } from "../ui/states.js";
import { toast } from "../ui/toasts.js";
import { URGENCIES } from "../wording.js";

let startingPoint = null;

export function startJobAt(point) {
  startingPoint = point;
  location.hash = "#/post";
}

export function postJobView() {
  const currency = recall("currency") ?? config.currency;
  const blank = {
    price: { currency },
    skills: [],
    location: { ...startingPoint },
    hideExactLocation: true,
  };
  startingPoint = null;

  // Sending the same terms again after a lost answer must not post a second job.
  const keys = new Map();
  async function save(terms) {
    const body = JSON.stringify(terms);
    if (!keys.has(body)) keys.set(body, crypto.getRandomValues(new Uint32Array(4)).join("-"));
    const job = await api.post("/jobs", terms, { "Idempotency-Key": keys.get(body) });
    remember("currency", job.price.currency);
    toast("Your job is posted", { detail: "Bids will appear as they come." });
    return job;
  }
  return [heading("Post a job"), jobForm(blank, "Post job", save)];
}

export function editJobView(signal, id) {
  const save = (terms) => api.patch(`/jobs/${id}`, terms);
  const editor = region(
    signal,
    () => api.get(`/jobs/${id}`),
    (job) => jobForm(job, "Save changes", save),
  );
  return [heading("Edit your job"), editor.element];
}

function jobForm(job, label, save) {
  const startsAt = job.startsAt ? localTime(job.startsAt) : "";

  async function submit(values) {
    const saved = await save({
      title: values.title,
      description: values.description,
      price: { amount: values["price.amount"], currency: values["price.currency"] },
      skills: values.skills.split(/[,،]/).filter((name) => name.trim()),
      urgency: values.urgency,
      // The field drops seconds, so an untouched time is not sent.
      ...(values.startsAt !== startsAt && {
        startsAt: values.startsAt ? new Date(values.startsAt) : null,
      }),
      location: {
        latitude: Number(values["location.latitude"]),
        longitude: Number(values["location.longitude"]),
        address: values["location.address"],
        city: values["location.city"],
      },
      hideExactLocation: "hideExactLocation" in values,
    });
    location.hash = `#/jobs/${saved.id}`;
  }

  const skills = job.skills.map((skill) => skill.name).join(", ");
  return form(
    { submit, label },
    field("Title", input("title", { required: true, maxlength: 200, value: job.title })),
    field(
      "Description",
      el(
        "textarea",
        { name: "description", dir: "auto", rows: 2, maxlength: 5000 },
        job.description,
      ),
    ),
    field(
      "Skills",
      input("skills", { required: true, value: skills }),
      "With commas between: plumbing, tiling.",
    ),
    el(
      "div.row",
      field("Price", amountInput(job.price.amount)),
      field(
        "Currency",
        input("price.currency", { required: true, maxlength: 3, value: job.price.currency }),
      ),
    ),
    el(
      "div.row",
      field("Urgency", select("urgency", URGENCIES, job.urgency)),
      field("Starts (optional)", input("startsAt", { type: "datetime-local", value: startsAt })),
    ),
    coordinates(job.location),
    el(
      "div.row",
      field(
        "Street address",
        input("location.address", { maxlength: 300, value: job.location.address }),
      ),
      field("City", input("location.city", { maxlength: 100, value: job.location.city })),
    ),
    el(
      "label.check",
      input("hideExactLocation", { type: "checkbox", checked: job.hideExactLocation }),
      el("span", "Hide my exact location", el("small", "Bidders see a point 100 to 400 m away.")),
    ),
  );
}

function coordinates(start) {
  const box = (name, max) =>
    input(`location.${name}`, {
      type: "number",
      step: "any",
      min: -max,
      max,
      required: true,
      placeholder: "Click the map",
      value: start[name],
      onchange: follow,
    });
  const latitude = box("latitude", 90);
  const longitude = box("longitude", 180);

  function follow() {
    const isValid = latitude.validity.valid && longitude.validity.valid;
    const point = isValid
      ? { latitude: latitude.valueAsNumber, longitude: longitude.valueAsNumber }
      : null;
    if (point) reveal(point);
    showPin(point);
    hint(point ? "Drag the pin to where the job is" : "Click the map where the job is");
  }

  onChoose((point) => {
    latitude.value = point.latitude;
    longitude.value = point.longitude;
    follow();
  });
  follow();
  return el("div.row", field("Latitude", latitude), field("Longitude", longitude));
}

function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
