/** The host's dialog for more players, before the start or after it. */

import { listForm } from "../../guest-list/form.js";
import { sortOut } from "../../guest-list/near-names.js";
import { find, put } from "../../lib/dom.js";
import { isSecondTap } from "../../lib/double-tap.js";
import { onSubmit, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { drafted } from "../tournament-setup/draft.js";
import { numbered } from "./queries.js";
import { keepDuring } from "./unfinished.js";

/** @import { Session } from "./session.js" */
/** @import { Work } from "./unfinished.js" */
/** @import { Tournament } from "../../types/tournament.js" */

const sheet = find("#add", HTMLDialogElement);
const people = find("#add-people", HTMLFormElement);
const box = find("[name=list]", HTMLTextAreaElement, people);

/** @param {Session} session */
export function wireAdding(session) {
  drafted(people, `late-arrivals-${session.id}`);
  const read = listForm(people);

  /** @param {FormData} fields */
  async function addListed(fields) {
    const typed = await read();
    if (!typed) return;
    const sent = box.value;
    if (!typed.length) return toast(_("No names found"));
    const names = session.view.status === "lobby" ? typed : await strangers(session, typed);
    if (!names) return;
    const handicap = Number(fields.get("handicap"));
    const players = names.map((name) => ({ name, handicap }));
    if (names.length) await keepDuring({ adding: names, typed: [sent] }, add(session, players));
    clearAdded(names, sent);
  }
  onSubmit(people, (fields) => keepDuring({ adding: [] }, addListed(fields)));

  const computer = find("#add-computer", HTMLFormElement);
  find("button", HTMLElement, computer).addEventListener("click", (event) => {
    if (isSecondTap(event)) event.preventDefault();
  });
  onSubmit(computer, async (fields) => {
    const taken = new Set(session.view.players.map(({ name }) => name));
    let n = 1;
    while (taken.has(_("Computer {n}", { n }))) n++;
    const name = _("Computer {n}", { n });
    await add(session, [{ name, computer: fields.get("level") }]);
    // The head start above is for the names in the box.
    const headStart = Number(new FormData(people).get("handicap"));
    toast(
      headStart ? _("{name} joins, with no head start.", { name }) : _("{name} joins.", { name }),
    );
  });
}

/** Take up a list that was on its way when the page was left.
 * @param {Tournament} view @param {Work} work @param {string} notice */
export function resumeAdding(view, { adding = [], typed = [] }, notice) {
  if (adding.length && areListed(view, adding)) return clearAdded(adding, typed[0]);
  sheet.showModal();
  put(find(".error", HTMLElement, people), notice).scrollIntoView({ block: "nearest" });
}

/** @param {string[]} names @param {string} sent the text that they were read from */
function clearAdded(names, sent) {
  const { since, reopened } = typedSince(sent, box.value);
  if (reopened && names.length) toast(_("{name} joins.", { name: names[names.length - 1] }));
  people.reset();
  if (!since.trim()) return sheet.close();
  // What was typed while the answer was on its way has not been added yet.
  box.value = since.replace(/^[\s,;]+/, "");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** What has been typed after a list was sent. A last name that has grown since counts whole.
 * @param {string} sent @param {string} now */
function typedSince(sent, now) {
  if (!now.startsWith(sent)) return { since: now, reopened: false };
  const rest = now.slice(sent.length);
  const last = /^ *[^\s,;]/.test(rest) ? (sent.split(/[\n,;]/).pop() ?? "") : "";
  return { since: last + rest, reopened: last.trim() !== "" };
}

/** @template {{name: string}} T @param {Session} session @param {T[]} players */
function add(session, players) {
  const names = players.map(({ name }) => name);
  return session.send("POST", "players", { players }, { done: (view) => areListed(view, names) });
}

/** @param {Tournament} view @param {string[]} names */
function areListed(view, names) {
  return names.every((name) => view.players.some((player) => player.name === name));
}

/** These names without any that the host finds to be a listed player's, spelt another way.
 * @param {Session} session @param {string[]} names @returns {Promise<string[] | null>} */
async function strangers(session, names) {
  const sorted = await sortOut(
    names,
    async (name) => {
      const { player, exact } = await session.nearMatch(name);
      return exact ? null : numbered(session.view, [player])[0]?.name;
    },
    (listed, name) => _("{listed} is already playing. Is {name} someone else?", { listed, name }),
  );
  return sorted?.strangers ?? null;
}
