// Showing photos: thumbnails, the larger view that they open, and people's faces.

import { on } from "../events.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

/** `subject` ends the alt text, as in "from Dana". */
const altOf = (photos, index, subject) =>
  photos.length > 1 ? `Photo ${index + 1} of ${photos.length} ${subject}` : `Photo ${subject}`;

export const thumbnail = ({ thumbnailUrl }, alt) =>
  el("img.thumbnail", { src: thumbnailUrl, alt, loading: "lazy" });

export function enlargeable(photos, index, subject) {
  const onclick = () => enlarge(photos, index, subject);
  return el(
    "button.photo",
    { type: "button", "aria-haspopup": "dialog", "data-key": photos[index].id, onclick },
    thumbnail(photos[index], altOf(photos, index, subject)),
  );
}

export const gallery = (photos, subject) =>
  photos.length > 0 &&
  el(
    "ul.photos",
    photos.map((_, index) => el("li", enlargeable(photos, index, subject))),
  );

/** A card is one link, so its photo opens the job. */
export const cardPhoto = ({ photos }) =>
  photos?.length > 0 &&
  el(
    "div.card-photo",
    thumbnail(photos[0], altOf(photos, 0, "of the job")),
    photos.length > 1 && el("small", { "aria-hidden": "true" }, `+${photos.length - 1}`),
  );

/** With no alt text, as it stands beside the name. */
export const avatar = ({ photo }) => photo && el("span.avatar", thumbnail(photo, ""));

function enlarge(photos, first, subject) {
  const open = new AbortController();
  const close = () => dialog.close();
  const button = (label, name, onclick) =>
    el(`button.${name}`, { type: "button", "aria-label": label, onclick }, icon(name));
  const frame = el("div.frame");
  const count = el("p", { role: "status" });
  let index = first;

  function turn(by) {
    index = (index + by + photos.length) % photos.length;
    const onerror = () => fill(frame, el("p", "This photo did not load. Try reloading the page."));
    const { url, width, height } = photos[index];
    fill(frame, el("img", { src: url, width, height, alt: altOf(photos, index, subject), onerror }));
    fill(count, `${index + 1} of ${photos.length}`);
  }

  function onkeydown({ key }) {
    if (key === "ArrowLeft") turn(-1);
    if (key === "ArrowRight") turn(1);
  }

  const dialog = el(
    "dialog.viewer",
    { "aria-label": "Photo", onkeydown, onclick: ({ target }) => target === frame && close() },
    button("Close", "close", close),
    frame,
    photos.length > 1 &&
      el(
        "div.turning",
        button("Previous photo", "back", () => turn(-1)),
        count,
        button("Next photo", "forward", () => turn(1)),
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
