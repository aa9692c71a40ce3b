// One small way to drive Chromium, Firefox and WebKit. Keys and clicks are the browser's own, not scripted events.

import puppeteer from "puppeteer-core";
import { findChromium, findProgram, QUIET_CHROMIUM } from "../../support/chromium.ts";
import { launchWebKit } from "./webkit.ts";

const QUIET_FIREFOX = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
};

async function launchWithPuppeteer(options) {
  // A busy machine may need long to start a browser. The test's own limit ends one that hangs.
  const browser = await puppeteer.launch({ timeout: 0, ...options });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  const devTools = options.browser === "chrome" && (await page.createCDPSession());
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    runFirst: (script, ...args) => page.evaluateOnNewDocument(script, ...args),
    run: (script, ...args) => page.evaluate(script, ...args),
    press: (key) => page.keyboard.press(key),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    async resize({ width, height, touch = false }) {
      await page.setViewport({ width, height });
      // Only Chromium can change `pointer: coarse` while it runs.
      if (devTools) await devTools.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
    },
    close: () => browser.close(),
  };
}

const chromium = findChromium();
const firefox = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");

/** Each `launch` takes the environment for its browser. */
export const ENGINES = [
  {
    name: "Chromium",
    needs: { chromium },
    launch: (env) =>
      launchWithPuppeteer({
        browser: "chrome",
        executablePath: chromium,
        args: [...QUIET_CHROMIUM, "--no-sandbox"],
        env,
      }),
  },
  {
    name: "Firefox",
    needs: { firefox },
    launch: (env) =>
      launchWithPuppeteer({
        browser: "firefox",
        executablePath: firefox,
        extraPrefsFirefox: QUIET_FIREFOX,
        env,
      }),
  },
  {
    name: "WebKit",
    needs: { WebKitWebDriver: findProgram("WebKitWebDriver"), Xvfb: findProgram("Xvfb") },
    launch: launchWebKit,
  },
];
