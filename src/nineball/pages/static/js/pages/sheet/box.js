/** The box for a scoresheet's text: it keeps what it holds, and marks a line at fault. */

import { draft, keepDraft } from "../../lib/device.js";
import { find, html, put, set } from "../../lib/dom.js";

/** Well above what the reader takes. A larger file is only sent, to be refused. */
const LARGEST_SHOWN = 2_000_000;

export class SheetBox {
  #box = find("textarea", HTMLTextAreaElement);
  #marks = find("#marks");
  /**
   * A chosen file's bytes, one to a character, until its text is edited. The reader gets these,
   * since it knows more encodings than a browser can tell apart.
   * @type {string | null}
   */
  #bytes = null;
  /** Whether the sheet is open, and so should open again after a reload. */
  opened = false;
  /** How often its text has been typed in. */
  edits = 0;

  constructor() {
    const kept = draft("sheet");
    if (kept) {
      this.#box.value = kept.text;
      this.#bytes = kept.bytes;
      this.opened = kept.opened;
    }
    this.#box.addEventListener("input", () => {
      this.edits++;
      this.#bytes = null;
      this.mark(null);
      this.keep(false);
    });
    this.#box.addEventListener("scroll", () => this.#align());
    new ResizeObserver(() => this.#align()).observe(this.#box);
  }

  /** Whether it holds text that no file has. */
  get typed() {
    return this.#bytes === null && this.#box.value.trim() !== "";
  }

  /** @param {boolean} opened */
  keep(opened) {
    this.opened = opened;
    keepDraft("sheet", { text: this.#box.value, bytes: this.#bytes, opened });
  }

  clear() {
    this.#box.value = "";
    this.#bytes = null;
    this.keep(false);
  }

  focus() {
    this.#box.focus();
  }

  /** What to send to the reader. */
  content() {
    if (this.#bytes === null) return new Blob([this.#box.value]);
    return new Blob([Uint8Array.from(this.#bytes, (byte) => byte.charCodeAt(0))]);
  }

  /**
   * Show a file's text. A file that is no text leaves the box as it was.
   * @param {File} file
   * @returns {Promise<boolean>} whether the box now holds it
   */
  async take(file) {
    if (file.size > LARGEST_SHOWN) return false;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decode(bytes);
    if (text.includes("\0")) return false;
    this.#box.value = text;
    this.#bytes = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    this.keep(false);
    return true;
  }

  /** Colour a line, bring it into view and put the cursor on it. @param {number | null} line from 1 */
  mark(line) {
    const lines = line ? this.#box.value.split("\n") : [];
    const found = line !== null && line <= lines.length;
    set(this.#box, { "aria-invalid": found && "true" });
    if (!found) return void put(this.#marks);
    const before = lines
      .slice(0, line - 1)
      .map((text) => `${text}\n`)
      .join("");
    const mark = html("mark", {}, lines[line - 1]);
    put(this.#marks, before, mark);
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(before.length, before.length);
    this.#align();
    this.#box.scrollTop = mark.offsetTop - this.#box.clientHeight / 3;
  }

  #align() {
    this.#marks.style.width = `${this.#box.clientWidth}px`;
    this.#marks.style.transform = `translateY(${-this.#box.scrollTop}px)`;
  }
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1250").decode(bytes);
  }
}
