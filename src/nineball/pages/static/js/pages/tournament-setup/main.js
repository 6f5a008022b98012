/** The page on which a host sets a tournament up. */

import { listForm } from "../../guest-list/form.js";
import { find } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { drafted } from "./draft.js";
import { offerSeasons, openTournament } from "./opening.js";
import { TermsForm } from "./terms-form.js";

const form = find("#setup", HTMLFormElement);
const { restored, sent } = drafted(form, "party");
const settings = new TermsForm(form, restored);
const names = listForm(form, (listed) => settings.expect(listed.length));
offerSeasons(form);
settings.estimate();

onSubmit(form, async (fields) => {
  const players = await names();
  if (!players) return;
  const body = { ...settings.terms, players, lobby: true };
  await openTournament(body, String(fields.get("season")), sent);
});
