// Roles on the page, at a phone's size. These run against the real server, and so on the real clock.

import { spawn } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { expect, it, onTestFinished, vi } from "vitest";
import { newKey } from "../../src/rooms/codes.ts";
import { describeInBrowser } from "../support/browser.ts";
import { serveBuild } from "../support/chromium.ts";

const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};
const PATIENT = { timeout: 60_000 };

const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();
const sees = (page, text) => page.getByText(text).first().waitFor();

describeInBrowser("roles in a room", (site) => {
  /** Pages for these names, in one room. The first opens it. */
  async function gather(names, url = site.url, options = {}) {
    const pages = [];
    let link;
    for (const name of names) {
      const page = await site.open("", { ...PHONE, ...options });
      await page.goto(`${url}#/rooms`);
      await page.getByLabel("Your name").fill(name);
      await page.getByLabel("First to").selectOption("1 win");
      if (link) await page.getByLabel("Their code or link").fill(link);
      await tap(page, link ? "Join" : "Open a room");
      link = await page.getByLabel("The room's link").inputValue();
      pages.push(page);
    }
    return pages;
  }

  it("asks before a removal, whatever a double tap hits, and lets the member back", async () => {
    const [host, first, second] = await gather(["Ms T", "Sam", "Sam"]);
    await sees(second, "Your name here is Sam 2.");
    await host.getByLabel("Lock the room").check();
    await sees(first, "The room is now locked.");
    await host.getByRole("button", { name: "Remove Sam", exact: true }).dblclick();
    expect((await new AxeBuilder({ page: host }).analyze()).violations).toEqual([]);
    await sees(host, "Players: 3");
    await host.getByRole("button", { name: "Remove", exact: true }).dblclick();
    await sees(first, "The host has removed you");
    await sees(second, "Players: 2");
    await tap(host, "Let back Sam");
    await tap(host, "Let back");
    await host.getByText("Removed: 1").waitFor({ state: "hidden" });
    await tap(first, "Try again");
    await sees(host, "Players: 3");

    await tap(host, "Leave");
    await sees(second, "You are now the host.");
    await host.getByRole("link", { name: /^Back to/ }).tap();
    await sees(second, "Ms T is now the host.");
  });

  it("lets the host add bots, which play, and leave with the host's page", async () => {
    const [host, ada] = await gather(["Ms T", "Ada"]);
    expect(await ada.getByRole("button", { name: "Add a bot" }).count()).toBe(0);
    await host.getByLabel("Lock the room").check();
    await sees(ada, "The room is now locked.");
    await tap(host, "Add a bot");
    await sees(host, "Unlock the room to add a bot.");
    await host.getByLabel("Lock the room").uncheck();
    await sees(ada, "The room is no longer locked.");
    await host.getByRole("combobox", { name: "Bot" }).selectOption("Legend");
    await host.getByRole("button", { name: "Add a bot" }).dblclick();
    await sees(ada, "Bot · Ready");
    await sees(ada, "Legend bot");
    await tap(host, "Watch");
    await tap(ada, "Ready");
    // Ada has not moved, so any score is the bot's.
    await ada.locator('[data-figure="score"] dd', { hasText: /[1-9]/ }).waitFor({ state: "attached" });
    while (!(await ada.getByText("Legend bot wins").isVisible()))
      await ada.keyboard.press("Space", { delay: 30 });
    for (const page of [ada, host]) await tap(page, "Lobby");
    await sees(ada, "Players: 2");
    await tap(host, "Leave");
    await sees(ada, "Players: 1");
  });

  it("takes a removed name off every screen, and keeps a host who watches the replay in the room", async () => {
    const [host, ada, rude, bo] = await gather(["Ms T", "Ada", "Rude", "Bo"]);
    await tap(host, "Watch");
    for (const page of [ada, rude, bo]) await tap(page, "Ready");
    await ada.getByRole("button", { name: "Follow Rude" }).waitFor();
    await tap(host, "People");
    await tap(host, "Remove Rude");
    await tap(host, "Remove");
    await tap(host, "Close");
    await ada.getByRole("button", { name: "Follow Removed 3" }).waitFor();
    for (const page of [ada, bo]) await expect.poll(() => page.content(), PATIENT).not.toContain("Rude");
    const replayOf = (page) => page.getByRole("link", { name: "Replay" });
    while (!(await replayOf(bo).isVisible())) await bo.keyboard.press("Space", { delay: 30 });

    for (const page of [host, bo]) await replayOf(page).tap();
    const players = bo.getByRole("combobox", { name: "Follow" });
    await players.waitFor();
    expect(await players.locator("option").allTextContents()).toEqual([
      "1st · Ada",
      "2nd · Bo",
      "3rd · Removed 3",
    ]);
    expect(await players.inputValue()).toBe("2nd · Bo");
    await tap(ada, "Lobby");
    await sees(ada, "Host · Away: on another screen");
    await host.getByRole("link", { name: "Back" }).tap();
    await sees(ada, "Host · Watching");
    await bo.goto(`${site.url}#/`);
    await sees(ada, "Away: not connected");
  });

  it("replaces a kept replay when a player is removed from its results", async () => {
    const [host, rude] = await gather(["Ms T", "Rude"]);
    for (const page of [host, rude]) await tap(page, "Ready");
    await rude.waitForSelector(".stage");
    const replay = host.getByRole("link", { name: "Replay" });
    while (!(await replay.isVisible())) await rude.keyboard.press("Space", { delay: 30 });
    const first = await replay.getAttribute("href");
    for (const name of ["People", "Remove Rude", "Remove", "Close"]) await tap(host, name);
    await expect.poll(() => replay.getAttribute("href"), PATIENT).not.toBe(first);
    await host.getByRole("dialog").getByText("Removed 2", { exact: true }).waitFor();
    await host.goto(`${site.url}#/replays`);
    await sees(host, "Ms T against Removed 2");
    await expect.poll(() => host.content(), PATIENT).not.toContain("Rude");
  });

  it("brings a locked room back to a host who reloads while the server is down", async () => {
    const server = await serveBuild();
    onTestFinished(server.stop);
    const [host, guest] = await gather(["Ms T", "Bo"], server.url, { serviceWorkers: "allow" });
    await host.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await host.getByLabel("Lock the room").check();
    await sees(guest, "· Locked");
    const link = host.url();
    await guest.goto("about:blank");

    server.stop();
    await sees(host, "The server has shut down.");
    await vi.waitFor(() => expect(fetch(server.url)).rejects.toThrow(), PATIENT);
    await host.reload();
    await sees(host, "Reconnecting…");
    const again = spawn(process.execPath, ["dist/lib/cli.js", "serve", "--port", new URL(server.url).port]);
    onTestFinished(() => again.kill());
    await sees(host, "It is open again.");
    expect(await host.getByLabel("Lock the room").isChecked()).toBe(true);
    await guest.goto(link);
    await sees(guest, "Players: 2");
    const stranger = await site.open();
    await stranger.goto(link);
    await sees(stranger, "The host has locked that room.");
  });

  it("opens what the page stored of rooms before seats had charters", async () => {
    const seats = [{ url: "ws://rooms.test/rooms?code=7K2MQ9XD4T", key: newKey() }];
    const stored = JSON.stringify({ version: 1, data: { name: "Ada", wins: 3, server: "", seats } });
    const page = await site.open("#/rooms", {}, (page) =>
      page.addInitScript((text) => localStorage.setItem("bitfall.rooms", text), stored),
    );
    expect(await page.getByLabel("Your name").inputValue()).toBe("Ada");
    await sees(page, "Back to 7K2MQ-9XD4T");
  });
});
