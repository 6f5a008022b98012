// Not a module, and in the oldest syntax: it runs in the very browsers that cannot read the rest.

function sayTooOld() {
  document.documentElement.setAttribute("data-too-old", "");
}

if (!("noModule" in document.createElement("script"))) sayTooOld();

/** @param {ErrorEvent} event */
function checkError(event) {
  if (event.error instanceof SyntaxError && event.filename.indexOf("/static/js/") >= 0) sayTooOld();
}

window.addEventListener("error", checkError);

/** A script that the line loses leaves the page dead, and only a reload fetches it again.
 * @param {Event} event */
function checkLoad(event) {
  if (!(event.target instanceof HTMLScriptElement)) return;
  document.documentElement.setAttribute("data-unloaded", "");
}

/** @param {Event} event */
function reload(event) {
  if (event.target instanceof Element && event.target.className === "unloaded") location.reload();
}

window.addEventListener("error", checkLoad, true);
window.addEventListener("click", reload);
