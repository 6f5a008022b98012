/** Names on the TV shrink before they are cut: two Annas differ only at the end. */

const STEPS = [0.86, 0.74, 0.62];

/** Shrink whichever of these overflow their boxes. @param {Iterable<Element>} elements */
export function shrinkToFit(elements) {
  let tight = [...elements].filter((element) => element instanceof HTMLElement);
  for (const element of tight) element.style.removeProperty("font-size");
  const sizes = new Map(tight.map((each) => [each, parseFloat(getComputedStyle(each).fontSize)]));
  for (const step of STEPS) {
    tight = tight.filter(overflows);
    for (const each of tight) each.style.fontSize = `${step * Number(sizes.get(each))}px`;
  }
}

/** @param {HTMLElement} element */
function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  // Tall letters stand a little proud of their line; a whole line more is another matter.
  return scrollWidth > clientWidth || scrollHeight > 1.25 * clientHeight;
}
