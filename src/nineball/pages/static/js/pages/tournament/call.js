/** Getting a guest's attention: a chime, a vibration where there is one, and a flashing title. */

import { preference } from "../../lib/device.js";

const FLASH_MS = 900;
const RING_EVERY_MS = 4500;
const MOST_RINGS = 6;
const CHIME_HZ = [784, 988, 1319, 988, 1319];

/** @type {AudioContext | undefined} */
let audio;
/** @type {{text: string, title: string, timers: number[]} | null} */
let calling = null;
let onUnlock = () => {};

/**
 * Browsers allow sound only once the page has been tapped, so every tap asks for it.
 * @param {() => void} [onChange] when sound becomes possible, or stops being so
 */
export function listenForTaps(onChange) {
  if (onChange) onUnlock = onChange;
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, true);
}

function unlock() {
  if (!("AudioContext" in window)) return;
  if (!audio) {
    audio = new AudioContext();
    audio.onstatechange = () => onUnlock();
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
  // Whoever taps has noticed.
  if (calling) clearInterval(calling.timers[1]);
}

/** Whether a call would be heard, as far as a page can tell. */
export function canRing() {
  return audio !== undefined && audio.state === "running" && preference("sound", true);
}

export function chime() {
  if (!audio || !preference("sound", true)) return;
  for (const [place, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + 0.14 * place;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0.6, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** Keep calling with these words, or with null stop. @param {string | null} text */
export function call(text) {
  if (text === (calling ? calling.text : null)) return;
  if (calling) {
    calling.timers.forEach(clearInterval);
    if (document.title === calling.text) document.title = calling.title;
    calling = null;
  }
  if (!text) return;

  let rings = 0;
  const ring = () => {
    if (rings++ >= MOST_RINGS) return;
    if (canRing()) chime();
    if (audio && "vibrate" in navigator) navigator.vibrate([120, 80, 120]);
  };
  const flash = () => {
    if (document.title !== text) state.title = document.title;
    document.title = document.title === text ? state.title : text;
  };
  const timers = [setInterval(flash, FLASH_MS), setInterval(ring, RING_EVERY_MS)];
  const state = { text, title: document.title, timers };
  calling = state;
  flash();
  ring();
}
