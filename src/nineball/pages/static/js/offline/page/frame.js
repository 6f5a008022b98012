/** Makes a page in the shell's frame behave as if it had the window to itself. */

import { shell } from "../../transport/local.js";
import { ROOT } from "../site.js";

/** @import {Standing} from "../shell/status.js" */

export function joinShell() {
  const { pages } = shell();
  Reflect.set(globalThis, "nineball", shell());

  const replaceState = history.replaceState.bind(history);
  replaceState(parent.history.state, "");
  history.replaceState = (...values) => {
    replaceState(...values);
    pages.mirror(window);
  };

  addEventListener("hashchange", () => pages.mirror(window));

  const showTitle = () => {
    parent.document.title = document.title;
    frameElement?.setAttribute("title", document.title);
  };
  new MutationObserver(showTitle).observe(document.head, { childList: true, subtree: true });
  showTitle();

  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target === "_blank";
    if (event.defaultPrevented || elsewhere || !link?.href.startsWith(`${ROOT}#`)) return;
    event.preventDefault();
    pages.go(link.hash.slice(1));
  });
}

/** Call back with how the app stands, while this page lasts. @param {(now: Standing) => void} show */
export function watchStatus(show) {
  const stop = shell().status.watch(show);
  addEventListener("pagehide", (event) => event.persisted || stop());
}
