import { expect, test } from "vitest";
import { BOT_PLAYER } from "../../src/bot/levels.ts";
import { moverOf } from "../../src/bot/players/kinds.ts";
import { buttonsFor } from "../../src/bot/routes.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { lastLockOf } from "../../src/engine/view.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { TrialGame } from "../../src/search/trial-game.ts";

const [engine, search] = await Promise.all([CoreEngine.load(), CoreSearch.load()]);

test.each(["standard", "league"] as const)(
  "buttons make each move under %s rules, spins included",
  async (rules) => {
    const game = engine.createGame({ seed: 1, rules, ...BOT_PLAYER });
    const trial = new TrialGame(engine, { seed: 0 });
    const mover = moverOf("bot", "level:4", search, { thinkMs: 0, timeoutMs: 1 });
    let spins = 0;
    for (let piece = 0; piece < 80; piece++) {
      const move = await mover.pick(game.state, game.state);
      trial.restore(game.snapshot());
      for (const button of buttonsFor(trial, move)) {
        game.pressNumber(button);
        game.releaseNumber(button);
      }
      expect(lastLockOf(game.state)).toMatchObject({ cells: move.cells, spin: move.spin });
      if (move.spin !== "none") spins++;
    }
    expect(spins).toBeGreaterThan(0);
  },
);
