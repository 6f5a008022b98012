/** Throwing the dice by a flick across the table, or by a shake of the phone. */

import { prefer, preference } from "../../lib/device.js";
import { find } from "../../lib/dom.js";

const FLICK = { pixels: 40, ms: 600 };
/** So many jolts, each a change of this many m/s², within this time. Walking makes none. */
const SHAKE = { jolts: 4, force: 14, ms: 700 };

/** Browsers report motion only over HTTPS. */
export const canShake = "DeviceMotionEvent" in window && matchMedia("(pointer: coarse)").matches;
/** @type {boolean} */
let shaking = canShake && preference("shake", false);

/** @param {() => void} roll */
export function onFlick(roll) {
  /** @type {PointerEvent | null} */
  let start = null;
  find("main").addEventListener("pointerdown", (event) => {
    const { target } = event;
    start = target instanceof Element && target.closest(".table-box, .tray") ? event : null;
  });
  addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
    if (!start) return;
    const far = Math.hypot(clientX - start.clientX, clientY - start.clientY) >= FLICK.pixels;
    if (far && timeStamp - start.timeStamp <= FLICK.ms) roll();
    start = null;
  });
}

/** @param {() => void} roll */
export function onShake(roll) {
  /** @type {number[] | null} */
  let before = null;
  /** @type {number[]} */
  let jolts = [];
  const listen = () =>
    addEventListener("devicemotion", ({ accelerationIncludingGravity: pull, timeStamp }) => {
      if (!shaking || !pull || document.querySelector("dialog[open]")) return;
      const now = [pull.x ?? 0, pull.y ?? 0, pull.z ?? 0];
      const change = Math.hypot(...now.map((n, axis) => n - (before ?? now)[axis]));
      before = now;
      if (change < SHAKE.force) return;
      jolts = [...jolts.filter((at) => timeStamp - at < SHAKE.ms), timeStamp];
      if (jolts.length < SHAKE.jolts) return;
      jolts = [];
      roll();
    });
  if (canShake) listen();
  // An iPhone wants asking again on each visit, and only during a tap.
  if (shaking) addEventListener("click", () => allowShaking(true), { once: true });
}

export function isShakingOn() {
  return shaking;
}

/** Turn shaking on or off. The answer is whether it is on, as the phone may refuse.
 * @param {boolean} wanted
 */
export async function allowShaking(wanted) {
  const request = Reflect.get(DeviceMotionEvent, "requestPermission");
  const asked = wanted && request && request.call(DeviceMotionEvent).catch(() => "denied");
  shaking = asked ? (await asked) === "granted" : wanted;
  prefer("shake", shaking);
  return shaking;
}
