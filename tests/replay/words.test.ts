import { expect, it } from "vitest";
import { MODES } from "../../src/play/modes.ts";
import { modeTitle } from "../../src/play/words.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { summaryOf } from "../../src/replay/summary.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { playedBattle } from "../support/replays.ts";

const battle = playedBattle([1]);

it.each([
  [["@you", "@bot:casual"], "You against Casual bot"],
  [["@left", "@right"], "Left against Right"],
  [["@left:master", "@right:master"], "Left Master against Right Master"],
  [["You", "Beginner bot"], "You against Beginner bot"],
  [["#player:2", "#bot:casual 2"], "Player 2 against Casual bot 2"],
  [["@you", "Ada"], "@you against Ada"],
])("a battle that stores the names %j shows as %s", (names, shown) => {
  const replay = decodeReplay(encodeReplay({ ...battle, names }));
  expect(replay.names).toEqual(names);
  expect(summaryInWords(summaryOf(replay)).detail.split(",")[0]).toBe(shown);
});

it("has a title for every mode", () => {
  expect(MODES.map(({ id }) => modeTitle(id)).join(", ")).toBe(
    "Marathon, Endless, Sprint, Ultra, Dig 10, Dig 18, Dig 100, Sprint 20, Sprint 100, Zen",
  );
});
