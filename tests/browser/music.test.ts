// What the page asks of the audio thread, from one game to the next.

import { expect, it } from "vitest";
import { Song } from "#spec/songs.ts";
import { isMusic } from "#spec/sound.ts";
import { describeInBrowser } from "../support/browser.ts";
import { pass, skipCountdown, startGame, type } from "../support/page.ts";

const PATIENT = { timeout: 30_000 };

function recordCommands() {
  window.commands = [];
  window.AudioWorkletNode = class extends AudioWorkletNode {
    constructor(...values) {
      super(...values);
      const post = this.port.postMessage.bind(this.port);
      this.port.postMessage = (command) => {
        commands.push(command);
        post(command);
      };
    }
  };
}

/** A game that is lost with a new best ends as a win does. */
function storeHighBest() {
  localStorage["bitfall.records"] = JSON.stringify({
    version: 1,
    data: { marathon: [{ ranking: 1e6, date: 1 }] },
  });
}

describeInBrowser("music", (site) => {
  it("starts once, goes on through Restart and Play again, and stops at the menu", async () => {
    const prepare = (page) =>
      Promise.all([page.addInitScript(recordCommands), page.addInitScript(storeHighBest)]);
    const page = await startGame(site, { route: "#/play/marathon", prepare });
    const commands = () => page.evaluate(() => window.commands);
    const songs = async () => (await commands()).map(({ song }) => song);
    const music = async () => (await songs()).filter((song) => isMusic(song) || song === Song.Silence);
    const isPaused = async () => (await commands()).findLast(({ type }) => type === "pause")?.paused;
    await type(page, "KeyQ");
    await expect.poll(music, PATIENT).toEqual([Song.FurEliseBand]);

    // The effects load apart from the game.
    await expect.poll(() => type(page, "ArrowUp").then(songs), PATIENT).toContain(Song.Turn);

    await type(page, "Escape");
    await expect.poll(isPaused, PATIENT).toBe(true);
    await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
    await expect.poll(isPaused, PATIENT).toBe(false);

    await skipCountdown(page);
    // Pieces that are dropped where they appear reach the top within 20.
    for (let piece = 0; piece < 20 && !(await songs()).includes(Song.Loss); piece++) {
      await type(page, "Space");
      await pass(page, 50);
    }
    expect(await songs()).toEqual(expect.arrayContaining([Song.HardDrop, Song.Danger, Song.Loss]));
    expect(await isPaused()).toBe(true);
    await pass(page, 2000);
    await page.getByRole("button", { name: "Play again" }).click();
    await expect.poll(isPaused, PATIENT).toBe(false);
    expect(await music()).toEqual([Song.FurEliseBand]);

    await page.evaluate(() => (location.hash = "#/"));
    await expect.poll(music, PATIENT).toEqual([Song.FurEliseBand, Song.Silence]);
  });
});
