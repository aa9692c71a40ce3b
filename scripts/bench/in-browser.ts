// Runs the benchmark's page in Chromium, Firefox or WebKit, with the drivers of the browser tests.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../../src/bench/catalogue.ts";
import { serveBuild } from "../../tests/support/chromium.ts";

const POLL_MS = 1000;
const LIMIT_MS = 600_000;

interface Driver {
  goto(url: string): Promise<unknown>;
  resize(size: { width: number; height: number }): Promise<unknown>;
  run<Result>(script: (text: string) => Result | Promise<Result>, text?: string): Promise<Result>;
  close(): Promise<unknown>;
}

interface BrowserEngine {
  name: string;
  needs: Record<string, string | undefined>;
  launch(env: NodeJS.ProcessEnv): Promise<Driver>;
}

// By URL, since the drivers have no types for the compiler to check.
const { ENGINES }: { ENGINES: BrowserEngine[] } = await import(
  new URL("../../tests/browser/engines/drivers.ts", import.meta.url).href
);

/** Runs in the page. Returns whether the button is there. */
function press(name: string): boolean {
  const button = Array.from(document.querySelectorAll("button")).find((one) => one.textContent === name);
  button?.click();
  return button !== undefined;
}

/** Runs in the page: the next file that it saves is kept as its title, and not downloaded. */
function catchDownload(): void {
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (file) => {
    void (file as Blob).text().then((text) => (document.title = text));
    return "";
  };
}

async function until(what: string, read: () => Promise<string | boolean | undefined>): Promise<string> {
  for (const end = performance.now() + LIMIT_MS; performance.now() < end; await sleep(POLL_MS)) {
    const found = await read();
    if (found) return String(found);
  }
  throw new Error(`the page never showed ${what}`);
}

async function runPage(driver: Driver, url: string, quick: boolean): Promise<Report> {
  await driver.resize({ width: 1280, height: 720 });
  await driver.goto(`${url}#/bench`);
  await until("its buttons", () => driver.run(press, quick ? "Quick run" : "Run"));
  const outcome = await until("the end of the run", () =>
    driver.run(
      () => document.querySelector(".bench-hero:is([data-state=done], [data-state=failed])")?.outerHTML,
    ),
  );
  if (outcome.includes("failed")) throw new Error(outcome);
  await driver.run(catchDownload);
  await driver.run(press, "Export JSON");
  return JSON.parse(await until("its results", () => driver.run(() => document.title.match(/^{.*/)?.[0])));
}

export async function benchInBrowser(name: string, quick: boolean): Promise<Report> {
  const { needs, launch } = ENGINES.find((engine) => engine.name === name) as BrowserEngine;
  const missing = Object.keys(needs).filter((program) => !needs[program]);
  if (missing.length > 0) throw new Error(`${name} needs ${missing.join(" and ")}: see docs/browsers.md`);
  const server = await serveBuild();
  const home = mkdtempSync(join(tmpdir(), "bitfall-"));
  try {
    const driver = await launch({
      PATH: process.env.PATH,
      HOME: home,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    });
    const report = await runPage(driver, server.url, quick).finally(driver.close);
    // WebKit's user agent does not give its real version.
    const version = report.platform.match(/(?:Chrome|Firefox)\/(\d+)/)?.[1];
    return { ...report, platform: version ? `${name} ${version}` : name };
  } finally {
    server.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
