// Calls /api/v1, and renews the access token when it is refused.

import { plainly } from "./errors.js";
import { emit } from "./events.js";
import { language, t } from "./language.js";
import { recall, remember } from "./storage.js";

const PREFIX = "/api/v1";
const TIMEOUT_MS = 20_000;
const LARGE_TIMEOUT_MS = 600_000;

/** Its message, and each of its errors' `detail`, can be shown to a user. */
export class ApiError extends Error {
  constructor(status, errors) {
    const worded = errors.map((error) => ({ ...error, detail: plainly(status, error) }));
    super(worded.map((error) => error.detail).join(" "));
    this.status = status;
    this.errors = worded;
    this.code = errors[0]?.code;
  }

  /** Trying again cannot help, and what is on the screen is probably out of date. */
  get isRefusal() {
    return [403, 404, 409].includes(this.status) || this.code === "wrong_currency";
  }

  /** The server may have done what was asked. */
  get isUncertain() {
    return this.status === 0 || this.status >= 500;
  }
}

export const get = (path) => call("GET", path);
export const getLarge = (path) => call("GET", path, undefined, {}, LARGE_TIMEOUT_MS);
export const post = (path, body, headers) => call("POST", path, body, headers);
export const patch = (path, body) => call("PATCH", path, body);
export const remove = (path, body) => call("DELETE", path, body);

export function upload(path, file) {
  const body = new FormData();
  body.append("file", file);
  return add(path, body, LARGE_TIMEOUT_MS);
}

/** The server refuses a write to this path if `job` has changed since it was read. */
export const asSeen = (path, job) => `${path}?ifRevision=${job.revision}`;

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const withKey = (key) => ({ "Idempotency-Key": key });

const keyName = (path) => `draft:key:${path.split("?")[0]}`;

/** The next `create` at this path is of a new thing. */
export const settle = (path) => remember(keyName(path), null);

/**
 * A POST that creates one thing, however often it is tried. Its key is kept until a try is known
 * to have worked, so the server also tells if that was a try with another body.
 */
export async function create(path, body, through = post) {
  const name = keyName(path);
  if (!recall(name)) remember(name, newKey());
  try {
    const created = await through(path, body, withKey(recall(name)));
    settle(path);
    return created;
  } catch (error) {
    if (["idempotency_key_reused", "job_deleted"].includes(error.code)) settle(path);
    throw error;
  }
}

/**
 * As `create`, for what has no draft and can be undone, so that a key kept for later would be
 * stale. After a lost answer it tries once more by itself.
 */
export function add(path, body, timeout) {
  const headers = withKey(newKey());
  const attempt = () => call("POST", path, body, headers, timeout);
  return attempt().catch((error) => (error.status === 0 ? attempt() : Promise.reject(error)));
}

/** The path of a list's `next`, whose host may be an inner one behind a proxy. */
export function pathOf(url) {
  const { pathname, search } = new URL(url);
  return pathname.slice(PREFIX.length) + search;
}

/** The results of every page of a list. */
export async function getAll(path, read = get) {
  const { results, next } = await read(path);
  return next ? [...results, ...(await getAll(pathOf(next), read))] : results;
}

/** Some of these calls, with a token from a mail in place of the login's. */
export function withToken(token) {
  const headers = { Authorization: `Bearer ${encodeURI(token)}` };
  return {
    getAll: (path) => getAll(path, (page) => send("GET", page, undefined, headers)),
    getLarge: (path) => send("GET", path, undefined, headers, LARGE_TIMEOUT_MS),
    create: (path, body) =>
      create(path, body, (_, __, key) => send("POST", path, body, { ...headers, ...key })),
    remove: (path) => send("DELETE", path, undefined, headers),
  };
}

/** Null in place of a 404. */
export const find = (path) => get(path).catch(nullIfMissing);
export const nullIfMissing = (error) => (error.status === 404 ? null : Promise.reject(error));

async function call(method, path, body, headers, timeout) {
  const signed = (access) => access && { Authorization: `Bearer ${access}` };
  const attempt = (access) => send(method, path, body, { ...headers, ...signed(access) }, timeout);
  try {
    return await attempt(recall("tokens")?.access);
  } catch (error) {
    if (error.status !== 401 || !recall("tokens")) throw error;
    return attempt(await renew());
  }
}

let renewal = null;

/** Requests that are refused together share one renewal. */
function renew() {
  const { refresh } = recall("tokens");
  const isCurrent = () => recall("tokens")?.refresh === refresh;
  renewal ??= send("POST", "/auth/token/refresh", { refresh })
    .then((tokens) => {
      if (isCurrent()) remember("tokens", tokens);
      return tokens.access;
    })
    .catch((error) => {
      if (error.status === 401 && isCurrent()) emit("login-ended");
      throw error;
    })
    .finally(() => (renewal = null));
  return renewal;
}

/** A call with no token. */
export async function send(method, path, body, headers, timeout = TIMEOUT_MS) {
  const isWrite = method !== "GET" && !["/search", "/auth/token"].includes(path);
  const unanswered = () => new ApiError(0, [{ code: isWrite ? "unanswered" : "unreachable" }]);
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(PREFIX + path, {
    method,
    headers: {
      "Accept-Language": language.code,
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
    signal: AbortSignal.timeout(timeout),
  }).catch(() => {
    throw unanswered();
  });
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (response.ok) throw unanswered();
  const unexplained = [
    { detail: t("The server's answer ({status}) could not be read.", { status: response.status }) },
  ];
  const error = new ApiError(response.status, answer?.errors ?? unexplained);
  // A search only reads, and a screen that read again after each failed one would never stop.
  if (error.isRefusal && isWrite) emit("refused");
  throw error;
}
