/** @file Someone at the app, who knows only what a screen or a screen reader tells. */

import assert from "node:assert/strict";

/** @typedef {import("./program.js").Cell} Cell */
/** @typedef {{ x: number, y: number }} Point */

/** Longer than a hold takes, or a tap waits for its double. */
export const GESTURE_MS = 260;

export class Player {
  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} url
   */
  static async open(context, url) {
    const page = await context.newPage();
    const player = new Player(page, await context.newCDPSession(page));
    await page.goto(url);
    await player.ready();
    return player;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  ready = () => this.page.locator("[role=gridcell]").first().waitFor();

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** @param {Cell} cell */
  cell = ([row, col]) => this.page.locator(`[aria-rowindex="${row}"] > [aria-colindex="${col}"]`);

  /** What a screen reader says of a cell. @param {Cell} cell */
  label = (cell) => this.cell(cell).getAttribute("aria-label");

  /** What it says of every cell in the DOM, row by row. */
  labels = () =>
    this.page
      .locator("[role=row]")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel)));

  /** The cells in the DOM of which it says this. @param {RegExp} words */
  async cellsLabelled(words) {
    const all = await this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) =>
        cells.map((it) => [it.parentElement?.ariaRowIndex, it.ariaColIndex, it.ariaLabel]),
      );
    const found = all.filter(([, , label]) => words.test(String(label)));
    return found.map(([row, col]) => /** @type {Cell} */ ([Number(row), Number(col)]));
  }

  /** @param {string} selector */
  text = (selector) => this.page.locator(selector).innerText();

  face = () => this.page.locator("#face").getAttribute("aria-description");

  /** Waits until the page shows these words. @param {string | RegExp} words */
  async sees(words) {
    const where = this.page.locator("#notes, #sheet[open]");
    const fail = async () => assert.fail(`no ${words} in: ${await where.allInnerTexts()}`);
    await where.getByText(words).first().waitFor().catch(fail);
  }

  /**
   * Presses one button after another, on the page that is open if one is.
   * @param {(string | RegExp)[]} names
   */
  async press(...names) {
    for (const name of names) {
      const within = this.page.locator("#sheet[open], body:not(:has(#sheet[open]))");
      const named = { name: typeof name === "string" ? new RegExp(`^${name}\\b(?! row)`) : name };
      await within.getByRole("button", named).or(within.getByRole("switch", named)).first().click();
      await this.page.locator("[aria-busy]").waitFor({ state: "detached" });
    }
  }

  /** Starts a custom board. @param {Record<string, string>} form */
  async custom(form) {
    await this.press("Menu", "Custom");
    for (const [name, value] of Object.entries(form)) await this.page.getByLabel(name).fill(value);
    await this.page.keyboard.press("Enter");
  }

  /**
   * Activates cells as a screen reader does: with a click that no press led up to.
   * @param {Cell[]} cells
   */
  async activate(...cells) {
    await this.page.evaluate((cells) => {
      for (const [row, col] of cells) {
        const cell = document.querySelector(`[aria-rowindex="${row}"] > [aria-colindex="${col}"]`);
        /** @type {HTMLElement} */ (cell).click();
      }
    }, cells);
  }

  /** @param {string | Cell} what A selector or a cell. */
  async box(what) {
    const box = await (
      Array.isArray(what) ? this.cell(what) : this.page.locator(what)
    ).boundingBox();
    assert(box, `${what} does not show`);
    return { ...box, middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
  }

  /**
   * The texts of the elements that are cut off by the screen, by a box around them, or by their own.
   * @param {string} selector
   */
  cutOff = (selector) =>
    this.page.locator(selector).evaluateAll((all) =>
      all.flatMap((it) => {
        const { left, top, right, bottom } = it.getBoundingClientRect();
        const shows = (/** @type {number} */ x, /** @type {number} */ y) =>
          it.contains(document.elementFromPoint(x, y));
        const whole = shows(left + 2, (top + bottom) / 2) && shows(right - 2, (top + bottom) / 2);
        return whole && bottom <= innerHeight && it.scrollWidth <= it.clientWidth
          ? []
          : it.textContent;
      }),
    );

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Point[]} points Where the fingers are that stay down.
   */
  async touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Waits until the board has taken the room that the words leave it. */
  settled = () =>
    this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );

  /** Lets time pass on a frozen clock. */
  wait = (ms = GESTURE_MS) => this.page.clock.runFor(ms);

  /**
   * Touches a cell or a point for this long, on a frozen clock.
   * @param {Cell | Point} where
   */
  async tap(where, ms = 0) {
    await this.touch("touchStart", Array.isArray(where) ? (await this.box(where)).middle : where);
    if (ms) await this.wait(ms);
    await this.touch("touchEnd");
  }

  /**
   * Taps a point twice, on a frozen clock.
   * @param {Point} point
   */
  async doubleTap(point, gapMs = 120) {
    await this.tap(point);
    await this.wait(gapMs);
    await this.tap(point);
  }

  /**
   * Moves fingers from here to there, where they rest before they lift.
   * @param {Point[]} from
   * @param {Point[]} to
   */
  async drag(from, to) {
    await this.touch("touchStart", ...from);
    await this.touch("touchMove", ...to);
    await this.wait(100);
    await this.touch("touchEnd");
  }

  /** Sends the page to the background. */
  background = () =>
    this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      Reflect.deleteProperty(document, "hidden");
    });

  /**
   * Presses a button that asks for files, and picks these.
   * @param {string} button
   * @param {Record<string, string | Buffer>} files
   */
  async pick(button, files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press(button),
    ]);
    const picked = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: name.endsWith(".png") ? "image/png" : "application/octet-stream",
      buffer: Buffer.from(content),
    }));
    await chooser.setFiles(picked);
  }

  /** Presses a button that writes a file, and gives the file's path. @param {string} button */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return download.path();
  }
}
