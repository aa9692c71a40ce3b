// How long the link to a 40-line Sprint is, by how the player presses: `npx tsx scripts/bench/replay-links.ts`.

import { CoreEngine } from "../../src/engine/engine.ts";
import { findMode, type Mode, optionsFor } from "../../src/play/modes.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { soloReplay } from "../../src/replay/replay.ts";
import { linkTo } from "../../src/replay/shorten.ts";
import { ImitationPlayer } from "../../tests/support/imitation-player.ts";

const PREFIX = "https://someone.example.org/games/bitfall/#/replays/";
const GAMES = 20;
const HABITS = [
  { pace: 90, waste: 0 },
  { pace: 180, waste: 1 },
  { pace: 250, waste: 3 },
  { pace: 300, waste: 6 },
];

const engine = await CoreEngine.load();
const sprint = optionsFor(findMode("sprint") as Mode, {});

console.table(
  HABITS.map((habits) => {
    const games = Array.from({ length: GAMES }, (_, seed) => {
      const recorded = new RecordedGame(engine, { ...sprint, seed });
      new ImitationPlayer({ ...habits, seed }).play(recorded, 3_600_000);
      return soloReplay(recorded.recording(), "sprint");
    });
    const mean = (figures: number[]): number => Number((figures.reduce((a, b) => a + b) / GAMES).toFixed(1));
    return {
      won: games.filter(({ game }) => game.result.status === "won").length,
      seconds: mean(games.map(({ game }) => game.result.time / 1000)),
      "presses a piece": mean(games.map(({ game }) => game.edges.length / 2 / game.result.pieces)),
      "longest exact link": Math.max(
        ...games.map((replay) => (PREFIX + replayToText(encodeReplay(replay))).length),
      ),
      "longest shared link": Math.max(...games.map((replay) => linkTo(PREFIX, replay).length)),
    };
  }),
);
