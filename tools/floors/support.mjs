/** What MDN's compatibility data says of a floor, such as `{ safari_ios: 15, chrome: 79 }`. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The floor's first browser that lacks a feature, in words; undefined if none does. */
export function lacking(feature, floor, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  const has = (version) => (entry) =>
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || entry.prefix === prefix) &&
    number(entry.version_added) <= version &&
    !(number(entry.version_removed) <= version);
  const short = Object.entries(floor).find(
    ([browser, version]) => ![support[browser]].flat().some(has(version)),
  );
  return short && `${data.browsers[short[0]].name} ${short[1]}`;
}

function number(version) {
  return Number.parseFloat(String(version).replace("≤", ""));
}

const { Array: array, String: string, Promise: promise } = data.javascript.builtins;
const { Element, Document, HTMLElement, HTMLFormElement, HTMLInputElement, Node } = data.api;
const COMMON = [array, string, promise, Element, Document, HTMLElement, HTMLFormElement, Node];

/**
 * Options for `no-restricted-syntax` that forbid calling a method which is too new.
 * The plugins see only globals, since they cannot tell a value's type.
 */
export function newerMethods(floor) {
  const owners = [...COMMON, HTMLInputElement];
  const names = new Set(owners.flatMap(Object.keys).filter((name) => /^[a-z]\w*$/i.test(name)));
  return [...names].flatMap((name) => {
    const gaps = owners.filter((owner) => owner[name]).map((owner) => lacking(owner[name], floor));
    if (!gaps.every(Boolean)) return [];
    // A call under an `if`, or written `?.()`, is taken to have looked first.
    const call = `CallExpression[optional=false][callee.property.name="${name}"]`;
    const looked = ["property.name", "left.value"].map(
      (where) => `:matches(IfStatement, ConditionalExpression)[test.${where}="${name}"] *`,
    );
    const message = `${name}() is not in ${gaps[0]}.`;
    return [{ selector: `${call}:not(${looked.join(", ")})`, message }];
  });
}
