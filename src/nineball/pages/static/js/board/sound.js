/** Sounds, made on the spot from noise and tones, and the vibrations that go with them. */

import { prefer, preference } from "../lib/device.js";
import { find, icon, put, set } from "../lib/dom.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer} */
let hiss;
let on = preference("sound", true);

/** Browsers allow sound and vibration only after a touch or a key. */
function unlock() {
  if (!on || !("AudioContext" in window)) return;
  if (!audio) {
    audio = new AudioContext();
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, true);

/**
 * Sound a source with a sharp attack and a decay.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source itself, or its filter
 * @param {number} delay
 * @param {number} seconds
 * @param {number} volume
 */
function strike(source, output, delay, seconds, volume) {
  const { context } = source;
  const start = context.currentTime + delay;
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.002);
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Something hard being struck: a burst of noise around one pitch. @param {number} frequency */
function knock(frequency, seconds = 0.04, volume = 0.9, delay = 0) {
  if (!audio) return;
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  strike(noise, noise.connect(filter), delay, seconds, volume);
}

/** @param {number} frequency */
function tone(frequency, seconds = 0.3, volume = 0.16, delay = 0) {
  if (!audio) return;
  const wave = new OscillatorNode(audio, { type: "triangle", frequency });
  strike(wave, wave, delay, seconds, volume);
}

/** @param {number[]} semitones above middle C @param {number} beat */
function tune(semitones, beat) {
  semitones.forEach((semitone, note) => {
    const last = note === semitones.length - 1;
    tone(261.6 * 2 ** (semitone / 12), last ? 0.9 : 0.35, 0.16, note * beat);
  });
}

/** @param {number} knocks @param {number} seconds @param {number} pitch */
function clatter(knocks, seconds, pitch) {
  for (let n = 0; n < knocks; n++) {
    const delay = (seconds * (n + Math.random())) / knocks;
    knock(pitch * (1 + Math.random()), 0.035, 0.9 - (0.6 * n) / knocks, delay);
  }
}

const SOUNDS = {
  key: () => knock(1800, 0.03, 0.5),
  dice: () => clatter(9, 0.42, 1300),
  cue: () => knock(900, 0.05),
  click: () => [knock(3000, 0.03, 1.2), tone(2300, 0.03, 0.12)],
  crack: () => [knock(2400, 0.09, 1.8), clatter(10, 0.5, 2200)],
  cushion: () => [knock(260, 0.1, 2), tone(130, 0.09, 0.2)],
  pocket: () => [tone(150, 0.2, 0.4, 0.06), knock(420, 0.1, 2, 0.06), knock(600, 0.07, 1, 0.2)],
  foul: () => [tone(233, 0.2, 0.25), tone(165, 0.45, 0.25, 0.15)],
  turn: () => tune([14, 19], 0.09),
  suspense: () => clatter(14, 0.9, 500),
  moment: () => tune([19, 24, 28], 0.08),
  round: () => tune([12, 16, 19, 24], 0.09),
  golden: () => tune([12, 16, 19, 24, 28, 31, 36], 0.07),
  match: () => tune([7, 12, 16, 19, 16, 19, 24], 0.13),
  defeat: () => tune([12, 10, 7, 3], 0.17),
};

/** @type {Partial<Record<keyof typeof SOUNDS, number[]>>} */
const BUZZES = {
  key: [8],
  crack: [30],
  pocket: [22],
  foul: [60, 50, 60],
  turn: [35],
  moment: [30, 40, 30],
  round: [40, 50, 90],
  golden: [40, 40, 40, 40, 160],
  match: [80, 60, 80, 60, 200],
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!on || !audio) return;
  // A suspended context would save every sound up, and play them all at once later.
  if (audio.state === "running") SOUNDS[name]();
  const buzz = BUZZES[name];
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
}

/** Bring the page's mute button to life. */
export function wireSoundButton() {
  const button = find("#sound");
  const show = () => put(set(button, { "aria-pressed": String(on) }), icon(on ? "sound" : "muted"));
  button.addEventListener("click", () => {
    on = !on;
    prefer("sound", on);
    unlock();
    play("click");
    show();
  });
  show();
}
