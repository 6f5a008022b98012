/** In a box of fixed size a name shrinks, and then takes more lines, before it is cut: two Annas
 * differ only at the end. */

const STEPS = [0.88, 0.78, 0.68, 0.6, 0.6, 0.52, 0.45];
const STEPS_ON_ONE_LINE = 4;

/** Where a box grows in height, a long word shrinks a little before it is broken.
 * @param {Iterable<Element>} elements */
export function shrinkToKeepWords(elements) {
  const names = [...elements];
  for (const name of names) name.classList.add("whole-words");
  shrinkToFit(names, STEPS.slice(0, 2));
  for (const name of names) name.classList.remove("whole-words");
}

/** Shrink whichever of these overflow their boxes. @param {Iterable<Element>} elements */
export function shrinkToFit(elements, steps = STEPS) {
  let tight = [...elements].filter((element) => element instanceof HTMLElement);
  for (const element of tight) {
    element.style.removeProperty("font-size");
    element.classList.remove("wrapped");
  }
  const sizes = new Map(tight.map((each) => [each, parseFloat(getComputedStyle(each).fontSize)]));
  for (const [tried, step] of steps.entries()) {
    tight = tight.filter(overflows);
    for (const each of tight) {
      each.style.fontSize = `${step * Number(sizes.get(each))}px`;
      each.classList.toggle("wrapped", tried >= STEPS_ON_ONE_LINE);
    }
  }
}

/** @param {HTMLElement} element */
function overflows(element) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
  // Tall letters stand a little proud of their line without being cut.
  const slack = parseFloat(getComputedStyle(element).fontSize) / 8;
  return scrollWidth > clientWidth || scrollHeight > clientHeight + slack || barelyOver(element);
}

/** `scrollWidth` is rounded, yet a fraction of a pixel costs an ellipsis. @param {Element} element */
function barelyOver(element) {
  const text = document.createRange();
  text.selectNodeContents(element);
  return text.getBoundingClientRect().width > element.getBoundingClientRect().width + 0.02;
}
