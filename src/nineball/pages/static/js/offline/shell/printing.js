/** A browser prints a frame as one clipped picture, so the shell prints a copy of the page. */

/** @param {() => Document | null | undefined} shown */
export function printWhole(shown) {
  const copy = document.createElement("div");
  copy.id = "printed";
  addEventListener("beforeprint", () => {
    const page = shown();
    if (!page) return;
    const style = document.createElement("style");
    style.textContent = Array.from(page.styleSheets)
      .flatMap((sheet) => Array.from(sheet.cssRules, (rule) => rule.cssText))
      .join("\n");
    const parts = Array.from(page.body.children, (part) => document.importNode(part, true));
    copy.replaceChildren(style, ...parts);
    document.body.className = page.body.className;
    document.body.append(copy);
  });
  addEventListener("afterprint", () => {
    copy.remove();
    document.body.className = "";
  });
}
