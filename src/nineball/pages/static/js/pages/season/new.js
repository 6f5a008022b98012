/** This device's seasons, and starting one. The address may bring a tournament to put in it. */

import { draft, keepDraft, recent } from "../../lib/device.js";
import { find, put, write } from "../../lib/dom.js";
import { go, href } from "../../lib/navigation.js";
import { attempt, onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { addition, organise, takeKey } from "./keys.js";
import { row } from "./parts.js";

const tournament = new URLSearchParams(location.hash.slice(1)).get("tournament");
const form = find("#new-season", HTMLFormElement);
const title = find("[name=title]", HTMLInputElement, form);
/** Kept so that trying again, or tapping twice, makes no second season. @type {string | undefined} */
let made;

/** @param {string} id */
async function enter(id) {
  if (tournament) await organise(id, "POST", "tournaments", addition(tournament));
  go(`/s/${id}`);
}

const seasons = recent("season").filter(({ key }) => key || !tournament);
const target = (/** @type {string} */ id) =>
  tournament ? () => attempt(() => enter(id)) : href(`/s/${id}`);
put(find("#mine ul"), ...seasons.map(({ id, title }) => row(target(id), title)));
if (tournament) write(find("#mine h2"), _("Add the evening to one of yours"));
find("#mine").hidden = !seasons.length;

title.value = draft("season") ?? "";
title.addEventListener("input", () => {
  made = undefined;
  keepDraft("season", title.value);
});
onSubmit(form, async () => {
  made ??= (await takeKey("/api/seasons", { title: title.value })).id;
  keepDraft("season", null);
  await enter(String(made));
});
