/** The season's next evening: the same players again, less whoever is absent. */

import { listForm } from "../../guest-list/form.js";
import { sortOut } from "../../guest-list/near-names.js";
import { api } from "../../lib/api.js";
import { draft, keepDraft } from "../../lib/device.js";
import { button, find, html, icon } from "../../lib/dom.js";
import { href } from "../../lib/navigation.js";
import { onSubmit } from "../../lib/notices.js";
import { tryTwice } from "../../lib/safe-retry.js";
import { _ } from "../../lib/words.js";
import * as details from "../tournament/details.js";
import { openTournament } from "../tournament-setup/opening.js";
import { form } from "./parts.js";

/** @import { Season } from "../../types/season.js" */

/** The way on: to an evening that is being played, and for the organiser to a new one.
 * @param {Season} season @param {boolean} organiser */
export function nextSteps(season, organiser) {
  const { again, evenings, id } = season;
  const last = evenings[evenings.length - 1];
  const running = last && last.status !== "over";
  const look = running ? "" : "primary big";
  /** @param {string} path @param {string} label @param {string} look */
  const link = (path, label, look) =>
    html("a", { class: `button ${look}`, href: href(path) }, label);
  const onward =
    running && link(`/t/${last.id}`, _("Go to this evening’s tournament"), "primary big");
  if (!organiser) return [onward];
  if (!again) {
    return [
      onward,
      link(`/party#season=${id}`, _("Set up the first evening"), look),
      link(`/winner-stays#season=${id}`, _("Winner stays on"), ""),
    ];
  }
  return [onward, button([icon("again"), _("Same players again")], () => choose(id, again), look)];
}

/** @param {string} season @param {NonNullable<Season["again"]>} again */
function choose(season, { settings, players }) {
  /** @type {{here: string[], newcomers: string}} */
  const chosen = draft(`again-${season}`) ?? {
    here: players.filter(({ last }) => last).map(({ name }) => name),
    newcomers: "",
  };
  const keep = () => keepDraft(`again-${season}`, chosen);
  const chips = players.map(({ name }) => {
    const mark = () => chip.setAttribute("aria-pressed", String(chosen.here.includes(name)));
    const toggle = () => {
      const others = chosen.here.filter((each) => each !== name);
      chosen.here = chosen.here.includes(name) ? others : [...others, name];
      mark();
      keep();
    };
    const chip = button(name, toggle, "chip");
    mark();
    return chip;
  });
  const blank = find("#newcomers", HTMLTemplateElement).content;
  const asked = form(
    _("Open the lobby"),
    html(
      "p",
      { class: "muted" },
      _("Tap anyone who is absent. The lobby lets you change the format."),
    ),
    html("div", { class: "chips attendance" }, ...chips),
    document.importNode(blank, true),
  );
  asked.classList.add("who-is-here");
  asked.toggleAttribute("data-kept", true);
  const box = find("[name=list]", HTMLTextAreaElement, asked);
  const keepNewcomers = () => {
    chosen.newcomers = box.value;
    if (box.isConnected) keep();
  };
  box.value = chosen.newcomers;
  box.addEventListener("input", keepNewcomers);
  const names = listForm(asked, keepNewcomers);
  onSubmit(asked, async () => {
    const typed = await names();
    const sorted = typed && (await sortOutNewcomers(season, typed));
    if (!sorted) return;
    const regulars = players
      .filter(({ name }) => chosen.here.includes(name) || sorted.known.includes(name))
      .map(({ name, computer, handicap }) => ({ name, computer, handicap }));
    const body = { ...settings, players: [...regulars, ...sorted.strangers], lobby: true };
    await openTournament(body, season, () => keepDraft(`again-${season}`, null));
  });
  details.show(_("Who is here tonight?"), asked);
}

/** A regular who is typed another way would begin a second row in the table.
 * @param {string} season @param {string[]} names */
function sortOutNewcomers(season, names) {
  return sortOut(
    names,
    async (typed) => {
      const path = `/api/seasons/${season}/near-match?name=${encodeURIComponent(typed)}`;
      const { name, exact } = await tryTwice(() => api("GET", path));
      return exact ? null : name;
    },
    (listed, name) =>
      _("{listed} is already in this season. Is {name} someone else?", { listed, name }),
  );
}
