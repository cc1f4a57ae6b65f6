/** @file The loop: an event goes into the engine, its requests go to the host, a frame comes out. */

import { Board } from "./board.js";
import { byId, onChange, setAttributes } from "./dom.js";
import { drawEdges } from "./edges.js";
import { Pictures } from "./pictures.js";
import { drawSheet } from "./sheet.js";
import { drawSurround } from "./surround.js";

/** @typedef {import("./page.js").Session} Session */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export class Game {
  #session;
  /** @type {import("./host.js").Host | undefined} */
  #host;
  #pictures;
  #dark = false;
  #timer = 0;
  #nextFrame = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#pictures = new Pictures((picture) => session.picture(picture, this.#dark));
    this.board = new Board(this.#pictures);
  }

  /**
   * Shows the first frame, and keeps up with the screen from then on.
   * @param {import("./host.js").Host} host
   */
  start(host) {
    this.#host = host;
    byId("game").hidden = false;
    const field = byId("field");
    const measure = () => {
      const upright = innerHeight > innerWidth;
      this.act((session) => session.resize(field.clientWidth, field.clientHeight, upright));
    };
    measure();
    new ResizeObserver(measure).observe(field);
    for (const query of [prefersDark, prefersStill]) query.addEventListener("change", this.#tick);
    this.#pictures.preload(this.#session.common_pictures());
  }

  /**
   * Tells the engine something, and shows what follows in the same frame.
   * @template T
   * @param {(session: Session) => T} tell
   * @param {number} [when] The time of the event behind it.
   */
  act(tell, when = performance.now()) {
    const session = this.#session;
    session.advance(when);
    const result = tell(session);
    if (this.#host) session.dispatch(this.#host);
    this.#draw(JSON.parse(session.frame()));
    return result;
  }

  #tick = () => this.act((session) => session.tick());

  /** @param {View.Frame} frame */
  #draw(frame) {
    const { theme, colourful, animation } = frame.look;
    const animate = animation && !prefersStill.matches;
    this.#dark = theme === "system" ? prefersDark.matches : theme === "dark";
    this.#recolour({ dark: this.#dark, colourful });
    document.body.classList.toggle("still", !animate);

    this.board.draw(frame.board, animate);
    drawEdges(frame.board);
    drawSurround(frame);
    drawSheet(frame.page);

    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#nextFrame);
    if (frame.gliding) this.#nextFrame = requestAnimationFrame(this.#tick);
    if (frame.wakeAt !== null) {
      this.#timer = window.setTimeout(this.#tick, Math.ceil(frame.wakeAt - performance.now()));
    }
  }

  #recolour = onChange((/** @type {{ dark: boolean, colourful: boolean }} */ { dark }) => {
    const root = document.documentElement;
    root.dataset.theme = dark ? "dark" : "light";
    this.#pictures.repaint();
    const content = getComputedStyle(root).getPropertyValue("--paper");
    setAttributes(byId("theme-colour"), { content });
  });
}
