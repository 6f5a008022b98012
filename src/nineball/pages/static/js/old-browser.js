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
