/** A guided round. The page carries its frames, and each tap plays the next few. */

import { Board } from "../../board/board.js";
import { Pad } from "../../board/pad.js";
import { reveal, Taps } from "../../board/taps.js";
import { draft, keepDraft } from "../../lib/device.js";
import { find, set, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import {Frame} from "../../types/match.js" */

/**
 * @typedef {object} Step
 * @property {string} say
 * @property {string} label the roll button's
 * @property {number | null} die the place of the die that the learner is to re-roll
 * @property {Frame[]} frames
 * @property {Frame[]} by_face where the learner places a die, the frame that each face leads to
 */

const { name, lesson } = find("main").dataset;
/** @type {{start: Frame, steps: Step[], end: string}} */
const { start, steps, end } = JSON.parse(String(lesson));
const DRAFT = `lesson-${name}`;

const board = new Board("lesson");
const taps = new Taps(board, () => busy || show());
const pad = new Pad({ onRoll: () => advance({}), onFace: (face) => advance({ face }) });
/** The face placed in each step taken so far, if any. @type {(number | null)[]} */
const taken = (draft(DRAFT) ?? []).slice(0, steps.length);
let busy = false;

/** @param {number} step */
function framesOf(step) {
  const face = taken[step];
  return face === null ? steps[step].frames : [steps[step].by_face[face]];
}

function framesSoFar() {
  return [start, ...taken.flatMap((_face, step) => framesOf(step))];
}

function show() {
  const [frame] = framesSoFar().slice(-1);
  const step = steps[taken.length];
  write(find("#advice"), step ? step.say : end);
  set(find("#progress"), { value: taken.length, max: steps.length });
  find("#pad").hidden = !step;
  reveal(find("#ending"), !step);
  if (!step) return;
  const { die, label } = step;
  const control = frame.placing ? "keys" : "roll";
  if (die === null) return pad.show(frame, { control, enabled: !taps.resting, label });
  const hint = _("Tap the die that shows {face}", { face: frame.pending?.dice[die] ?? "" });
  pad.show(frame, { control, enabled: false, label: hint });
  board.tray.offer({ places: [die], onReroll: () => advance({ die }), resting: taps.resting });
}

/** Only what the coach asks for goes on. @param {{face?: number, die?: number}} tapped */
async function advance({ face, die }) {
  const step = steps[taken.length];
  if (!step || busy || !taps.mayShoot()) return;
  if (step.die !== (die ?? null) || step.by_face.length > 0 !== (face !== undefined)) return;
  busy = true;
  pad.enable(false);
  board.hush();
  if (die !== undefined) board.tray.tumbleOne(die);
  taken.push(face ?? null);
  keepDraft(DRAFT, taken);
  const frames = framesOf(taken.length - 1);
  for (const [n, frame] of frames.entries()) {
    const manner = { speed: frames.length > 2 ? 1.3 : 1 };
    await (frame.pending ? board.roll(frame, manner) : board.play(frame, manner));
    if (n + 1 < frames.length)
      pad.show(frame, { control: "roll", enabled: false, label: _("Roll") });
  }
  busy = false;
  show();
}

// A finished lesson starts over, unless the page is only being reloaded.
const [arrival] = performance.getEntriesByType("navigation");
if (taken.length === steps.length && Reflect.get(arrival ?? {}, "type") !== "reload")
  taken.length = 0;
board.table.learn(framesSoFar().filter(({ pending }) => !pending));
board.show(framesSoFar().slice(-1)[0]);
show();
