/** A browser prints a frame as one clipped picture, so the shell prints a copy of the page. */

/** @param {() => Document | null | undefined} shown */
export function printWhole(shown) {
  /** @type {Element[]} */
  let copied = [];
  const clear = () => {
    for (const part of copied) part.remove();
    document.body.className = "";
  };
  addEventListener("beforeprint", () => {
    const page = shown();
    if (!page) return;
    clear();
    const style = document.createElement("style");
    style.media = "print";
    style.textContent = Array.from(page.styleSheets)
      .flatMap((sheet) => Array.from(sheet.cssRules, (rule) => rule.cssText))
      .join("\n");
    const body = /** @type {HTMLElement} */ (page.body.cloneNode(true));
    for (const use of Array.from(body.querySelectorAll("use[href^='.']")))
      use.setAttribute("href", new URL(String(use.getAttribute("href")), page.URL).href);
    copied = [style, ...Array.from(body.children)];
    document.body.className = body.className;
    document.body.append(...copied);
  });
  addEventListener("afterprint", clear);
}
