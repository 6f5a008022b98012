/** Telling the player something, and asking before what cannot be undone. */

import { Problem } from "./api.js";
import { button, find, html, put, within } from "./dom.js";
import { _ } from "./words.js";

const TOAST_MS = 5000;
/** How long buttons that have just appeared let taps pass them by. */
export const ARRIVAL_MS = 800;
let toastTimer = 0;
/** @type {WeakMap<HTMLElement, number>} */
const arrivals = new WeakMap();

/** Keep a finger that is already on its way from pressing this part's buttons.
 * @param {HTMLElement} part */
export function arriving(part) {
  part.classList.add("arriving");
  part.addEventListener("click", noteTapThatPassed);
  clearTimeout(arrivals.get(part));
  const timer = setTimeout(() => part.classList.remove("arriving"), ARRIVAL_MS);
  arrivals.set(part, timer);
  return part;
}

/** A tap that falls through a button may have been meant for it.
 * @this {HTMLElement}
 * @param {MouseEvent} click */
function noteTapThatPassed(click) {
  const { target, detail, clientX: x, clientY: y } = click;
  if (!detail || (target instanceof Element && target.closest("button, a"))) return;
  const boxes = [...this.querySelectorAll("button, a")].map((each) => each.getBoundingClientRect());
  if (boxes.some((box) => within(box, x, y))) sayTooSoon();
}

export function sayTooSoon() {
  toast(_("A new button is under your finger. Pause, then tap."));
}

/** Where a notice belongs: outside an open dialog it would be dimmed, and silent. */
export function frontmost() {
  return [...document.querySelectorAll("dialog[open]")].pop() || document.body;
}

/** The notice comes to the front again when the dialog that holds it closes. */
function raiseToast() {
  document.addEventListener("close", raiseToast, true);
  return frontmost().appendChild(find("#toast"));
}

/** A passing message, which a screen reader also says. @param {string} text */
export function toast(text) {
  const box = raiseToast();
  put(box, html("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => document.body.append(put(box)), TOAST_MS);
}

/**
 * Do something that the server may refuse, and show the refusal.
 * @template T
 * @param {() => Promise<T>} action
 * @param {(text: string) => void} [complain]
 */
export async function attempt(action, complain = toast) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    complain(error.message);
    return undefined;
  }
}

/**
 * A change to a field that has been sent would be lost, so it is refused aloud. Text areas stay
 * open: their pages keep what is typed meanwhile.
 * @param {HTMLFormElement} form @returns {() => void} unlocks it
 */
function lock(form) {
  const boxes = [...form.querySelectorAll("input")].filter((box) => !box.readOnly);
  const events = ["keydown", "mousedown", "click"];
  /** @param {Event} event */
  function refuse(event) {
    if (!(event.target instanceof Element && event.target.matches("input, select"))) return;
    if (event instanceof KeyboardEvent && /^(Tab|Escape|Enter|Shift|F\d+)$/.test(event.key)) return;
    if (event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    toast(_("This is being sent, and cannot be changed just now."));
  }
  for (const box of boxes) box.readOnly = true;
  for (const name of events) form.addEventListener(name, refuse);
  return () => {
    for (const box of boxes) box.readOnly = false;
    for (const name of events) form.removeEventListener(name, refuse);
  };
}

/**
 * Handle a form one submission at a time. A refusal goes in its `.error` element, and in a
 * notice if the form is out of sight.
 * @param {HTMLFormElement} form
 * @param {(fields: FormData) => Promise<unknown>} action
 * @returns {(pressed?: Element | null) => Promise<void>} submits the form from a script, which
 *   iOS 15 has no `requestSubmit` for
 */
export function onSubmit(form, action) {
  /** A form that was closed while it waited is named, with its button. @param {string} text */
  function complain(text) {
    put(find(".error", HTMLElement, form), text).scrollIntoView({ block: "nearest" });
    // The message may have grown over the field that it is about.
    const field = form.querySelector("[aria-invalid]:focus");
    if (field) field.scrollIntoView({ block: "center" });
    if (form.getClientRects().length) return;
    const label = form.querySelector("button:not([type=button])");
    const names = [form.getAttribute("aria-label"), label && String(label.textContent).trim()];
    toast([...names, text].filter(Boolean).join(": "));
  }

  /** @param {Element | null} [pressed] */
  async function submit(pressed) {
    if (form.getAttribute("aria-busy")) return;
    const fields = new FormData(form);
    if (pressed instanceof HTMLButtonElement && pressed.name) {
      fields.set(pressed.name, pressed.value);
    }
    put(find(".error", HTMLElement, form));
    form.setAttribute("aria-busy", "true");
    const unlock = lock(form);
    try {
      await attempt(() => action(fields), complain);
    } finally {
      form.removeAttribute("aria-busy");
      unlock();
    }
  }

  // Nor does iOS 15.0 name the submitter. Enter in a box clicks the first button, too.
  /** @type {Element | null} */
  let clicked = null;
  form.addEventListener("click", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button:not([type=button])") : null;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(clicked);
  });
  return submit;
}

/** Take back any open question, as if it were cancelled. */
export function withdrawQuestions() {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.querySelector("#question")) dialog.close();
  }
}

/**
 * Ask a question in a dialog.
 * @param {string} question
 * @param {string[]} answers
 * @returns {Promise<number | null>} the place of the chosen answer, or null if cancelled
 */
export function ask(question, ...answers) {
  const dialog = html("dialog", { "aria-labelledby": "question" });
  const cancel = button(_("Cancel"), () => dialog.close());
  cancel.autofocus = true;
  const choices = answers.map((answer, place) =>
    button(answer, () => dialog.close(String(place)), "primary"),
  );
  const words = question
    .split(/(\d+–\d+)/)
    .map((part, n) => (n % 2 ? html("span", { class: "unbroken" }, part) : part));
  dialog.append(
    html("div", { class: "dialog-head question" }, html("h2", { id: "question" }, ...words)),
    arriving(html("div", { class: "dialog-body stack" }, ...choices, cancel)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? Number(dialog.returnValue) : null);
    });
  });
}
