/** The second tap of a double tap does nothing to a dialog that the first one opened or changed. */

/** @type {Element | null} */
let tapped = null;

document.addEventListener(
  "click",
  (event) => {
    const { target, detail } = event;
    if (!(target instanceof Element)) return;
    const control = target.closest("label") || target.closest("button, a, summary") || target;
    if (detail < 2) tapped = control;
    else if (control !== tapped && target.closest("dialog")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
