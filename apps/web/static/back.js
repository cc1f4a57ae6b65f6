/** @file Keeps an entry in the browser's history for each page or stage, so that Back closes it. */

export class BackButton {
  /** How many lie over the game, and how many entries there are for them. */
  #depth = 0;
  #entries = 0;
  /** Whether the history is on its way to where we sent it. */
  #returning = false;

  /** @param {(depth: number) => void} backTo */
  constructor(backTo) {
    // A reload has closed whatever was open.
    if (history.state) history.replaceState(null, "");
    addEventListener("popstate", ({ state }) => {
      const ours = this.#returning;
      [this.#entries, this.#returning] = [Number(state), false];
      if (!ours && this.#entries < this.#depth) backTo(this.#entries);
      else this.follow(this.#depth);
    });
  }

  /** @param {number} depth */
  follow(depth) {
    this.#depth = depth;
    if (this.#returning) return;
    while (this.#entries < depth) history.pushState(++this.#entries, "");
    this.#returning = this.#entries > depth;
    if (this.#returning) history.go(depth - this.#entries);
  }
}
