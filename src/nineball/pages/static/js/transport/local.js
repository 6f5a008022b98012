/** The transport of the offline app. A page runs in a frame, and the shell holds the engine. */

/** @import {Answer, Follower, Request} from "./index.js" */

/** @returns {import("../offline/shell/main.js").Shell} */
export function shell() {
  return Reflect.get(parent, "nineball");
}

/**
 * The engine's answer, however long it takes to load; null if it cannot run.
 * @param {Request} request
 * @returns {Promise<Answer | null>}
 */
export async function send(request) {
  const body = request.body instanceof Blob ? await request.body.arrayBuffer() : request.body;
  return shell().engine.send({ ...request, body });
}

/** @param {string} path @param {string} _language @param {Follower} follower */
export function follow(path, _language, follower) {
  const unfollow = shell().engine.follow(path.split("/")[3], follower.refresh);
  const reconnect = () => void follower.refresh();
  const wake = () => document.hidden || reconnect();
  const stop = () => {
    unfollow();
    document.removeEventListener("visibilitychange", wake);
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", (event) => event.persisted || stop());
  follower.show("live");
  reconnect();
  return { reconnect, stop };
}
