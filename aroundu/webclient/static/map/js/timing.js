const TYPING_MS = 250;

/** Gives a function that runs `action` once calls to it have paused, unless `signal` has aborted. */
export function afterPause(signal, action, ms = TYPING_MS) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || action(), ms);
  };
}
