/** One stretch of animation, which can be hurried or skipped. */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things should keep still. */
export function still() {
  return stillness.matches || document.hidden;
}

/** @param {number} share */
export function easeOut(share) {
  return 1 - (1 - share) ** 2.4;
}

export class Timeline {
  skipped = false;
  /** @type {Set<() => void>} */
  #waiting = new Set();
  /** How late the last timer fired. The next wait is that much shorter, so a slow phone keeps time. */
  #late = 0;

  constructor(speed = 1) {
    this.speed = speed;
  }

  skip() {
    this.skipped = true;
    for (const finish of this.#waiting) finish();
  }

  /** Wait, even with reduced motion: this is time to read. @param {number} ms */
  hold(ms) {
    return new Promise((resolve) => {
      if (this.skipped || document.hidden) return resolve(undefined);
      const finish = () => {
        this.#waiting.delete(finish);
        resolve(undefined);
      };
      this.#waiting.add(finish);
      const due = performance.now() + ms / this.speed - this.#late;
      setTimeout(() => {
        this.#late = Math.max(0, performance.now() - due);
        finish();
      }, due - performance.now());
    });
  }

  /**
   * Draw each frame with the share of the time that has passed. The last call always has 1.
   * @param {number} ms
   * @param {(share: number) => void} draw
   */
  async run(ms, draw) {
    if (ms && !still() && !this.skipped) {
      const start = performance.now() - this.#late;
      let request = 0;
      const tick = () => {
        draw(Math.min(1, ((performance.now() - start) * this.speed) / ms));
        request = requestAnimationFrame(tick);
      };
      tick();
      // A timer ends it, since a tab in the background gets no frames.
      await this.hold(ms);
      cancelAnimationFrame(request);
    }
    draw(1);
  }
}
