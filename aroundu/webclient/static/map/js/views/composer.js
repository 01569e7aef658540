// The box that messages are written in. They are sent one at a time, in order, and each only once.

import * as api from "../api.js";
import { el, fill, words } from "../ui/dom.js";
import { dropDraft, keepDraft, readDraft, watchChanges, writeDraft } from "../ui/drafts.js";
import { actionButton, textarea } from "../ui/forms.js";

/** `onSent()` is called after each message. */
export function composerOf(signal, bidId, onSent) {
  const [typing, queued] = [`message:${bidId}`, `unsent:${bidId}`];
  const box = textarea("text", {
    rows: 1,
    required: true,
    maxlength: 2000,
    placeholder: "Write a message",
    "aria-label": "Message",
    onkeydown,
  });
  const problem = el("div.problem.stack", { role: "alert" });
  const button = el("button.primary", { type: "submit" }, "Send");
  const closed = el("p.aside", { hidden: true }, "No more messages can be sent here.");
  const element = el("form.stack.composer", { onsubmit }, box, problem, button, closed);
  keepDraft(element, typing, watchChanges(element));

  // Stored with their keys, so that they outlast a reload and the end of a login.
  const unsent = () => readDraft(queued) ?? [];
  const forget = ({ key }) => writeDraft(queued, unsent().filter((each) => each.key !== key));
  let isSending = false;

  function onkeydown(event) {
    // A touch keyboard has no Shift+Enter, so there Enter stays a new line.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !hasKeys) return;
    event.preventDefault();
    element.requestSubmit();
  }

  function onsubmit(event) {
    event.preventDefault();
    if (!box.value.trim()) return;
    writeDraft(queued, [...unsent(), { text: box.value, key: api.newKey() }]);
    box.value = "";
    dropDraft(typing);
    sendAll();
  }

  async function sendAll() {
    if (isSending) return;
    isSending = true;
    fill(problem);
    try {
      for (let next; (next = unsent()[0]); ) {
        await api.post(`/bids/${bidId}/messages`, { text: next.text }, api.withKey(next.key));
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
      unsent().map(({ text }) => words("p.description.quoted", text)),
      el("div.actions", actionButton("Send again", sendAll), actionButton("Discard", discard)),
    );
  }

  showFailure(new Error("This may not have been sent. Sending it again will not repeat it."));
  return {
    element,
    allow(mayWrite) {
      box.hidden = button.hidden = !mayWrite;
      closed.hidden = mayWrite;
    },
  };
}
