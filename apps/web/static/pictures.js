/** @file The cells' pictures: each is drawn once by the engine, and becomes a CSS class. */

import { byId, make } from "./dom.js";

export class Pictures {
  #sheet = /** @type {CSSStyleSheet} */ (/** @type {HTMLLinkElement} */ (byId("style")).sheet);
  /** @type {Map<number, CSSStyleRule>} */
  #rules = new Map();
  #draw;

  /** @param {(picture: number) => string} draw Gives a picture as SVG, in the present colours. */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * The class that shows a picture.
   * @param {number} picture
   */
  classOf(picture) {
    const name = `p${picture}`;
    if (!this.#rules.has(picture)) {
      const index = this.#sheet.insertRule(`.${name} {}`, this.#sheet.cssRules.length);
      const rule = /** @type {CSSStyleRule} */ (this.#sheet.cssRules[index]);
      this.#rules.set(picture, rule);
      this.#paint(rule, picture);
    }
    return name;
  }

  /** Draws every picture again, after the colours have changed. */
  repaint() {
    this.#rules.forEach((rule, picture) => this.#paint(rule, picture));
  }

  /**
   * Has the browser decode pictures ahead of need, so that none is late for the frame of a touch.
   * It takes one between frames, since all at once would hold up the first touch.
   * @param {Iterable<number>} pictures
   */
  async preload(pictures) {
    for (const picture of pictures) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      byId("preloaded").append(make("div", { class: this.classOf(picture) }));
    }
  }

  /**
   * @param {CSSStyleRule} rule
   * @param {number} picture
   */
  #paint(rule, picture) {
    const svg = encodeURIComponent(this.#draw(picture));
    rule.style.backgroundImage = `url("data:image/svg+xml,${svg}")`;
  }
}
