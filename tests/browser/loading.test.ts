import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { messageList } from "../../scripts/build/languages.ts";
import { describeInBrowser } from "../support/browser.ts";
import { firstDownload } from "../support/first-download.ts";
import { figure, skipCountdown, startGame, type, withClock } from "../support/page.ts";
import { staticHost } from "../support/static-host.ts";

const SPANISH = {
  first: messageList({ Play: "¡Jugar!", Retry: "Reintentar" }),
  soon: [],
  rest: messageList({ "There is no such opener.": "Esa apertura no existe." }),
};

/** A host whose Spanish is `SPANISH`, and a page that has not been there yet. */
async function visitor(site, locale, answer) {
  const host = await staticHost(answer);
  const folder = join(host.folder, "assets/languages");
  for (const name of readdirSync(folder).filter((name) => name.startsWith("es.")))
    writeFileSync(join(folder, name), JSON.stringify(SPANISH[name.split(".")[1]]));
  return { ...host, page: await site.open("health", { locale }, withClock()) };
}

/** Sends all of the document but the end of the core. */
function sendMost(response) {
  const whole = readFileSync("dist/page/index.html");
  response.write(whole.subarray(0, -1000));
  return () => response.end(whole.subarray(-1000));
}

async function playsAGame(page) {
  await page.waitForSelector(".card");
  await page.keyboard.press("Enter");
  await skipCountdown(page);
  await type(page, "Space");
  expect(await figure(page, "score")).toBe("38");
}

describeInBrowser("a first visit", (site) => {
  it.each([
    ["en-GB", "en", "Play"],
    ["es-MX", "es", "¡Jugar!"],
  ])(
    "in %s plays with the first download alone, and asks for no more until it is there",
    async (locale, language, play) => {
      const first = firstDownload(language);
      let sendRest;
      const { page, url, asked } = await visitor(site, locale, (file, response) => {
        if (file === "index.html") sendRest = sendMost(response);
        else if (first.includes(file)) return false;
        else response.writeHead(503).end();
        return true;
      });
      await page.goto(url, { waitUntil: "commit" });
      await page.waitForFunction(() => window.bitfallExports, null, { polling: 50 });
      await page.evaluate(() => fetch("mark"));
      expect(asked).toEqual([...first, "mark"]);
      await page.getByText(play, { exact: true }).waitFor();
      sendRest();
      expect(await page.getAttribute("html", "lang")).toBe(language);
      await playsAGame(page);
    },
  );

  it("has a later screen's messages before its code runs", async () => {
    const { page, url } = await visitor(site, "es");
    await page.goto(`${url}#/openers/nothing`);
    await page.getByText("Esa apertura no existe.").waitFor();
  });

  it("gives a worker the page's messages", async () => {
    const { page, url } = await visitor(site, "es");
    const starting = page.waitForEvent("worker");
    await page.goto(`${url}#/battle/bot/1/1`);
    const { language, messages } = await (await starting).evaluate(() => bitfallLanguage);
    expect([language, messages.filter(Boolean).sort()]).toEqual([
      "es",
      ["Esa apertura no existe.", "Reintentar", "¡Jugar!"],
    ]);
  });

  it("plays in English, and says so, if the language does not arrive", async () => {
    const { page, url } = await visitor(
      site,
      "es",
      (file, response) => file.endsWith(".json") && response.writeHead(404).end(),
    );
    await page.goto(url);
    await playsAGame(page);
    expect(await page.getAttribute("html", "lang")).toBe("en");
  });

  it.each([
    [
      "in its script, offers to retry",
      0.5,
      (page) => page.getByRole("button", { name: "Reintentar" }).click(),
    ],
    ["in its core, fetches another", 0.99, () => {}],
  ])("cut off %s", async (_, share, recover) => {
    let cut;
    const { page, url } = await visitor(site, "es", (file, response) => {
      if (file !== "index.html" || cut) return false;
      const whole = readFileSync("dist/page/index.html");
      response.write(whole.subarray(0, share * whole.length));
      cut = () => response.destroy();
      return true;
    });
    await page.addInitScript(() => {
      const start = setTimeout;
      window.timers = [];
      window.setTimeout = (act, ms, ...rest) => (ms >= 5000 ? timers.push(act) : start(act, ms, ...rest));
    });
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForSelector(share < 0.9 ? "html[lang=es] #starting" : ".card");
    cut();
    await page.evaluate(() => timers.map((act) => act()));
    await recover(page);
    await playsAGame(page);
  });

  it.each([
    ["the whole core", /core-.*\.wasm$/],
    ["a screen", /screen-.*\.js$/],
  ])("says what happened when %s fails, and retries", async (_, file) => {
    const page = await site.open("#/practice", {}, (page) =>
      page.route(file, (request) => request.fulfill({ status: 503 })),
    );
    await page.getByText("A part of Bitfall could not be downloaded.").waitFor();
    await page.unrouteAll();
    await page.getByRole("button", { name: "Retry" }).click();
    await page.waitForSelector("canvas");
  });

  it("plays on the twin without WebAssembly, and says why there is no bot", async () => {
    const prepare = (page) => page.addInitScript(() => delete window.WebAssembly);
    const page = await startGame(site, { route: "#/play/marathon", prepare, settings: { meter: true } });
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
    expect(await page.locator(".meter").innerText()).toMatch(/^ts/);
    await page.goto(`${site.url}#/battle`);
    await page.getByText("needs WebAssembly").first().waitFor();
  });

  it.each([
    ["with", true, /\/core-[\w-]+\.wasm$/],
    ["without", false, /\/core\.scalar-[\w-]+\.wasm$/],
  ])("%s SIMD, gives later screens the whole core that fits", async (_, hasSimd, core) => {
    const fetched = [];
    const page = await site.open("#/bilines", {}, async (page) => {
      page.on("request", (request) => fetched.push(request.url()));
      await page.addInitScript((answer) => (WebAssembly.validate = () => answer), hasSimd);
    });
    await page.waitForSelector("[data-status=ready]");
    expect(fetched.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringMatching(core)]);
  });
});
