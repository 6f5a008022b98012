/** Redrawing in place, so that a tap, the focus and a scroll all survive somebody else's result. */

/** @import { Child } from "./dom.js" */

/**
 * Make an element's children like these. Those with a `data-key` keep their identity.
 * Listeners are not carried over, so what is drawn this way acts through `data-` attributes.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function morph(parent, ...children) {
  const wanted = children.flatMap((child) => child || []).map(asNode);
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) {
    const alike = spare.get(identity(old));
    if (alike) alike.push(old);
    else spare.set(identity(old), [old]);
  }
  const kept = wanted.map((node) => update((spare.get(identity(node)) || []).shift(), node));
  for (const unused of [...spare.values()].flat()) parent.removeChild(unused);
  const focused = document.activeElement;
  kept.forEach((node, place) => {
    const there = parent.childNodes[place] || null;
    if (there !== node) parent.insertBefore(node, there);
  });
  // An element that is moved loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * Set custom properties. The content security policy allows this, and no `style` attribute.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** @param {Node | string} child */
function asNode(child) {
  return typeof child === "string" ? document.createTextNode(child) : child;
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;
}

/** @param {Node | undefined} old @param {Node} fresh */
function update(old, fresh) {
  if (!old) return fresh;
  if (old.isEqualNode(fresh)) return old;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  morph(old, ...fresh.childNodes);
  return old;
}
