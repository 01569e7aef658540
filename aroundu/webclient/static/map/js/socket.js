// Keeps one WebSocket open. Emits each message under its type, and "socket" when the state changes.

import * as api from "./api.js";
import { emit } from "./events.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
const PING_MS = 20_000;

const subscriptions = new Set();
let socket = null;

export const isLive = () => socket?.readyState === WebSocket.OPEN;

export async function stayConnected(signal) {
  let wait = FIRST_RETRY_MS;
  while (!signal.aborted) {
    // Without a ticket there is nothing to do but try again; the header shows that we are away.
    const answer = await api.post("/ws-ticket").catch(() => null);
    if (answer && !signal.aborted && (await converse(answer.ticket, signal))) wait = FIRST_RETRY_MS;
    await new Promise((resolve) => setTimeout(resolve, wait * (0.5 + Math.random())));
    wait = Math.min(wait * 2, LAST_RETRY_MS);
  }
}

/** Hear of a request's links, across reconnections, until `signal` aborts. */
export function subscribe(requestId, signal) {
  subscriptions.add(requestId);
  say({ type: "subscribe", channel: "search", requestId });
  signal.addEventListener("abort", () => {
    subscriptions.delete(requestId);
    say({ type: "unsubscribe", channel: "search", requestId });
  });
}

/** Resolves when the socket has ended, with whether it ever opened. */
function converse(ticket, signal) {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const own = new WebSocket(`${scheme}://${location.host}/ws?ticket=${encodeURIComponent(ticket)}`);
  socket = own;
  let opened = false;
  let heard = false;
  return new Promise((resolve) => {
    // A connection that died silently sends no close event, so silence after a ping ends it.
    const pulse = setInterval(() => {
      if (!heard) return end();
      heard = false;
      say({ type: "ping" });
    }, PING_MS);

    function end() {
      clearInterval(pulse);
      signal.removeEventListener("abort", end);
      own.onopen = own.onmessage = own.onclose = null;
      own.close();
      emit("socket");
      resolve(opened);
    }

    signal.addEventListener("abort", end);
    own.onclose = end;
    own.onopen = () => {
      opened = heard = true;
      for (const requestId of subscriptions)
        say({ type: "subscribe", channel: "search", requestId });
      emit("socket");
    };
    own.onmessage = ({ data }) => {
      heard = true;
      const message = JSON.parse(data);
      emit(message.type, message);
    };
  });
}

function say(message) {
  if (isLive()) socket.send(JSON.stringify(message));
}
