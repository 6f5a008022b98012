/** A live tournament. After the first view only patches come, which a crowded Wi-Fi can carry. */

import { Live } from "../../lib/live.js";
import { noteVoided } from "../../lib/rivals.js";
import { overruled } from "./queries.js";

/** @import { Tournament } from "../../types/tournament.js" */
/** @typedef {{base: number, fields: object, items: Record<string, object>}} Patch */

/**
 * @param {string} id
 * @param {(view: Tournament) => void} onView
 * @param {HTMLElement} [indicator]
 */
export function follow(id, onView, indicator) {
  let latest = -1;
  /** What the socket's patches build on. A command's answer may be ahead of it. */
  const bases = new Map();

  /** @type {Live<Tournament>} */
  const live = new Live(`/api/tournaments/${id}`, {
    indicator,
    hello: () => ({ patches: true }),
    onView(view) {
      latest = view.revision;
      bases.set(view.revision, view);
      if (bases.size > 4) bases.delete(bases.keys().next().value);
      for (const { id } of view.history) {
        noteVoided(id, overruled(view.matches.find((match) => match.id === id)));
      }
      onView(view);
    },
    onMessage(/** @type {{patch: Patch}} */ { patch }) {
      const base = bases.get(patch.base);
      if (base) live.accept(patched(base, patch));
      else if (Reflect.get(patch.fields, "revision") > latest) live.refresh();
    },
    onGone: () => indicator && location.reload(),
  });
  return live;
}

/** @param {Tournament} view @param {Patch} patch @returns {Tournament} */
function patched(view, { fields, items }) {
  const lists = Object.entries(items).map(([name, changed]) => [
    name,
    Object.assign([...Reflect.get(view, name)], changed),
  ]);
  return { ...view, ...fields, ...Object.fromEntries(lists) };
}
