/** @file The loop: an event goes into the engine, its requests go to the host, a frame comes out. */

import { BackButton } from "./back.js";
import { Board } from "./board.js";
import { byId, onChange, setAttributes } from "./dom.js";
import { drawAnalysis } from "./analysis.js";
import { drawEdges } from "./edges.js";
import { labels } from "./labels.js";
import { Pictures } from "./pictures.js";
import { drawSheet } from "./sheet.js";
import { drawSurround } from "./surround.js";
import { isWhole, loadWhole, whole } from "./whole.js";

/** @typedef {import("./page.js").Engine} Engine */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** The time of day has jumped if it is this far from where the page's clock puts it. */
const JUMP_MS = 1000;

export class Game {
  #engine;
  /** @type {import("./host.js").Host | undefined} */
  #host;
  #language;
  #pictures;
  #dark = false;
  #timer = 0;
  #nextFrame = 0;
  /** The date when the page's clock was 0, and the time zone, as the engine has them. */
  #calendar = { epoch: 0, zone: 0 };
  /** Whether the whole module failed to load, at the last try. */
  #notLoaded = false;
  /** Whether a button or a key is waiting for it. Until then, no other press counts. */
  isWaiting = false;
  #back = new BackButton((depth) => this.act((engine) => engine.back_to(depth)));

  /**
   * @param {Engine} engine
   * @param {import("./language.js").Language} language
   */
  constructor(engine, language) {
    this.#engine = engine;
    this.#language = language;
    this.#pictures = new Pictures((picture) => engine.picture(picture, this.#dark));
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
      const largest = parseFloat(getComputedStyle(field).getPropertyValue("--largest-cell"));
      this.act((engine) => engine.resize(field.clientWidth, field.clientHeight, upright, largest));
    };
    measure();
    new ResizeObserver(measure).observe(field);
    for (const query of [prefersDark, prefersStill]) query.addEventListener("change", this.#tick);
    this.#pictures.preload(this.#engine.common_pictures());
  }

  /**
   * Tells the engine something, and shows what follows in the same frame. All but the board's own
   * events must come by way of {@link Game.press} or {@link Game.reply}.
   * @template T
   * @param {(engine: Engine) => T} tell
   * @param {number} [when] The time of the event behind it.
   */
  act(tell, when = performance.now()) {
    const engine = this.#engine;
    engine.advance(when);
    this.#keepDate();
    const result = tell(engine);
    if (this.#host) engine.dispatch(this.#host);
    this.#language.follow(this.#tick);
    this.#draw(JSON.parse(engine.frame()));
    return result;
  }

  /**
   * The same, for what changes nothing on the screen.
   * @template T
   * @param {(engine: Engine) => T} ask
   * @param {number} when
   */
  ask(ask, when) {
    this.#engine.advance(when);
    return ask(this.#engine);
  }

  /**
   * Handles a button or a key, once the whole module is here. If that fails, it is dropped.
   * @param {() => void} handle
   */
  press(handle) {
    if (isWhole) return handle();
    this.#setWaiting(true);
    this.load().then(() => {
      this.#setWaiting(false);
      if (isWhole) handle();
    });
  }

  /**
   * Tells the engine an answer, however long the whole module takes.
   * @template T
   * @param {(engine: Engine) => T} tell
   */
  async reply(tell) {
    this.load();
    await whole;
    return this.act(tell);
  }

  /** Tries to load the whole module, and says so for as long as that fails. */
  async load() {
    if (isWhole) return;
    await loadWhole().catch(() => {});
    if (this.#notLoaded === !isWhole) return;
    this.#notLoaded = !isWhole;
    // Not at once, so that a waiting press finds the frame that it was made on.
    setTimeout(this.#tick);
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    this.isWaiting = waiting;
    setAttributes(byId("game"), { "aria-busy": waiting || null });
  }

  /** The page's clock stands still while the device sleeps. */
  #keepDate() {
    const date = new Date(Date.now());
    const [epoch, zone] = [date.getTime() - performance.now(), -60 * date.getTimezoneOffset()];
    if (Math.abs(epoch - this.#calendar.epoch) < JUMP_MS && zone === this.#calendar.zone) return;
    this.#calendar = { epoch, zone };
    this.#engine.set_date(date.getTime(), zone);
  }

  #tick = () => this.act((engine) => engine.tick());

  /** @param {View.Frame} frame */
  #draw(frame) {
    const { theme, skin, colourful, animation } = frame.look;
    const animate = animation && !prefersStill.matches;
    this.#dark = theme === "system" ? prefersDark.matches : theme === "dark";
    this.#recolour({ dark: this.#dark, skin, colourful });
    document.body.classList.toggle("still", !animate);

    this.board.draw(frame.board, animate);
    drawEdges(frame.board);
    if (this.#notLoaded || this.#language.isMissing) {
      frame.notes.warning = labels.notLoaded;
      if (frame.page) frame.page.notice = { tone: "bad", text: labels.notLoaded };
    }
    drawSurround(frame);
    drawAnalysis(frame, this.#pictures, () => this.#engine.excerpt());
    drawSheet({ page: frame.page, depth: frame.depth });
    this.#back.follow(frame.depth);

    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#nextFrame);
    if (frame.gliding) this.#nextFrame = requestAnimationFrame(this.#tick);
    if (frame.wakeAt !== null) {
      this.#timer = window.setTimeout(this.#tick, Math.ceil(frame.wakeAt - performance.now()));
    }
  }

  #recolour = onChange(
    (/** @type {{ dark: boolean, skin: string, colourful: boolean }} */ { dark, skin }) => {
      const root = document.documentElement;
      root.dataset.skin = skin;
      root.dataset.theme = dark ? "dark" : "light";
      this.#pictures.repaint();
      const content = getComputedStyle(root).getPropertyValue("--paper");
      setAttributes(byId("theme-colour"), { content });
    },
  );
}
