// The part of the job form that says where. The pin and the coordinate fields follow each other.

import { ApiError } from "../api.js";
import { config } from "../config.js";
import { number, position } from "../format.js";
import { t, tc } from "../language.js";
import { framePoints, hint, isInView, reveal } from "../map/map.js";
import { onChoose, showPin } from "../map/pin.js";
import { hasPosition } from "../map/spots.js";
import { offer } from "../map/stage.js";
import { showTrip } from "../map/trip.js";
import { nearestTown, whereabouts } from "../towns.js";
import { degreesOf } from "../typed.js";
import { el, fill } from "../ui/dom.js";
import { choices, field, input, setValue } from "../ui/forms.js";
import { placePicker } from "../ui/place-picker.js";
import { destinationFields } from "./job-trip.js";

const NO_POINT = t("Say where the job is: find its town, then put the pin on the map.");
const KINDS = {
  here: t("At one place"),
  trip: t("A move or delivery"),
  pickup: t("A pick-up from a shop"),
};
const ENDS = { location: tc("of a trip", "Start"), destination: t("Destination") };

const kindOf = (job) => (job.destination ? (job.place ? "pickup" : "trip") : "here");

export function whereFields(signal, job) {
  const coordinate = (name) =>
    input(`location.${name}`, { dir: "ltr", value: job.location[name], onchange: follow });
  const [latitude, longitude] = ["latitude", "longitude"].map(coordinate);
  const city = input("location.city", { maxlength: 100, value: job.location.city });
  // A field of the form, so that drafts and edits treat the place like any other.
  const place = input("place", { type: "hidden", value: JSON.stringify(job.place ?? null) });
  // Where the last attached place was. A pin that is still there belongs to that place.
  const placePoint = input("placePoint", { type: "hidden", value: textOf(job.place) });
  const placeSection = el("details.more");
  const summary = el("p.note.whereabouts", { role: "status" });
  const heading = el("h3.section");
  const kinds = choices(t("Kind of job"), "kind", KINDS, kindOf(job), changeKind);
  const pickupSection = el("div.stack");
  const destination = destinationFields(job, follow);
  // Which end of a trip a press on the map places.
  const ends = choices(t("Which end a press on the map places"), "end", ENDS, "location", follow);
  ends.className = "ends";
  let asked = null;

  const chosenIn = (group) => group.querySelector(":checked").value;
  const isAimingAtEnd = () => chosenIn(kinds) !== "here" && chosenIn(ends) === "destination";
  const aimAt = (end) => (ends.querySelector(`[value=${end}]`).checked = true);

  function changeKind(kind) {
    destination.want(kind !== "here");
    showKind();
    follow();
  }

  function showKind() {
    const [kind, attached] = [chosenIn(kinds), JSON.parse(place.value)];
    const picker = placePicker(signal, { place: attached, near: point, onPick: attach });
    const isPickup = kind === "pickup";
    fill(
      pickupSection,
      isPickup && [el("h3", tc("label of a shop", "Pick up from")), picker],
    ).hidden = !isPickup;
    fill(
      placeSection,
      el("summary", t("Attach a place, such as a pickup restaurant")),
      !isPickup && picker,
    );
    Object.assign(placeSection, { hidden: isPickup, open: Boolean(attached) });
    fill(heading, kind === "here" ? t("Where") : t("Where from"));
    offer(kind !== "here" && ends);
    aimAt(point() && !destination.point() ? "destination" : "location");
  }

  function onMap(chosen, { isDrag } = {}) {
    if (isAimingAtEnd() && !isDrag) return chooseEnd(chosen);
    if (!destination.point()) aimAt("destination");
    choose(chosen);
  }

  function chooseEnd(chosen) {
    destination.choose(chosen);
    follow();
  }

  function point() {
    const at = {
      latitude: degreesOf(latitude.value, 90),
      longitude: degreesOf(longitude.value, 180),
    };
    return Object.values(at).includes(null) ? null : at;
  }

  function choose(chosen) {
    setValue(latitude, chosen.latitude);
    setValue(longitude, chosen.longitude);
    follow();
  }

  function follow() {
    const [at, end] = [point(), destination.point()];
    if (at && end && ![at, end].every(isInView)) framePoints([at, end]);
    else if (at && !end) reveal(at);
    showPin(at);
    showTrip({ location: at, destination: end, onDrag: chooseEnd });
    if (isAimingAtEnd())
      hint(end ? t("Drag the flag to where it goes") : t("Put the flag where it goes"));
    else hint(at ? t("Drag the pin to where the job is") : t("Put the pin where the job is"));
    describe(at);
    destination.describe();
  }

  /** A town's name shows a misplaced pin, as coordinates do not. */
  async function describe(at) {
    asked = at;
    if (!at) return fill(summary, t("The pin is not on the map yet."));
    const named = (place) => (chosenIn(kinds) === "here" ? place : t("From: {place}", { place }));
    const show = (text) => fill(summary, el("b", named(text)), el("small", position(at)));
    show(t("Finding the nearest town…"));
    const text = await nearestTown(at).then(whereabouts, () => t("The nearest town is not known"));
    if (asked === at) show(text);
  }

  function attach(chosen) {
    setValue(place, JSON.stringify(chosen));
    if (!chosen) return;
    const isPickup = chosenIn(kinds) === "pickup";
    if (isPickup) fillInPickup(chosen);
    if ((isPickup && hasPosition(chosen)) || !point() || textOf(point()) === placePoint.value)
      choose(hasPosition(chosen) ? chosen : { latitude: "", longitude: "" });
    setValue(placePoint, textOf(chosen));
  }

  /** What is left to say is where it goes, and what it pays. The user's own words stay. */
  function fillInPickup(shop) {
    const known = {
      title: t("Pick up from {shop}", { shop: shop.name }).slice(0, 200),
      skills: tc("name of a skill", "delivery"),
      "location.address": shop.address ?? "",
      "location.city": shop.city ?? "",
    };
    for (const [name, value] of Object.entries(known)) {
      const control = place.form.elements.namedItem(name);
      if (control.value && control.value !== control.dataset.filledIn) continue;
      setValue(control, (control.dataset.filledIn = value));
    }
    aimAt(hasPosition(shop) ? "destination" : "location");
  }

  return {
    opening: [kinds, pickupSection],
    fields: [
      heading,
      el(
        "div.row.roomy",
        field(
          t("Street address"),
          input("location.address", { maxlength: 300, value: job.location.address }),
        ),
        field(t("City"), city),
      ),
      el(
        "details.more",
        el("summary", t("Coordinates")),
        el("div.row", field(t("Latitude"), latitude), field(t("Longitude"), longitude)),
      ),
      place,
      placePoint,
      placeSection,
      destination.fields,
      el(
        "label.check",
        input("hideExactLocation", { type: "checkbox", checked: job.hideExactLocation }),
        el(
          "span",
          t("Hide my exact location"),
          el("small", t("Bidders see a point 100 to 400 m away, and not your name or the place.")),
        ),
      ),
      config.publicBrowsing &&
        el(
          "small",
          t("Unless a job is private, anyone can see it without logging in, but not your name."),
        ),
      summary,
      destination.summary,
    ],

    /** Once the fields are in their form and hold any draft. */
    start(startingPoint) {
      destination.start(chosenIn(kinds) !== "here");
      showKind();
      onChoose(onMap);
      if (startingPoint) choose(startingPoint);
      else follow();
    },

    terms(values) {
      for (const [box, most] of [
        [latitude, 90],
        [longitude, 180],
      ]) {
        const problem = {
          attr: box.name,
          detail: t("Type a number from {least} to {most}.", { least: number(-most), most }),
        };
        if (box.value.trim() && degreesOf(box.value, most) === null)
          throw new ApiError(400, [problem]);
      }
      if (!point()) throw new ApiError(400, [{ detail: NO_POINT }]);
      return {
        location: { ...point(), address: values["location.address"], city: city.value },
        destination: destination.terms(),
        hideExactLocation: "hideExactLocation" in values,
        place: JSON.parse(place.value),
      };
    },
  };
}

const textOf = (point) => [point?.latitude, point?.longitude].join();
