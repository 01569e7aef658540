// The box that messages are written in. They are sent one at a time, in order, and each only once.

import * as api from "../api.js";
import { t, tc } from "../language.js";
import { el, fill, words } from "../ui/dom.js";
import { dropDraft, keepDraft, readDraft, watchChanges, writeDraft } from "../ui/drafts.js";
import { actionButton, textarea } from "../ui/forms.js";
import { photoPicker } from "../ui/photo-picker.js";

/** `onSent()` is called after each message. */
export function composerOf(signal, bidId, onSent) {
  const [typing, queued] = [`message:${bidId}`, `unsent:${bidId}`];
  const box = textarea("text", {
    rows: 1,
    maxlength: 2000,
    placeholder: t("Write a message"),
    "aria-label": tc("label of a text box", "Message"),
    onkeydown,
  });
  const problem = el("div.problem.stack", { role: "alert" });
  const button = el("button.primary", { type: "submit" }, t("Send"));
  const closed = el("p.aside", { hidden: true }, t("No more messages can be sent here."));
  const photos = photoPicker({ isCompact: true });
  const parts = [photos.list, photos.button, box, problem, button, closed];
  const element = el("form.stack.composer", { onsubmit }, parts);
  keepDraft(element, typing, watchChanges(element));
  photos.redraw();

  // Stored with their keys, so that they outlast a reload and the end of a login.
  const unsent = () => readDraft(queued) ?? [];
  const forget = ({ key }) =>
    writeDraft(
      queued,
      unsent().filter((each) => each.key !== key),
    );
  let isSending = false;

  function onkeydown(event) {
    // A touch keyboard has no Shift+Enter, so there Enter stays a new line.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !hasKeys) return;
    event.preventDefault();
    element.requestSubmit();
  }

  async function onsubmit(event) {
    event.preventDefault();
    try {
      await photos.finish();
    } catch {
      return; // The picker says why.
    }
    const [text, photoIds] = [box.value, photos.ids()];
    if (!text.trim() && !photoIds.length) return box.focus();
    writeDraft(queued, [...unsent(), { text, photoIds, key: api.newKey() }]);
    box.value = "";
    photos.clear();
    dropDraft(typing);
    sendAll();
  }

  async function sendAll() {
    if (isSending) return;
    isSending = true;
    fill(problem);
    try {
      for (let next; (next = unsent()[0]);) {
        const { key, ...message } = next;
        await api.post(`/bids/${bidId}/messages`, message, api.withKey(key));
        forget(next);
        if (!signal.aborted) onSent();
      }
    } catch (error) {
      showFailure(error);
    }
    isSending = false;
  }

  function showFailure(error) {
    const [first] = unsent();
    if (!first) return;
    const discard = () => [forget(first), sendAll()];
    fill(
      problem,
      el("p", error.message),
      unsent().map(({ text }) => words("p.description.quoted", text.trim() ? text : t("Photos"))),
      el(
        "div.actions",
        actionButton(t("Send again"), sendAll),
        actionButton(tc("button", "Discard"), discard),
      ),
    );
  }

  showFailure(new Error(t("This may not have been sent. Sending it again will not repeat it.")));
  return {
    element,
    allow(mayWrite) {
      box.hidden = button.hidden = photos.button.hidden = photos.list.hidden = !mayWrite;
      closed.hidden = mayWrite;
    },
  };
}
