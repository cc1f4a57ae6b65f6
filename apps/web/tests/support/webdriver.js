/** @file Firefox and WebKit, which Playwright drives only in builds of its own, through WebDriver. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "./browser.js";

/** Each browser's driver, which must be on PATH, and what to ask it for. */
export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": { args: ["-headless"], prefs: { "dom.w3c_touch_events.enabled": 1 } },
    },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

/**
 * Tries until `attempt` gives something true.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 */
export async function until(what, attempt) {
  let last;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const found = await attempt().catch((error) => void (last = error));
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`, { cause: last });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a browser with a new profile. What it returns sends a command of the session.
 * @param {import("node:test").TestContext} t
 * @param {(typeof BROWSERS)[keyof typeof BROWSERS]} browser
 */
export async function start(t, { driver, capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await once(child, "spawn");
  let base = `http://127.0.0.1:${port}`;
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "Content-Type": "application/json" };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(base + path, {
      method,
      headers,
      signal,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  t.after(() => send("", undefined, "DELETE").finally(() => child.kill()));
  await until(driver, () => send("/status"));
  const session = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  base += `/session/${session.sessionId}`;
  t.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
  return send;
}
