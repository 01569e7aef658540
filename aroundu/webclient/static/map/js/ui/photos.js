// Showing photos: thumbnails, the larger view that they open, and people's faces.

import { on } from "../events.js";
import { language, t, tc } from "../language.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

/** Alt texts. Each takes a photo's `number` among a `total`. */
export const photoAlts = {
  added: (at) =>
    at.total > 1 ? t("Photo {number} of {total} that you added", at) : t("Photo that you added"),
  sent: (at) => (at.total > 1 ? t("Photo {number} of {total} from you", at) : t("Photo from you")),
  received: (at) =>
    at.total > 1
      ? t("Photo {number} of {total} that you received", at)
      : t("Photo that you received"),
  from: (name) => (at) =>
    at.total > 1
      ? t("Photo {number} of {total} from {name}", { ...at, name })
      : t("Photo from {name}", { name }),
  ofJob: (title) => (at) =>
    at.total > 1
      ? t("Photo {number} of {total} of “{title}”", { ...at, title })
      : t("Photo of “{title}”", { title }),
  ofPerson: (name) => () => t("Photo of {name}", { name }),
  onCard: (at) =>
    at.total > 1 ? t("Photo {number} of {total} of the job", at) : t("Photo of the job"),
};

const altOf = (photos, index, describe) => describe({ number: index + 1, total: photos.length });

export const thumbnail = ({ thumbnailUrl }, alt) =>
  el("img.thumbnail", { src: thumbnailUrl, alt, loading: "lazy" });

/** `action(photo)`, if given, makes a button for the larger view. */
export function enlargeable(photos, index, describe, action) {
  const onclick = () => enlarge(photos, index, describe, action);
  return el(
    "button.photo",
    { type: "button", "aria-haspopup": "dialog", "data-key": photos[index].id, onclick },
    thumbnail(photos[index], altOf(photos, index, describe)),
  );
}

export const gallery = (photos, describe, action) =>
  photos.length > 0 &&
  el(
    "ul.photos",
    photos.map((_, index) => el("li", enlargeable(photos, index, describe, action))),
  );

/** A card is one link, so its photo opens the job. */
export const cardPhoto = ({ photos }) =>
  photos?.length > 0 &&
  el(
    "div.card-photo",
    thumbnail(photos[0], altOf(photos, 0, photoAlts.onCard)),
    photos.length > 1 &&
      el("small", { "aria-hidden": "true" }, el("bdi", { dir: "ltr" }, `+${photos.length - 1}`)),
  );

/** With no alt text, as it stands beside the name. */
export const avatar = ({ photo }) => photo && el("span.avatar", thumbnail(photo, ""));

function enlarge(photos, first, describe, action) {
  const open = new AbortController();
  const close = () => dialog.close();
  const button = (label, name, onclick) =>
    el(`button.${name}`, { type: "button", "aria-label": label, onclick }, icon(name));
  const frame = el("div.frame");
  const count = el("p", { role: "status" });
  const actions = el("div.photo-actions");
  let index = first;

  function turn(by) {
    index = (index + by + photos.length) % photos.length;
    const onerror = () =>
      fill(frame, el("p", t("This photo did not load. Try reloading the page.")));
    const { url, width, height } = photos[index];
    fill(
      frame,
      el("img", { src: url, width, height, alt: altOf(photos, index, describe), onerror }),
    );
    fill(actions, action && action(photos[index]));
    fill(count, t("{number} of {total}", { number: index + 1, total: photos.length }));
  }

  function onkeydown({ key }) {
    const toTheRight = language.direction === "rtl" ? -1 : 1;
    if (key === "ArrowLeft") turn(-toTheRight);
    if (key === "ArrowRight") turn(toTheRight);
  }

  const dialog = el(
    "dialog.viewer",
    { "aria-label": t("Photo"), onkeydown, onclick: ({ target }) => target === frame && close() },
    button(tc("button", "Close"), "close", close),
    frame,
    action && actions,
    photos.length > 1 &&
      el(
        "div.turning",
        button(t("Previous photo"), "back", () => turn(-1)),
        count,
        button(t("Next photo"), "forward", () => turn(1)),
      ),
  );
  turn(0);
  document.body.appendChild(dialog).showModal();
  addEventListener("hashchange", close, { signal: open.signal });
  on("session", close, open.signal);
  dialog.onclose = () => {
    open.abort();
    dialog.remove();
  };
}
