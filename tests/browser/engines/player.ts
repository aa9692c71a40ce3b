// What a player does, in any engine.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, vi } from "vitest";
import { hasPrograms } from "../../support/browser.ts";
import { findProgram, serveBuild } from "../../support/chromium.ts";
import { ENGINES } from "./drivers.ts";
import { PATIENT, startSoundCard } from "./programs.ts";

export const LAPTOP = { width: 1280, height: 720 };
export const hasSoundCard = hasPrograms("the tests of sound", { pulseaudio: findProgram("pulseaudio") });

/** The middle of the first match that can be clicked, or null. */
function middleOf(selector, texts) {
  for (const element of document.querySelectorAll(selector)) {
    if (element.disabled || (texts && !texts.includes(element.textContent))) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

function playerOf(driver, engine, url) {
  /** From `loadLanguage`, or undefined for English. */
  let language;
  let hasScript = false;
  const say = (english) => language?.say(english) ?? [english];
  /** A selector names a label by its English message. */
  const localised = (selector) =>
    selector.replace(/\[aria-label="([^"]+)"\]/g, (_, english) => {
      const labels = say(english).map((label) => `[aria-label=${JSON.stringify(label)}]`);
      return `:is(${labels.join()})`;
    });
  const until = (what, check) =>
    vi.waitFor(async () => {
      const result = await check();
      if (!result) throw new Error(`Still waiting for ${what}.`);
      return result;
    }, PATIENT);
  const has = (selector) => driver.run((selector) => !!document.querySelector(selector), localised(selector));
  const sees = (selector) => until(selector, () => has(selector));
  const text = (selector) =>
    driver.run((selector) => document.querySelector(selector)?.textContent, localised(selector));

  return {
    ...driver,
    until,
    has,
    sees,
    text,
    localised,
    /** Loads the page anew, with nothing stored but `settings` and the choice of a language. */
    async open(route, settings = {}, chosen = undefined) {
      language = chosen;
      if (language?.script && !hasScript) await driver.runFirst(...language.script);
      hasScript ||= !!language?.script;
      await driver.resize(LAPTOP);
      await driver.goto(`${url}health`);
      await driver.run(
        async (data, tag) => {
          localStorage.clear();
          localStorage["bitfall.language"] = tag;
          localStorage["bitfall.settings"] = JSON.stringify({ version: 1, data });
          for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
        },
        settings,
        language?.tag ?? "en",
      );
      await driver.goto(`${url}#/${route}`);
      await sees(".screen > *");
    },
    async click(selector, label = "") {
      await driver.clickAt(
        ...(await until(`${selector} ${label}`, () =>
          driver.run(middleOf, localised(selector), label && say(label)),
        )),
      );
    },
    /** Drops piece after piece until something shows. */
    dropUntil: (selector) =>
      until(selector, async () => (await has(selector)) || void (await driver.press(" "))),
    /** Resolves once the page has been laid out and drawn. */
    drawn: () =>
      driver.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    async photograph(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${engine}-${name}.png`.replaceAll(" ", "-")), await driver.screenshot());
    },
  };
}

/** A suite for each engine, against the built page. `body` gets a player, filled in once the tests run, and the name. */
export function describeInEngines(body) {
  for (const { name, needs, launch } of ENGINES) {
    describe.skipIf(!hasPrograms(name, needs))(name, () => {
      const player = {};
      const stops = [];
      beforeAll(async () => {
        const home = mkdtempSync(join(tmpdir(), "bitfall-"));
        stops.push(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
        // With no session bus, a browser starts no service that would outlive it.
        const env = { PATH: process.env.PATH, HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
        if (hasSoundCard) {
          const card = await startSoundCard(env, home);
          stops.push(card.stop);
          env.PULSE_SERVER = card.address;
        }
        const server = await serveBuild();
        stops.push(server.stop);
        const driver = await launch(env);
        stops.push(driver.close);
        Object.assign(player, playerOf(driver, name, server.url));
      });
      afterAll(() => stopAll(stops));
      body(player, name);
    });
  }
}

/** The last first, and every one even if another fails. */
async function stopAll(stops) {
  if (stops.length === 0) return;
  try {
    await stops.pop()();
  } finally {
    await stopAll(stops);
  }
}
