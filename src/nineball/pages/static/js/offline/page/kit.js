/** The kit's page depends on its address, so the engine makes it, and it takes this one's place. */

import { pageText } from "../../lib/api.js";
import { find, write } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";

/** @param {Element} element */
function address(element) {
  return element.getAttribute("href") ?? element.getAttribute("src");
}

async function showKit() {
  const text = await pageText(`/kit${location.search}`);
  const page = new DOMParser().parseFromString(text, "text/html");
  // A problem, in place of a page.
  if (!page.querySelector("main")) return write(find("main p"), JSON.parse(text).detail);
  const here = Array.from(document.head.children, address);
  const lacking = (/** @type {string} */ selector) =>
    Array.from(page.head.querySelectorAll(selector)).filter((it) => !here.includes(address(it)));

  const styled = lacking("link[rel=stylesheet]").map(
    (link) =>
      new Promise((resolve) => {
        for (const event of ["load", "error"]) link.addEventListener(event, resolve);
        document.head.append(link);
      }),
  );
  await Promise.all(styled);
  document.title = page.title;
  document.body.className = page.body.className;
  find("main").replaceWith(find("main", HTMLElement, page));
  for (const script of lacking("script[type=module]"))
    await import(new URL(String(address(script)), location.href).href);
}

attempt(showKit, (complaint) => write(find("main p"), complaint));
