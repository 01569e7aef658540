// Kept for the tab only, so that one browser can be a client in one tab and a worker in another.

export function recall(key) {
  return JSON.parse(sessionStorage.getItem(`aroundu:${key}`));
}

export function remember(key, value) {
  sessionStorage.setItem(`aroundu:${key}`, JSON.stringify(value));
}

/** All but the keys that begin with one of `kept`. */
export function forgetAll(kept = []) {
  const isKept = (key) => kept.some((start) => key.startsWith(`aroundu:${start}`));
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith("aroundu:") && !isKept(key)) sessionStorage.removeItem(key);
  }
}
