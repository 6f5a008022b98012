/**
 * An ESLint rule: a style sheet uses nothing that its floor lacks.
 *
 * Anything may stand inside `@supports`, and a new value may follow an older one for the same
 * property.
 */

import { data, lacking } from "./support.mjs";

const { properties, selectors, types } = data.css;

/** What an old browser goes without at no cost to play. */
const ORNAMENTS = new Set([
  "accent-color",
  "backdrop-filter",
  "color-scheme",
  "content-visibility",
  "cursor",
  "font",
  "font-family",
  "font-optical-sizing",
  "forced-color-adjust",
  "hyphens",
  "image-rendering",
  "overflow-anchor",
  "overscroll-behavior",
  "overscroll-behavior-x",
  "overscroll-behavior-y",
  "print-color-adjust",
  "resize",
  "scroll-behavior",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "tap-highlight-color",
  "text-decoration-thickness",
  "text-size-adjust",
  "text-underline-offset",
  "text-wrap",
]);
/** Selectors whose whole rule may be dropped, provided that they stand alone in it. */
const OPTIONAL_SELECTORS = new Set(["backdrop", "marker", "selection", "focus-visible"]);
const UNITS = [
  [/^dv(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^sv(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_small],
  [/^lv(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_large],
  [/^cq/, types.length.container_query_length_units],
];

function* nodesOf(node) {
  yield node;
  for (const child of node.children ?? []) yield* nodesOf(child);
}

/** The data's entry for one word of a declaration's value. */
function featureOf(node, property) {
  if (node.type === "Identifier") return properties[property]?.[node.name];
  if (node.type === "Function") return types[node.name] ?? types.color[node.name];
  if (node.type !== "Dimension") return undefined;
  return UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? types.length[node.unit];
}

function create(context) {
  const [floor] = context.options;
  const { sourceCode } = context;
  const within = (node, test) => sourceCode.getAncestors(node).some(test);

  function report(node, what, browser) {
    if (!browser || within(node, ({ type, name }) => type === "Atrule" && name === "supports")) {
      return;
    }
    context.report({ loc: node.loc, message: `${what} is not in ${browser}.` });
  }

  function checkDeclaration(node) {
    const { property, value } = node;
    if (ORNAMENTS.has(property) || /^-[a-z]/.test(property)) return;
    if (within(node, ({ name }) => name === "page")) return; // a printer goes without
    const block = sourceCode.getParent(node).children ?? [];
    const named = (name) => block.filter((other) => other.property === name);

    const isFlex = named("display").some((other) => /flex/.test(sourceCode.getText(other)));
    const entry = properties[property];
    const feature = (isFlex && /gap$/.test(property) && entry?.flex_context) || entry;
    const prefix = named(`-webkit-${property}`).length ? "-webkit-" : undefined;
    const what = feature === entry ? property : `${property} in a flex box`;
    const browser = lacking(feature, floor, prefix);
    if (browser) return report(node, what, browser);

    // A value with var() is checked only when it is used, so it overrides its fallback anyway.
    const fallsBack = !/^--|var\(/.test(sourceCode.getText(node)) && named(property)[0] !== node;
    if (fallsBack) return;
    for (const word of nodesOf(value)) {
      // The data dates these from their arrival in flex boxes; grids have always had them.
      if (!isFlex && /^(start|end)$/.test(word.name)) continue;
      report(node, sourceCode.getText(word), lacking(featureOf(word, property), floor, prefix));
    }
    if (value.type === "Raw") checkCustomProperty(node);
  }

  function checkCustomProperty(node) {
    for (const [text, unit, name] of node.value.value.matchAll(/\d([a-z]+)\b|([a-z-]+)\(/g)) {
      const word = unit ? { type: "Dimension", unit } : { type: "Function", name };
      report(node, text, lacking(featureOf(word), floor));
    }
  }

  function checkSelector(node) {
    const list = sourceCode.getAncestors(node).find(({ type }) => type === "SelectorList");
    const alone = list?.children.every((each) => sourceCode.getText(each).includes(node.name));
    if (OPTIONAL_SELECTORS.has(node.name) && alone) return;
    report(node, `:${node.name}`, lacking(selectors[node.name], floor));
    if (node.name === "not" && node.children?.[0]?.children?.length > 1) {
      report(node, "A list in :not()", lacking(selectors.not.selector_list, floor));
    }
  }

  const { media } = data.css["at-rules"];
  return {
    Declaration: checkDeclaration,
    "PseudoClassSelector, PseudoElementSelector": checkSelector,
    "Rule Rule": (node) => report(node, "Nesting", lacking(selectors.nesting, floor)),
    FeatureRange: (node) => report(node, "A range query", lacking(media.range_syntax, floor)),
    Atrule(node) {
      if (node.name === "page") return;
      report(node, `@${node.name}`, lacking(data.css["at-rules"][node.name], floor));
    },
  };
}

export const styles = { meta: { schema: [{ type: "object" }] }, create };
