// These run against the real server, and so on the real clock.

import { once } from "node:events";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { expect, it, onTestFinished } from "vitest";
import { Button } from "#spec/rules.ts";
import { BUTTONS } from "../../src/engine/names.ts";
import { applyEdge, Edge } from "../../src/play/edges.ts";
import { decodeReplay } from "../../src/replay/codec/file.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { edgesIn, optionsOf } from "../../src/rooms/protocol.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { describeInBrowser } from "../support/browser.ts";
import { findChromium, launchChromium, QUIET_CHROMIUM, serveBuild } from "../support/chromium.ts";
import { Classmates } from "../support/classmates.ts";
import { engine } from "../support/page.ts";
import { buttonToward, chooseTarget } from "../support/room-player.ts";

const STILL = { reducedMotion: "reduce", viewport: { width: 1000, height: 560 } };
const PATIENT = { timeout: 60_000 };

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

/** Follows what the server tells a page about the round in play. */
function overhear(page) {
  const heard = {};
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "room") heard.room = message;
      if (message.type === "round") Object.assign(heard, { round: message, edges: [[], []], until: [0, 0] });
      for (const progress of message.games ?? []) {
        const [side, until] = progress;
        heard.edges[side].push(...edgesIn(progress));
        heard.until[side] = until;
      }
    }),
  );
  return heard;
}

/** Plays by keyboard until an attack has reached the other side's game. */
async function attack(page, heard) {
  const side = heard.room.match.ids.indexOf(heard.room.you);
  const landed = () => heard.edges[1 - side].some(([, edge]) => edge >= Edge.Receive);
  await expect.poll(() => heard.until[1 - side], PATIENT).toBeGreaterThan(0);
  while (!landed()) {
    const game = engine.createGame(optionsOf(heard.round)[side]);
    for (const [time, edge] of heard.edges[side]) {
      game.advanceTo(time);
      applyEdge(game, edge);
    }
    expect(game.state.playing).toBe(true);
    for (let target = chooseTarget(game.state); game.view().sent === 0 && game.state.playing; ) {
      const button = buttonToward(game.state, target);
      game.pressNumber(button);
      game.releaseNumber(button);
      await page.keyboard.press(DEFAULT_BINDINGS.keys[BUTTONS[button]][0]);
      if (button === Button.HardDrop) target = chooseTarget(game.state);
    }
    for (let waits = 0; waits < 30 && !landed(); waits++) await page.waitForTimeout(100);
  }
}

async function topOut(page) {
  await page.getByRole("dialog").waitFor({ state: "detached" });
  while ((await page.getByRole("dialog").count()) === 0) await page.keyboard.press("Space", { delay: 30 });
}

async function openRoom(page, wins = "1 win") {
  await page.getByLabel("First to").selectOption(wins);
  await click(page, "Open a room");
  return page.getByLabel("The room's link").inputValue();
}

const pictures = (page) =>
  page.$$eval(".field canvas", (canvases) => canvases.map((canvas) => canvas.toDataURL()));

async function keptReplays(page) {
  const files = await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("bitfall-replays").onsuccess = ({ target }) => {
          const request = target.result.transaction("replays").objectStore("replays").getAll();
          request.onsuccess = () => resolve(request.result.map(({ bytes }) => [...bytes]));
        };
      }),
  );
  return files.map((bytes) => decodeReplay(Uint8Array.from(bytes)));
}

/** Playwright makes every page believe that it is in sight, so Puppeteer drives the tab that is to be hidden. */
async function hidableTab(url) {
  const browser = await puppeteer.launch({
    executablePath: findChromium(),
    args: [...QUIET_CHROMIUM, "--no-sandbox"],
  });
  onTestFinished(() => browser.close());
  const [other] = await browser.pages();
  const tab = await browser.newPage();
  await tab.goto(url);
  return {
    hide: () => other.bringToFront(),
    show: () => tab.bringToFront(),
    click: (name) => tab.locator(`::-p-aria(${name}[role="button"])`).click(),
    press: (key) => tab.keyboard.press(key),
    sees: (text) => tab.waitForFunction((text) => document.body.textContent.includes(text), {}, text),
  };
}

