import { expect, it } from "vitest";
import { gradeStack } from "../../src/web/screens/review/grade-stack.ts";
import { choiceNote, gameTitle } from "../../src/web/screens/review/words.ts";
import { playedBattle } from "../support/replays.ts";

// biome-ignore format: cells
const drop = { piece: "T", hold: false, spin: "none", cells: [[0, 0], [0, 1], [1, 1], [0, 2]] };
const spin = { ...drop, spin: "mini" };
const elsewhere = { ...drop, cells: drop.cells.map(([x, y]) => [x + 1, y]) };

it.each([
  ["This move", drop, drop],
  ["As a spin", spin, drop],
  ["With no spin", drop, spin],
  ["By hold", { ...elsewhere, hold: true }, drop],
  [undefined, elsewhere, drop],
])("notes %s beside one of the best moves", (note, choice, move) => {
  expect(choiceNote(choice, move)).toBe(note);
});

it("stacks a tile for each hundredth of the moves, best lowest, with ghosts for those not graded", () => {
  const rows = gradeStack({ best: 20, good: 10, inaccuracy: 4, mistake: 4, blunder: 2 }, 200).split(" ");
  expect(rows).toEqual([...Array(8).fill("gggggggggg"), "IIIIIOOLLZ", "SSSSSSSSSS"]);
});

it("speaks to the player in a round's title, from either side", () => {
  const battle = playedBattle([1]);
  const winner = battle.rounds[0].findIndex(({ result }) => result.status !== "lost");
  const names = winner === 0 ? ["@you", "@bot:casual"] : ["@bot:casual", "@you"];
  const titles = [winner, 1 - winner].map((player) => gameTitle({ ...battle, names }, { round: 0, player }));
  expect(titles).toEqual(["You beat Casual bot", "Casual bot lost to you"]);
});
