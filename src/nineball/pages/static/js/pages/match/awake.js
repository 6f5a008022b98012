/** Keeping the screen on while a match is in play. Only HTTPS has a wake lock. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  lock = null;
  if (!wanted || document.hidden) return;
  // A phone that is saving power may refuse.
  if (navigator.wakeLock) lock = navigator.wakeLock.request("screen").catch(() => null);
}

// The browser takes the lock back whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
