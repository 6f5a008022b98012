/** The guided round. Its rolls are scripted here, and the server referees them as any others. */

import { Board } from "../../board/board.js";
import { Pad } from "../../board/pad.js";
import { Taps } from "../../board/taps.js";
import { api } from "../../lib/api.js";
import { draft, keepDraft } from "../../lib/device.js";
import { find, set, write } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {Frame} from "../../types/match.js" */

/** Each step is a word from the coach, and the shots that the next tap plays. */
const STEPS = [
  {
    say: _(
      "Whoever pockets the 9 wins the round. You break: roll a pair, and that ball drops, even the 9.",
    ),
    label: _("Break"),
    shots: ["3 3 7"],
  },
  {
    say: _(
      "A pocket keeps your turn. Now you need hits: the lowest ball, any pocketed ball, or 0. They are lit below.",
    ),
    shots: ["1 6 0"],
  },
  {
    say: _(
      "Two hits pocket the lowest ball. One hit alone is only a miss, as you are about to see.",
    ),
    shots: ["2 5 8"],
  },
  {
    say: _("A miss passes the turn. A roll with no hit at all is worse: that is a foul. Watch me."),
    label: _("Let the coach shoot"),
    shots: ["5 6 8"],
  },
  {
    say: _(
      "After my foul you place one die and roll two. A green hit is safe, but a 9 wins most often.",
    ),
    shots: ["[PLACED] 0 1"],
  },
  {
    say: _("One hit beside a pair pockets the pair’s ball. So a hit and two 9s win on the spot!"),
    shots: ["3 7 7"],
  },
  {
    say: _("Every pocketed ball is one more hit, so the table gets easier as it empties. Run it!"),
    shots: ["1 2 8", "0 3 9", "7 4 8", "2 5 6"],
  },
  {
    say: _(
      "The last ball takes two 9s, or one 9 beside two different faces. Two 0s are a foul, as on the break.",
    ),
    shots: ["2 6 9"],
  },
];
const LAST_WORD = _(
  "That is the whole game. At a party, the first to win two rounds takes the match.",
);

const board = new Board("lesson");
const taps = new Taps(board);
const pad = new Pad({ onRoll: () => advance(null), onFace: advance });
/** @type {Frame[]} */
let frames = [];
/** @type {{step: number, placed: number}} */
const kept = draft("lesson") ?? { step: 0, placed: 9 };
let { step } = kept;
let shots = STEPS.slice(0, step).flatMap((each) => each.shots).length;
let busy = true;

/** @param {number} placed */
async function referee(placed) {
  const rolls = STEPS.flatMap((each) => each.shots)
    .join("\n")
    .replace("PLACED", String(placed));
  const sheet = `Players: ${_("Rookie")}, ${_("Coach")}\nRace: 1\n${rolls}\n`;
  const read = await attempt(() => api("POST", "/api/scoresheets", { body: new Blob([sheet]) }));
  if (read) frames = read.frames;
  return Boolean(read);
}

function show() {
  const frame = frames[shots];
  const done = step === STEPS.length;
  busy = done;
  write(find("#advice"), done ? LAST_WORD : STEPS[step].say);
  set(find("#progress"), { value: step, max: STEPS.length });
  find("#pad").hidden = done;
  find("#ending").hidden = !done;
  const label = STEPS[step]?.label ?? _("Roll");
  pad.show(frame, { control: frame.placing ? "keys" : "roll", enabled: true, label });
}

/** @param {number | null} placed */
async function advance(placed) {
  if (!taps.mayShoot() || busy || frames[shots].placing !== (placed !== null)) return;
  busy = true;
  pad.enable(false);
  board.hush();
  if (placed === null || (await referee(placed))) {
    const { length } = STEPS[step++].shots;
    kept.placed = placed ?? kept.placed;
    keepDraft("lesson", step < STEPS.length ? { ...kept, step } : null);
    for (let left = length; left > 0; left--) {
      await board.play(frames[++shots], { speed: length > 1 ? 1.3 : 1 });
      if (left > 1) pad.show(frames[shots], { control: "roll", enabled: false, label: _("Roll") });
    }
  }
  show();
}

while (!(await referee(kept.placed))) await new Promise((resolve) => setTimeout(resolve, 5000));
board.table.learn(frames);
board.show(frames[shots]);
show();
