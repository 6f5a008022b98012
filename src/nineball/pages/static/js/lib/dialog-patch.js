/** Modal dialogs for browsers that lack them, such as Safari before 15.4. */

const CONTROLS = "a[href], button, input, select, summary, textarea";

/** The open dialogs, the topmost last. @type {{dialog: Element, opener: Element | null}[]} */
let shown = [];

/** @this {HTMLDialogElement} */
function showModal() {
  if (this.open) return;
  const backdrop = document.createElement("div");
  backdrop.className = "dialog-backdrop";
  backdrop.addEventListener("click", () => cancel(this));
  this.before(backdrop);
  this.addEventListener("close", () => backdrop.remove(), { once: true });
  shown.push({ dialog: this, opener: document.activeElement });
  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" }))
    this.setAttribute(name, value);
  focusIn(this);
}

/** @this {HTMLDialogElement} @param {string} [value] */
function close(value) {
  if (!this.open) return;
  if (value !== undefined) this.returnValue = value;
  this.removeAttribute("open");
  for (const { dialog, opener } of shown) {
    if (dialog === this && opener instanceof HTMLElement) opener.focus();
  }
  shown = shown.filter(({ dialog }) => dialog !== this);
  this.dispatchEvent(new Event("close"));
}

/** @param {Element} dialog */
function cancel(dialog) {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true })))
    /** @type {HTMLDialogElement} */ (dialog).close();
}

/** @param {Element} dialog */
function focusIn(dialog) {
  const first = dialog.querySelector("[autofocus]") || dialog.querySelector(CONTROLS);
  if (first instanceof HTMLElement) first.focus();
}

function topmost() {
  const open = shown.filter(({ dialog }) => dialog.isConnected && dialog.hasAttribute("open"));
  return open.length ? open[open.length - 1].dialog : null;
}

export function patchDialogs() {
  const prototype = Object.getPrototypeOf(document.createElement("dialog"));
  if (prototype.showModal) return;
  document.documentElement.classList.add("patched-dialogs");
  Object.assign(prototype, { showModal, close });
  Object.defineProperty(prototype, "open", {
    get() {
      return this.hasAttribute("open");
    },
  });
  const isDialog = (/** @type {unknown} */ it) => it instanceof Element && it.matches("dialog");
  const kind = Object.defineProperty(() => {}, Symbol.hasInstance, { value: isDialog });
  Reflect.set(window, "HTMLDialogElement", kind);

  document.addEventListener("keydown", ({ key }) => {
    const dialog = topmost();
    if (dialog && key === "Escape") cancel(dialog);
  });
  document.addEventListener("focusin", ({ target }) => {
    const dialog = topmost();
    if (dialog && target instanceof Node && !dialog.contains(target)) focusIn(dialog);
  });
}
