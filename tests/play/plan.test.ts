import { expect, test } from "vitest";
import { parsePlan, routeOf } from "../../src/web/versus/battle-plan.ts";

test.each([
  ["bot/3/4", { kind: "bot", wins: 3, level: 4, preset: "standard" }, "bot/3/4"],
  ["bot/1/Novice/league", { level: "novice", preset: "league" }, "bot/1/novice/league"],
  ["bot/1/casual", { level: 2 }, "bot/1/2"],
  ["bot", { wins: 2, level: 2 }, "bot/2/2"],
  ["friend/1", { kind: "friend", wins: 1, preset: "standard" }, "friend/1"],
  ["friend/1/3", { kind: "friend", wins: 1, preset: "standard" }, "friend/1"],
  ["watch/2/1/League", { kind: "watch", level: 1, preset: "league" }, "watch/2/1/league"],
  ["friend/2/league", { kind: "friend", wins: 2, preset: "league" }, "friend/2/league"],
])("a battle's address %s means %j", (address, meaning, written) => {
  const plan = parsePlan(address.split("/"));
  expect(plan).toMatchObject(meaning);
  expect(routeOf(plan)).toBe(`#/battle/${written}`);
});

test("an address with unknown rules names them", () => {
  expect(() => parsePlan(["bot", "2", "2", "liga"])).toThrow(/the rules.*league.*liga/);
});
