/** Whether phones may join, as the server tells the host's own computer; see docs/hosting.md. */

import { api } from "../lib/api.js";

/**
 * @typedef {object} Hosting
 * @property {boolean} host false on every other device, which is told nothing more
 * @property {boolean} phones
 * @property {string | null} address
 * @property {{ip: string, adapter: string}[]} addresses
 * @property {string | null} url
 * @property {string | null} qr
 * @property {boolean} arrived
 * @property {string | null} trouble
 */

const PATH = "/api/hosting";
const CHECK_MS = 1500;

/** @type {Map<Element, (state: Hosting) => void>} */
const followers = new Map();
let timer = 0;
let changes = 0;

/**
 * Show the state now and whenever it changes, for as long as the element is on the page.
 * @param {Element} element
 * @param {(state: Hosting) => void} show
 */
export function follow(element, show) {
  if (!["127.0.0.1", "localhost"].includes(location.hostname)) return;
  let shown = "";
  followers.set(element, (state) => {
    const text = JSON.stringify(state);
    if (text !== shown) show(state);
    shown = text;
  });
  checkIn(0);
}

/** @param {{phones: boolean, address?: string}} body */
export async function change(body) {
  changes += 1;
  const state = await api("PUT", PATH, { body });
  changes += 1;
  tell(state);
}

export async function quit() {
  await api("DELETE", PATH);
  followers.clear();
  clearTimeout(timer);
}

/** @param {number} delay */
function checkIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(check, delay);
}

async function check() {
  const before = changes;
  const state = await api("GET", PATH).catch(() => null);
  if (!state) checkIn(CHECK_MS);
  else if (changes === before) tell(state);
}

/** @param {Hosting} state */
function tell(state) {
  for (const [element, show] of followers) {
    if (element.isConnected) show(state);
    else followers.delete(element);
  }
  if (state.phones && followers.size) checkIn(CHECK_MS);
}

// Another tab may have pressed the button meanwhile.
addEventListener("focus", () => followers.size && checkIn(0));
