/** The kit's page: the preview follows the form, and is scaled to fit the screen. */

import { pageText } from "../../lib/api.js";
import { find, write } from "../../lib/dom.js";
import { _, plural } from "../../lib/words.js";

const TYPING_MS = 250;

const form = find("#choices", HTMLFormElement);
const sheets = find("#sheets");
const problem = find("#problem");
let latest = 0;
let typing = 0;

/** The sheets keep their printed size and layout; only their picture shrinks. */
function fit() {
  const [paper, sheet] = [".paper", ".sheet"].map((kind) => sheets.querySelector(kind));
  if (paper instanceof HTMLElement && sheet instanceof HTMLElement && sheet.offsetWidth)
    sheets.style.setProperty("--fit", String(paper.clientWidth / sheet.offsetWidth));
}

function countPages() {
  const count = sheets.querySelectorAll(".sheet").length;
  write(find("#pages"), plural("{n} page", "{n} pages", count));
  return count;
}

/** Fetch the sheets that the form asks for. @returns {Promise<boolean>} whether they are shown */
async function refresh() {
  clearTimeout(typing);
  const mine = ++latest;
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) query.append(name, String(value));
  const language = new URLSearchParams(location.search).get("lang");
  if (language) query.set("lang", language);

  const page = await pageText(`/kit?${query}`)
    .then((text) => new DOMParser().parseFromString(text, "text/html"))
    .catch(() => null);
  if (mine !== latest) return false;
  const fresh = page?.querySelector("#sheets");
  const complaint = fresh
    ? page?.querySelector("#problem")?.textContent
    : _("The sheets could not be fetched. The preview is the last one that came.");
  write(problem, complaint ?? "");
  if (!fresh || complaint) return false;
  sheets.replaceChildren(...fresh.childNodes);
  history.replaceState(null, "", `?${query}`);
  fit();
  return countPages() > 0;
}

form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(refresh, TYPING_MS);
});

// A bracket may have moved on since the page was opened.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await refresh()) print();
});

new ResizeObserver(fit).observe(sheets);
countPages();
