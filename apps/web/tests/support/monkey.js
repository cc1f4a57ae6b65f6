/**
 * @file Random events, made inside the page, since a round trip for each would cost more than the
 * event. Playwright sends {@link installMonkey} as source text, so it refers to nothing outside it.
 */

/** @typedef {ReturnType<typeof installMonkey>} Monkey */

/** Runs before the app, takes over its clock and its entropy, and stays as the global `monkey`. */
export function installMonkey() {
  const KEYS = [
    ..."hjklfuiopnxbytvrgmecz[]?+-0 é",
    "Escape",
    "Enter",
    "Home",
    "PageDown",
    "ArrowLeft",
  ];
  const TEXTS = ["", "0", "1", "9", "40", "-3", "2001", "10%", "0,5", "SF-1", "<b>", "\x1b", "９"];
  /** How long the next event may wait: within a gesture, past one, or past a move of the bot. */
  const PAUSES_MS = [0, 0, 10, 10, 40, 100, 300, 300, 2000];
  /** A job that takes longer is left for the next events to cancel or outlast. */
  const JOB_MS = 100;

  let now = 0;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  crypto.getRandomValues = (zeros) => zeros;

  /** @type {WebAssembly.Memory} */
  let memory;
  const { instantiate } = WebAssembly;
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
  const watched = async (bytes, imports) => {
    const made = await instantiate(bytes, imports);
    memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
    return made;
  };
  Object.assign(WebAssembly, { instantiate: watched });

  /** What the app is waiting for. */
  const pending = { jobs: 0, transactions: 0 };
  /** How often each thing happened, as proof that the events reach it. @type {Record<string, number>} */
  const seen = {};
  const note = (/** @type {string} */ what) => (seen[what] = (seen[what] ?? 0) + 1);
  window.Worker = class extends Worker {
    /** @param {any} message */
    postMessage(message) {
      if (this.#ended) return;
      if ("job" in message || "qr" in message) pending.jobs++;
      else this.addEventListener("message", this.#hear);
      super.postMessage(message);
    }
    terminate() {
      [this.#ended, pending.jobs] = [true, 0];
      note("worker ended");
      super.terminate();
    }
    #ended = false;
    #hear = (/** @type {MessageEvent} */ { data }) => {
      if (this.#ended || "done" in data) return;
      pending.jobs--;
      note("job answered");
    };
  };
  const { transaction } = IDBDatabase.prototype;
  /** @param {Parameters<typeof transaction>} args */
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    pending.transactions++;
    for (const end of ["complete", "abort"])
      begun.addEventListener(end, () => pending.transactions--);
    return begun;
  };

  const sleep = (ms = 1) => new Promise((woken) => setTimeout(woken, ms));
  /**
   * Waits until something holds, for this long at most.
   * @param {() => unknown} holds
   * @param {number} ms
   */
  async function until(holds, ms) {
    for (const end = Date.now() + ms; !holds() && Date.now() < end;) await sleep();
  }

  let state = 0;
  function random() {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  }
  /** @type {<T>(list: ArrayLike<T>) => T} */
  const any = (list) => list[Math.floor(random() * list.length)];

  const one = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  const top = () => one("dialog[open]") ?? one("#game");
  const buttons = (/** @type {RegExp} */ name) =>
    [...top().querySelectorAll("button")].filter((button) => name.test(button.textContent ?? ""));
  const anywhere = () => ({
    bubbles: true,
    clientX: random() * innerWidth,
    clientY: random() * innerHeight,
  });
  const onField = (/** @type {Event} */ event) => one("#field").dispatchEvent(event);
  const finger = (/** @type {string} */ type, place = anywhere(), pointerId = any([1, 1, 2, 3])) =>
    onField(new PointerEvent(type, { ...place, pointerId, pointerType: "touch" }));
  const key = (/** @type {string} */ key, shiftKey = false) =>
    top().dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key, shiftKey }));
  const anyCell = () =>
    /** @type {HTMLElement} */ (any(document.querySelectorAll("[role=gridcell]")));

  const tap = () => {
    const { x, y } = anyCell().getBoundingClientRect();
    const place = { bubbles: true, clientX: x + 8, clientY: y + 8 };
    for (const type of ["pointerdown", "pointerup"]) finger(type, place, 1);
  };
  // Not the buttons that hand over to the system, which no event here could bring back, nor that
  // for another language, in which it could not find its way.
  const press = () => any(buttons(/^(?!.*(file|import|export|copy|paste|language))/is)).click();
  const type = () => {
    const line = any(top().querySelectorAll("input"));
    if (!line) return press();
    line.value = any(TEXTS);
    return line.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const anyKey = () => key(any(KEYS), random() < 0.1);
  const onBoard = [
    ...[tap, tap, tap, tap, tap, press, anyKey, anyKey],
    () => finger(any(["pointerdown", "pointermove", "pointermove", "pointerup", "pointercancel"])),
    () => {
      const type = any(["mousedown", "mousemove", "mouseup"]);
      onField(new MouseEvent(type, { ...anywhere(), button: any([0, 1, 2, 3]) }));
    },
    () => {
      const turn = { deltaY: random() * 400 - 220, ctrlKey: random() < 0.2 };
      onField(new WheelEvent("wheel", { ...anywhere(), ...turn }));
    },
    () => anyCell()[any(/** @type {const} */ (["click", "focus"]))](),
    () => (random() < 0.2 ? dispatchEvent(new Event(any(["blur", "pagehide"]))) : type()),
  ];
  const onPage = [press, press, press, type, anyKey, () => key("Escape"), () => any(onBoard)()];

  /** What is wrong with the page. */
  function faults() {
    const rows = [...document.querySelectorAll("[role=row]")];
    const indexes = (/** @type {Element} */ row) =>
      [...row.children].map((cell) => Number(cell.ariaColIndex));
    const inOrder = (/** @type {number[]} */ list) =>
      list.every((index, place) => index === list[0] + place);
    return broken({
      "rows in order": rows.length > 0 && inOrder(rows.map((row) => Number(row.ariaRowIndex))),
      "cells in order": rows.every(
        (row) => inOrder(indexes(row)) && `${indexes(row)}` === `${indexes(rows[0])}`,
      ),
      "every cell named": !one("[role=gridcell]:not([aria-label])"),
      "one tab stop": document.querySelectorAll("#field [tabindex='0']").length === 1,
      "no warning": !one("#warning"),
      "a live solver": !document.body.textContent?.includes("solver stopped"),
    });
  }
  const broken = (/** @type {Record<string, unknown>} */ checks) =>
    Object.keys(checks).filter((name) => !checks[name]);

  function closePages() {
    for (let page = 0; page < 20 && one("dialog[open]"); page++) key("Escape");
  }

  async function awaitStore() {
    do await sleep(100);
    while (pending.transactions > 0);
  }

  /** Empties the history, which grows by design. */
  async function forgetGames() {
    await awaitStore();
    const opening = indexedDB.open("surefoot");
    await new Promise((opened) => (opening.onsuccess = opened));
    const tables = ["summaries", "games"];
    const clearing = opening.result.transaction(tables, "readwrite");
    for (const table of tables) clearing.objectStore(table).clear();
    await new Promise((cleared) => (clearing.oncomplete = cleared));
    opening.result.close();
  }

  const monkey = {
    /**
     * Sends events, and says what is wrong with the page meanwhile.
     * @param {number} seed
     * @param {number} count
     */
    async meddle(seed, count) {
      state = seed;
      for (let sent = 1; sent <= count; sent++) {
        now += any(PAUSES_MS);
        any(one("dialog[open]") ? onPage : onBoard)();
        // What the event left for a microtask, such as the posting of a job, comes first.
        await null;
        await until(() => pending.jobs === 0, random() < 0.95 ? JOB_MS : 0);
        note(one("dialog[open]") ? "on a page" : `game ${one("#game").dataset.status}`);
        if (one("#timeline")) note("in the viewer");
        if (sent % 25 > 0) continue;
        await sleep();
        if (faults().length > 0) break;
      }
      return faults();
    },

    /**
     * Plays its way to a state that is the same each time: a new game with a hint and no history.
     * Says which step the app did not follow.
     * @param {number} patience
     */
    async settle(patience) {
      dispatchEvent(new Event("blur"));
      await awaitStore();
      closePages();
      const closed = !one("dialog[open]");
      one("#menu").click();
      for (const name of [/^Settings/, /^Keys/, /^Restore the usual keys/])
        buttons(name)[0].click();
      closePages();
      one("#menu").click();
      buttons(/^Mini/)[0].click();
      buttons(/^Odds/)
        .find((button) => button.ariaPressed === "true")
        ?.click();
      for (const name of "0fi") key(name);
      await until(() => one("#message.hint") && pending.jobs === 0, patience);
      await forgetGames();
      return broken({
        "pages close": closed,
        "a flag is planted": one("#counter").textContent === "6",
        "a hint comes": one("#message.hint"),
      });
    },

    wasmBytes: () => memory.buffer.byteLength,
    seen: () => seen,
  };
  return Object.assign(window, { monkey }).monkey;
}
