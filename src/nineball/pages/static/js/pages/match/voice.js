/** The spoken referee, so that players with real dice need not look down. */

import { prefer, preference } from "../../lib/device.js";
import { _, language } from "../../lib/words.js";

/** @import {Frame} from "../../types/match.js" */

export const canSpeak = "speechSynthesis" in window;
/** @type {boolean} */
let on = canSpeak && preference("voice", false);

export function isVoiceOn() {
  return on;
}

/** It speaks at once, since an iPhone lets a page speak only if it began during a tap.
 * @param {boolean} wanted
 */
export function allowVoice(wanted) {
  on = wanted;
  prefer("voice", on);
  speechSynthesis.cancel();
  say(_("I will call the shots."));
}

/** Call a shot just ruled, or a roll that waits for a choice. @param {Frame} frame */
export function call({ pending, words }) {
  if (pending) say(pending.kept.text);
  else say(words.headline, ...words.consequences, words.turn);
}

/** The latest call replaces any that is still being made. @param {(string | null)[]} sentences */
export function say(...sentences) {
  if (!on) return;
  const utterance = new SpeechSynthesisUtterance(sentences.filter(Boolean).join(" "));
  utterance.lang = language;
  // Some phones read in their own language unless a voice is named.
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(language));
  utterance.voice = voices.find(({ localService }) => localService) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

if (on) addEventListener("click", () => speechSynthesis.speaking || say(" "), { once: true });
