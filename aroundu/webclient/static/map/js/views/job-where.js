// The part of the job form that says where. The pin and the coordinate fields follow each other.

import { ApiError } from "../api.js";
import { position } from "../format.js";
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

const NO_POINT = "Say where the job is: find its town, then put the pin on the map.";
const KINDS = { here: "At one place", trip: "A move or delivery", pickup: "A pick-up from a shop" };
const ENDS = { location: "Start", destination: "Destination" };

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
  const kinds = choices("Kind of job", "kind", KINDS, kindOf(job), changeKind);
  const pickupSection = el("div.stack");
  const destination = destinationFields(job, follow);
  // Which end of a trip a press on the map places.
  const ends = choices("The map places", "end", ENDS, "location", follow);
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
    fill(pickupSection, isPickup && [el("h3", "Pick up from"), picker]).hidden = !isPickup;
    fill(
      placeSection,
      el("summary", "Attach a place, such as a pickup restaurant"),
      !isPickup && picker,
    );
    Object.assign(placeSection, { hidden: isPickup, open: Boolean(attached) });
    fill(heading, kind === "here" ? "Where" : "Where from");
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
      hint(end ? "Drag the flag to where it goes" : "Put the flag where it goes");
    else hint(at ? "Drag the pin to where the job is" : "Put the pin where the job is");
    describe(at);
    destination.describe();
  }

  /** A town's name shows a misplaced pin, as coordinates do not. */
  async function describe(at) {
    asked = at;
    if (!at) return fill(summary, "The pin is not on the map yet.");
    const from = chosenIn(kinds) !== "here" && "From: ";
    const show = (text) => fill(summary, el("b", from, text), el("small", position(at)));
    show("Finding the nearest town…");
    const text = await nearestTown(at).then(whereabouts, () => "The nearest town is not known");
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
      title: `Pick up from ${shop.name}`.slice(0, 200),
      skills: "delivery",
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
        "div.row",
        field(
          "Street address",
          input("location.address", { maxlength: 300, value: job.location.address }),
        ),
        field("City", city),
      ),
      el(
        "details.more",
        el("summary", "Coordinates"),
        el("div.row", field("Latitude", latitude), field("Longitude", longitude)),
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
          "Hide my exact location",
          el("small", "Bidders see a point 100 to 400 m away, and not your name or the place."),
        ),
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
        const problem = { attr: box.name, detail: `Type a number from -${most} to ${most}.` };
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
