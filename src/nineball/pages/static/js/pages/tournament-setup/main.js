/** The page on which a host sets the evening up. */

import { listForm } from "../../guest-list/form.js";
import { find } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { onSubmit } from "../../lib/notices.js";
import { askForKey } from "../../lib/safe-retry.js";
import { Keyring } from "../tournament/keys.js";
import { TermsForm } from "./terms-form.js";

const form = find("#setup", HTMLFormElement);
const settings = new TermsForm(form);
const names = listForm(form, (listed) => settings.expect(listed.length));
settings.estimate();

onSubmit(form, async () => {
  const body = { players: await names(), ...settings.terms, lobby: true };
  const opened = await askForKey("/api/tournaments", body);
  new Keyring(opened.id).take(opened);
  go(`/t/${opened.id}`);
});
