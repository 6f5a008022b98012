// Offers a reload to a page that has lost a script or a style sheet: nothing else fetches it again.
// Not a module, so that it is listening before any of them is asked for.

function offerReload() {
  document.documentElement.setAttribute("data-unloaded", "");
}

/** @param {Event} event */
function checkLoad({ target }) {
  if (target instanceof Element && target.matches("script, [rel=stylesheet]")) offerReload();
}

/** Each browser words a failed `import()` in its own way, but all name a module.
 * @param {PromiseRejectionEvent} event */
function checkImport({ reason }) {
  if (reason instanceof TypeError && /\bmodule\b/.test(reason.message)) offerReload();
}

/** @param {Event} event */
function reload({ target }) {
  if (target instanceof Element && target.matches(".unloaded")) location.reload();
}

window.addEventListener("error", checkLoad, true);
window.addEventListener("unhandledrejection", checkImport);
window.addEventListener("click", reload);
