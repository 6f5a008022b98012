/** Making and finding elements. Strings only ever become text, never markup. */

const ICONS = new URL("../../icons.svg", import.meta.url);

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Set attributes; false, null and undefined remove one.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replace an element's children, leaving out any that are false, null or undefined.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function put(element, ...children) {
  const wanted = document.createDocumentFragment();
  wanted.append(...children.flatMap((child) => child || []));
  element.textContent = "";
  element.append(wanted);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return put(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return put(set(element, attributes), ...children);
}

/** One of the symbols in icons.svg. @param {string} name */
export function icon(name) {
  const symbol = svg("use", { href: `${ICONS}#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, symbol);
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {string} [look] classes beside `button`, such as `primary`
 */
export function button(label, action, look = "") {
  const element = html("button", { type: "button", class: `button ${look}` }, ...[label].flat());
  element.addEventListener("click", action);
  return element;
}

/**
 * The element that the template promises, checked to be of the given kind.
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {new () => E} [kind]
 * @param {ParentNode} [within]
 * @returns {E}
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (kind || HTMLElement))) throw new Error(`The page lacks ${selector}`);
  return /** @type {E} */ (element);
}

/** Set text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {DOMRect | null} box @param {number} x @param {number} y */
export function within(box, x, y) {
  return box !== null && x > box.left && x < box.right && y > box.top && y < box.bottom;
}
