// Who is logged in. Emits "session" when that changes.

import * as api from "./api.js";
import { emit } from "./events.js";
import { forgetAll, recall, remember } from "./storage.js";

export const session = {
  user: null,
  get isWorker() {
    return this.user?.role === "WORKER";
  },
};

export async function resume() {
  session.user = recall("tokens") && (await api.get("/me"));
  emit("session");
}

export async function logIn({ email, password }) {
  remember("tokens", await api.send("POST", "/auth/token", { email, password }));
  await resume();
}

export async function register(account) {
  await api.send("POST", "/auth/register", account);
  await logIn(account);
}

export async function logOut() {
  const { refresh } = recall("tokens");
  end();
  await api.send("POST", "/auth/logout", { refresh });
}

export function end() {
  forgetAll();
  session.user = null;
  emit("session");
}
