/** A season's page: the table, the race and the evenings, or with `#player=ID` one player's. */

import { api } from "../../lib/api.js";
import { recall, remember } from "../../lib/device.js";
import { find, put, write } from "../../lib/dom.js";
import { untilLoaded } from "../../lib/loading.js";
import { download, pageId } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { keepAsking } from "../../lib/safe-retry.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import * as details from "../tournament/details.js";
import { nextSteps } from "./again.js";
import { chart } from "./chart.js";
import { keyTo, organise, takeKey } from "./keys.js";
import { wireOrganiser } from "./organiser.js";
import * as overview from "./overview.js";
import { playerPage } from "./player.js";

/** @import { Season } from "../../types/season.js" */
/** @import { Change } from "./organiser.js" */

const id = pageId();
const path = `/api/seasons/${id}`;
/** @type {Season} */
let season;
let draws = 0;

/** @param {string} name */
function inAddress(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** @type {Change} */
async function change(method, route, body, done) {
  try {
    const answer = await organise(id, method, route, body);
    if ("table" in answer) await show(answer);
    return answer;
  } catch (error) {
    const refreshed = refresh(); // it may have worked, with only the answer lost
    if (done && (await refreshed.then(() => done(season)))) return season;
    throw error;
  }
}

/** @param {Season} latest */
async function show(latest) {
  season = latest;
  const mine = ++draws;
  const organiser = Boolean(keyTo(id));
  if (recall("season", id)?.title !== season.title) remember("season", id, { title: season.title });
  const row = season.table.find((each) => String(each.id) === inAddress("player"));
  const player = row && (await untilLoaded(() => api("GET", `${path}/players/${row.id}`)));
  if (mine !== draws) return;

  const title = player ? player.name : season.title;
  document.title = `${title} · ${_("9-ball dice")}`;
  write(find("h1"), title);
  const place = player && `${season.title} · ${_("Place {n}", { n: player.place })}`;
  write(find("#facts"), place || overview.facts(season));
  find("#organiser-menu").hidden = !organiser;
  find("#overview").hidden = Boolean(player);
  put(find("#player"), ...(player ? playerPage(season, player, organiser ? change : null) : []));
  put(find("#next"), ...nextSteps(season, organiser));
  put(find("#table"), ...overview.table(season));
  put(find("#evenings"), ...overview.evenings(season));
  drawChart();
}

function drawChart() {
  const empty = !season.table.some(({ won }) => won);
  const titles = find("[name=measure][value=titles]", HTMLInputElement).checked;
  find("#race").hidden = empty;
  put(find("#chart"), !empty && chart(season, titles ? "titles" : "won"));
}

/** There is no socket: a season changes once a week, and is read again on coming back to it. */
async function refresh() {
  const quietly = () => {};
  const held = keyTo(id);
  if (held) await attempt(() => organise(id, "GET", "role"), quietly);
  if (held && !keyTo(id)) {
    find("#details", HTMLDialogElement).close();
    toast(_("Hosting has moved to another device."));
  }
  const latest = await attempt(() => api("GET", path), quietly);
  const changed = latest && JSON.stringify(latest) !== JSON.stringify(season);
  if (changed || held !== keyTo(id)) await show(latest ?? season);
}

/** Take the organiser's place if the address offers it. */
async function takeOver() {
  const token = inAddress("move");
  if (!token) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  await attempt(() => takeKey(`${path}/keys`, { token }));
}

await takeOver();
await show(await untilLoaded(() => api("GET", path)));
wireOrganiser(() => season, change, refresh);
keepAsking(`${path}/keys`, ({ body }) => takeKey(`${path}/keys`, body).then(show));
find("#race").addEventListener("change", drawChart);
find("#csv").addEventListener("click", () => attempt(() => download(`${path}/table.csv`)));
document.querySelector("#share")?.addEventListener("click", () => {
  details.show(_("Share the season"), sharePanel(`/s/${id}`, season.code));
});
addEventListener("hashchange", async () => {
  await takeOver();
  await show(season);
  scrollTo(0, 0);
  find("h1").focus();
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
if (keyTo(id)) refresh();
