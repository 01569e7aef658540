// The part of the job form that says where. The pin and the coordinate fields follow each other.

import { ApiError } from "../api.js";
import { position } from "../format.js";
import { hint, reveal } from "../map/map.js";
import { onChoose, showPin } from "../map/pin.js";
import { hasPosition } from "../map/spots.js";
import { nearestTown, whereabouts } from "../towns.js";
import { degreesOf } from "../typed.js";
import { el, fill } from "../ui/dom.js";
import { field, input } from "../ui/forms.js";
import { placePicker } from "../ui/place-picker.js";

const NO_POINT = "Say where the job is: find its town, then put the pin on the map.";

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
  let asked = null;

  function point() {
    const at = {
      latitude: degreesOf(latitude.value, 90),
      longitude: degreesOf(longitude.value, 180),
    };
    return Object.values(at).includes(null) ? null : at;
  }

  function choose(chosen) {
    set(latitude, chosen.latitude);
    set(longitude, chosen.longitude);
    follow();
  }

  function follow() {
    const at = point();
    if (at) reveal(at);
    showPin(at);
    hint(at ? "Drag the pin to where the job is" : "Put the pin where the job is");
    describe(at);
  }

  /** A town's name shows a misplaced pin, as coordinates do not. */
  async function describe(at) {
    asked = at;
    if (!at) return fill(summary, "The pin is not on the map yet.");
    const show = (text) => fill(summary, el("b", text), el("small", position(at)));
    show("Finding the nearest town…");
    const text = await nearestTown(at).then(whereabouts, () => "The nearest town is not known");
    if (asked === at) show(text);
  }

  function attach(chosen) {
    set(place, JSON.stringify(chosen));
    if (!chosen) return;
    if (!point() || textOf(point()) === placePoint.value)
      choose(hasPosition(chosen) ? chosen : { latitude: "", longitude: "" });
    set(placePoint, textOf(chosen));
  }

  return {
    fields: [
      el("h3.section", "Where"),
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
    ],

    /** Once the fields are in their form and hold any draft. */
    start(startingPoint) {
      const attached = JSON.parse(place.value);
      fill(
        placeSection,
        el("summary", "Attach a place, such as a pickup restaurant"),
        placePicker(signal, { place: attached, near: point, onPick: attach }),
      ).open = Boolean(attached);
      onChoose(choose);
      if (startingPoint) choose(startingPoint);
      else follow();
    },

    terms(values) {
      for (const [box, most] of [[latitude, 90], [longitude, 180]]) {
        const problem = { attr: box.name, detail: `Type a number from -${most} to ${most}.` };
        if (box.value.trim() && degreesOf(box.value, most) === null)
          throw new ApiError(400, [problem]);
      }
      if (!point()) throw new ApiError(400, [{ detail: NO_POINT }]);
      return {
        location: { ...point(), address: values["location.address"], city: city.value },
        hideExactLocation: "hideExactLocation" in values,
        place: JSON.parse(place.value),
      };
    },
  };
}

const textOf = (point) => [point?.latitude, point?.longitude].join();

/** As if typed, so that the draft has it. */
function set(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
