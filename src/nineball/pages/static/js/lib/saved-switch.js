/** A switch whose setting the server keeps. It shows the last tap until that is answered. */

/**
 * @param {HTMLInputElement} input
 * @param {(on: boolean) => Promise<unknown>} save settles once the page has the answer's view
 * @returns {(on: boolean) => void} shows the server's setting
 */
export function savedSwitch(input, save) {
  let saved = input.checked;
  let waiting = 0;
  let crossed = false;

  async function send() {
    crossed = waiting++ > 0;
    await save(input.checked);
    if (--waiting) return;
    // Requests that overlap may reach the server in any order, as when one is made again.
    if (crossed) await send();
    else input.checked = saved;
  }

  input.addEventListener("change", send);
  return (on) => {
    saved = on;
    if (!waiting) input.checked = on;
  };
}
