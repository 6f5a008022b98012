/**
 * Shows one page at a time, in a frame, so that the shell and its engine stay loaded.
 *
 * A page's path follows the `#` in the address, as in `…/#/m/ID`, which any file host can serve.
 */

import { prefer, preference } from "../../lib/device.js";
import * as journals from "../journals.js";
import { ROOT } from "../site.js";

/** @import {Site} from "../site.js" */
/** @import {Installation} from "./installation.js" */

const ANY_ORIGIN = "https://nineball.invalid";

export class Pages {
  language = "en";
  /** Whether another page of the game is known to lie before this one in the history. */
  hasEarlier = false;
  /** @type {HTMLIFrameElement | null} */
  frame = null;
  #site;
  #installation;
  #turn = 0;

  /** @param {Site} site @param {Installation} installation */
  constructor(site, installation) {
    this.#site = site;
    this.#installation = installation;
    const wishes = [preference("language", ""), ...navigator.languages];
    const codes = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]);
    this.#speak(codes.find((code) => this.#knows(code)) ?? this.language);
    addEventListener("popstate", () => {
      this.hasEarlier = false;
      this.show();
    });
  }

  /** @param {string} path */
  href(path) {
    return `${ROOT}#${path}`;
  }

  /** @param {string} path */
  go(path, replace = false) {
    if (replace || location.hash === `#${path}`) history.replaceState(null, "", `#${path}`);
    else {
      history.pushState(null, "", `#${path}`);
      this.hasEarlier = true;
    }
    this.show();
  }

  /** @param {string} code */
  switchLanguage(code) {
    prefer("language", code);
    this.#speak(code);
    this.show();
  }

  /** Show the page that the address names. It resolves once that page has loaded. */
  async show() {
    const turn = ++this.#turn;
    const address = this.#readAddress();
    if (address.pathname === "/" && (await this.#installation.applyUpdate()))
      return location.reload();
    const file = await this.#fileFor(address.pathname);
    if (turn !== this.#turn) return;
    await this.#load(`${file}${address.search}${address.hash}`, address.pathname);
  }

  /** Keep in the address what a page has made of its own. @param {Window} page */
  mirror(page) {
    if (page !== this.frame?.contentWindow) return;
    const { search, hash } = page.location;
    history.replaceState(page.history.state, "", `#${this.frame.dataset.path}${search}${hash}`);
  }

  /** The page's address. A language named in it is taken out, and kept. */
  #readAddress() {
    const path = location.hash.slice(1).replace(/^[/\\]*/, "/");
    const [outer, inner] = [new URL(location.href), new URL(ANY_ORIGIN + path)];
    const code = inner.searchParams.get("lang") ?? outer.searchParams.get("lang");
    if (code === null) return inner;
    if (this.#knows(code)) {
      prefer("language", code);
      this.#speak(code);
    }
    for (const url of [outer, inner]) url.searchParams.delete("lang");
    outer.hash = inner.href.slice(ANY_ORIGIN.length);
    history.replaceState(history.state, "", outer);
    return inner;
  }

  /** @param {string} path */
  async #fileFor(path) {
    const [, first, id, ...rest] = path.replace(/(.)\/$/, "$1").split("/");
    const pattern = ["", first, ...(id === undefined ? [] : ["{id}"]), ...rest].join("/");
    const page = this.#site.pages.find((each) => each.path === pattern || each.path === path);
    if (!page?.of) return page?.file ?? "missing.html";
    // If storage fails, the page itself says why.
    const found = await journals.listing(id).catch(() => ({ kind: page.of }));
    return found?.kind === page.of ? page.file : "missing.html";
  }

  /** @param {string} file @param {string} path */
  #load(file, path) {
    const [old, frame] = [this.frame, document.createElement("iframe")];
    // lib/device.js keeps its records in the window's name when storage fails.
    frame.name = old?.contentWindow?.name ?? "";
    frame.title = document.title;
    frame.dataset.path = path;
    frame.src = `${ROOT}${this.#site.folder}/pages/${this.language}/${file}`;
    frame.id = "page";
    old?.removeAttribute("id");
    this.frame = frame;
    document.querySelector("#frames")?.append(frame);
    return new Promise((resolve) => {
      frame.addEventListener("load", async () => {
        if (frame !== this.frame) return;
        // With no saved copy, this version's files are gone once the host has a newer one.
        if (old && !frame.contentDocument?.querySelector("[data-offline]"))
          return location.reload();
        for (const each of document.querySelectorAll("iframe")) if (each !== frame) each.remove();
        frame.className = "loaded";
        if (frame.contentDocument?.activeElement === frame.contentDocument?.body) frame.focus();
        resolve(null);
        // A page loads itself again when its match is gone.
        const wanted = await this.#fileFor(path);
        if (frame === this.frame && !file.startsWith(wanted)) this.show();
      });
    });
  }

  /** @param {string} code */
  #knows(code) {
    return Object.keys(this.#site.manifests).includes(code);
  }

  /** @param {string} code */
  #speak(code) {
    this.language = document.documentElement.lang = code;
    document.querySelector("[rel=manifest]")?.setAttribute("href", this.#site.manifests[code]);
  }
}