async function staticHost() {
  const server = createServer(sirv("dist/page")).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

describeInBrowser("rooms", (site) => {
  it("lets two pages play a match through a reload, and agree on both boards and the winner", async () => {
    const name = "<img src=x>Ada";
    const ada = await site.open("#/rooms", STILL);
    const heard = overhear(ada);
    await ada.getByLabel("Your name").fill(name);
    const link = await openRoom(ada, "2 wins");
    const bo = await site.open(new URL(link).hash, { ...STILL, colorScheme: "light" });
    await bo.getByLabel("Your name").fill("Bo");
    await sees(bo, name);
    expect(await violations(bo)).toEqual([]);
    for (const page of [ada, bo]) await click(page, "Ready");

    await ada.waitForSelector(".stage");
    await attack(ada, heard);
    await topOut(bo);
    await sees(ada, "You win the round");
    await ada.getByRole("dialog").waitFor({ state: "detached" });
    await bo.reload();
    await bo.waitForSelector(".stage");
    await topOut(bo);

    await sees(ada, "You win the match");
    await sees(bo, `${name} wins the match`);
    expect(await ada.locator(".headline").textContent()).toBe("2 – 0");
    expect(await bo.locator(".headline").textContent()).toBe("0 – 2");
    await expect
      .poll(async () => (await pictures(ada)).join() === (await pictures(bo)).reverse().join(), PATIENT)
      .toBe(true);
    expect(new Set(await pictures(ada)).size).toBe(2);
    for (const page of [ada, bo]) await page.getByRole("link", { name: "Replay" }).waitFor();
    const [[hers], [his]] = [await keptReplays(ada), await keptReplays(bo)];
    expect(his.rounds).toEqual(hers.rounds);
    expect(hers.rounds[0][1].edges.some((edge) => edge >= Edge.Receive)).toBe(true);
    expect((await verifyReplay(engine, his)).mismatches).toEqual([]);
    expect(await bo.locator("img").count()).toBe(0);
    expect(await violations(ada)).toEqual([]);

    await bo.reload();
    await click(bo, "Rematch");
    expect(await keptReplays(bo)).toHaveLength(1);
    await sees(ada, "Bo wants a rematch");
    await click(ada, "Rematch");
    await bo.getByRole("img", { name: "0 of 2 wins" }).nth(1).waitFor();
    await bo.close();
    await sees(ada, /Bo has dropped, and has \d+ s/);
  });

  it("tells a second tab that it is already here, lets it join apart, and gives a closed tab's seat back", async () => {
    const first = await site.open("#/rooms");
    const link = await openRoom(first);
    const second = await first.context().newPage();
    await second.goto(link);
    await sees(second, "You are already in this room");
    await click(second, "Join as another player");
    await sees(second, "Player 2 (you)");
    await second.close();
    await sees(first, "Away");
    const stranger = await site.open("#/rooms");
    await stranger.getByLabel("Their code or link").fill(` ${link.slice(-11).toLowerCase()} `);
    await click(stranger, "Join");
    await sees(stranger, "Player 3 (you)");
    const third = await first.context().newPage();
    await third.goto(link);
    await sees(third, "Player 2 (you)");
  });

  it("lets the host show a QR code, change the wins, remove a member and lock the room", async () => {
    const host = await site.open("#/rooms");
    const { hash } = new URL(await openRoom(host));
    await host.getByRole("button", { name: "Show QR code" }).first().click();
    const poster = host.getByRole("dialog", { name: "Scan to join" });
    await poster.locator(".room-qr path").waitFor();
    const { y, height } = await poster.getByRole("img").boundingBox();
    expect(height).toBeGreaterThan(0.9 * host.viewportSize().height);
    expect(y + height).toBeLessThanOrEqual(host.viewportSize().height);
    const guest = await site.open(hash);
    await poster.getByText("Players: 2").waitFor();
    await host.keyboard.press("Escape");
    await host.getByLabel("First to").selectOption("3 wins");
    await sees(guest, "First to 3");
    expect(await guest.getByRole("button", { name: /Remove|Start/ }).count()).toBe(0);
    expect(await violations(host)).toEqual([]);
    await click(host, "Remove Player 2");
    await click(host, "Remove");
    await sees(guest, "The host has removed you");
    await host.getByLabel("Lock the room").check();
    await sees(host, "· Locked");
    await sees(await site.open(hash), "The host has locked that room.");
  });

  it("holds three players and a spectator through a hidden tab, Back, and a reload in an outage", async () => {
    const ada = await site.open("#/rooms", STILL);
    const link = await openRoom(ada);
    const { hash } = new URL(link);
    const line = { down: false, sockets: [] };
    const bo = await site.open(hash, STILL, (page) =>
      page.routeWebSocket(/rooms/, (socket) =>
        line.down ? socket.close() : line.sockets.push(socket, socket.connectToServer()),
      ),
    );
    await sees(bo, "Player 2 (you)");
    const cy = await hidableTab(link);
    await sees(ada, "Player 3");
    const watcher = await site.open(hash, STILL);
    await click(watcher, "Watch");
    await sees(ada, "Spectators: 1");

    await cy.click("Ready");
    await sees(ada, "1 of 3 are ready");
    await cy.hide();
    await sees(ada, "Away: on another screen");
    await sees(ada, "0 of 3 are ready");
    await cy.show();
    await cy.sees("While you were away: Player 3 was away, and so stopped being ready.");
    await cy.click("Ready");
    for (const page of [ada, bo]) await click(page, "Ready");
    for (const page of [ada, bo, watcher]) await page.waitForSelector(".stage");

    await ada.evaluate(() => history.back());
    await click(ada, "Stay");
    await ada.getByRole("link", { name: "Back" }).click();
    await click(ada, "Stay");

    line.down = true;
    for (const socket of line.sockets) await socket.close();
    await bo.reload();
    await sees(bo, "Reconnecting…");
    line.down = false;
    await bo.waitForSelector(".stage");

    const results = ada.getByText("You win the match");
    while ((await results.count()) === 0)
      await Promise.all([bo.keyboard.press("Space", { delay: 30 }), cy.press("Space")]);
    await sees(watcher, "Player 1 wins the match");
    await ada.getByRole("link", { name: "Replay" }).click();
    await ada.getByLabel("Seek").waitFor();
    await ada.getByRole("link", { name: "Back" }).click();
    await results.first().waitFor();
    await ada.getByRole("link", { name: "Replay" }).waitFor();
    expect(await keptReplays(ada)).toHaveLength(1);
  });

  it("tells both players of a stall, keeps Ready through a blip, and keeps one replay of a forfeit", async () => {
    const ada = await site.open("#/rooms", STILL);
    const { hash } = new URL(await openRoom(ada));
    const line = { held: undefined, sockets: [] };
    const carry = (to) => (text) => (line.held ? line.held.push(() => to.send(text)) : to.send(text));
    const bo = await site.open(hash, STILL, (page) =>
      page.routeWebSocket(/rooms/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage(carry(server));
        server.onMessage(carry(socket));
        line.sockets.push(socket, server);
      }),
    );
    await sees(bo, "Player 2 (you)");
    const held = [];
    line.held = held;
    await Promise.all([sees(bo, "Your connection has stalled"), sees(ada, "Connection stalled")]);
    line.held = undefined;
    for (const send of held) send();
    await click(bo, "Ready");
    await sees(ada, "1 of 2 are ready");
    await Promise.all(line.sockets.splice(0).map((socket) => socket.close()));
    await expect.poll(() => line.sockets.length, PATIENT).toBe(2);
    await click(ada, "Ready");

    await bo.getByRole("link", { name: "Back" }).and(bo.locator(".stage a")).click();
    await click(bo, "Leave");
    await sees(ada, "You win by forfeit");
    await sees(ada, "Player 2 forfeited");
    await ada.getByRole("link", { name: "Replay" }).waitFor();
    await ada.reload();
    await ada.getByRole("link", { name: "Replay" }).waitFor();
    expect(await keptReplays(ada)).toHaveLength(1);
  });

  it("offers to open a room again once the server is back", async () => {
    const page = await site.open("#/rooms", {}, (page) => page.route("**/rooms", (route) => route.abort()));
    await sees(page, "Online play is not available here");
    await page.unroute("**/rooms");
    expect(await openRoom(page)).toContain("#/rooms/");
  });

  it("works over plain HTTP, where there is no secure context", async () => {
    const browser = await launchChromium(["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"]);
    onTestFinished(() => browser.close());
    const errors = [];
    const [ada, bo] = [await browser.newPage(), await browser.newPage()];
    for (const page of [ada, bo]) page.on("pageerror", (error) => errors.push(error));
    await ada.goto(`${site.url.replace("127.0.0.1", "bitfall.test")}#/rooms`);
    expect(await ada.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
    const link = await openRoom(ada);
    await sees(ada, "Sound needs HTTPS.");
    await click(ada, "Select link");
    expect(await ada.evaluate(() => getSelection().toString())).toBe(link);
    await bo.goto(link);
    for (const page of [ada, bo]) await click(page, "Ready");
    await ada.waitForSelector(".stage");
    await topOut(ada);
    await sees(bo, "You win the match");
    expect(errors).toEqual([]);
  });

  it("says so on a static host that it has no server, and can be pointed at one", async () => {
    const host = await staticHost();
    const page = await site.open();
    await page.goto(`${host}#/rooms`);
    await sees(page, "Online play is not available here");
    expect(await page.getByRole("button", { name: "Open a room" }).count()).toBe(0);
    expect(await violations(page)).toEqual([]);
    await page.getByLabel("Its address").fill(new URL(site.url).host);
    await click(page, "Use");
    await sees(page, "Rooms are served by");
    const link = await openRoom(page);
    expect(link.startsWith(host)).toBe(true);
    const friend = await site.open();
    await friend.goto(link);
    await sees(friend, "Player 2 (you)");
  });

  it("says so when mixed content would block the server", async () => {
    const page = await site.open();
    await page.route("**/*", (route) =>
      route.fulfill({ path: `dist/page${new URL(route.request().url()).pathname}` }),
    );
    await page.goto("https://pages.test/index.html#/rooms/7K2MQ-9XD4T/http%3A%2F%2Frooms.test%2F");
    await sees(page, "blocks http://rooms.test/ as mixed content");
    const way = await page.getByRole("link", { name: "Go to its page" }).getAttribute("href");
    expect(way).toBe("http://rooms.test/#/rooms/7K2MQ-9XD4T");
  });

  it("links to a local server's own page where the browser blocks it, as Safari does", async () => {
    const page = await site.open();
    await page.route("**/*", (route) =>
      route.fulfill({ path: `dist/page${new URL(route.request().url()).pathname}` }),
    );
    await page.route("**/rooms", (route) => route.abort("blockedbyclient"));
    await page.routeWebSocket(/rooms/, (socket) => socket.close());
    const way = () => page.getByRole("link", { name: "Go to its page" }).getAttribute("href");
    await page.goto(`https://pages.test/index.html#/rooms/7K2MQ-9XD4T/${encodeURIComponent(site.url)}`);
    expect(await way()).toBe(`${site.url}#/rooms/7K2MQ-9XD4T`);
    await page.getByRole("link", { name: "Open or join a room" }).click();
    await page.getByLabel("Its address").fill(site.url);
    await click(page, "Use");
    expect(await way()).toBe(`${site.url}#/rooms`);
  });

  it("keeps the screen on in the lobby and the match, again after the page was hidden, and no longer", async () => {
    const page = await site.open("#/rooms", {}, (page) =>
      page.addInitScript(() => {
        window.locks = new Set();
        navigator.wakeLock.request = async () => {
          const lock = { release: () => locks.delete(lock) };
          locks.add(lock);
          return lock;
        };
      }),
    );
    const held = () => page.evaluate(() => locks.size);
    const guest = await site.open(new URL(await openRoom(page)).hash);
    expect(await held()).toBe(1);
    for (const each of [page, guest]) await click(each, "Ready");
    await page.waitForSelector(".stage");
    expect(await held()).toBe(1);
    await page.evaluate(() => {
      locks.clear();
      document.dispatchEvent(new Event("visibilitychange"));
    });
    expect(await held()).toBe(1);
    await page.getByRole("link", { name: "Back" }).click();
    await click(page, "Leave");
    await expect.poll(held).toBe(0);
  });

  it("tells a page of another version to reload", async () => {
    const page = await site.open("#/rooms", {}, (page) =>
      page.addInitScript(() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          send.call(this, text.replace(/"version":"/, "$&0"));
        };
      }),
    );
    await click(page, "Open a room");
    await sees(page, "different versions");
    await page.getByRole("button", { name: "Reload" }).waitFor();
  });

  it("says when a room does not exist, and when the server shuts down", async () => {
    const server = await serveBuild();
    onTestFinished(server.stop);
    const mates = new Classmates(engine, site.url, 1500);
    onTestFinished(() => mates.dispose());
    const page = await site.open(`#/rooms/${mates.code}`);
    await sees(page, "No room has that code.");
    // As after a restart, when the room is back a moment later.
    await mates.seat(1);
    await click(page, "Try again");
    await sees(page, "Players: 2");
    await page.goto(`${server.url}#/rooms`);
    await openRoom(page);
    server.stop();
    await sees(page, "The server has shut down.");
  });
});
