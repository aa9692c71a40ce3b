// Names that no person chose travel as codes, to a client that asks for them.

import { expect, test } from "vitest";
import { describeRefusal } from "../../src/rooms/refusals.ts";
import { RULES, World } from "./world.ts";

const namesAt = (raw) => raw.last("room").members.map(({ name }) => name);

test("one client hears codes, and another English, for the same members", () => {
  const world = new World();
  const page = world.raw().hello({ open: RULES, nameCodes: true });
  const program = world.raw().hello({ name: "Ada" });
  for (let bots = 0; bots < 2; bots++) world.raw().hello({ name: "#bot:casual", bot: true });
  expect(namesAt(page)).toEqual(["#player:1", "Ada", "#bot:casual", "#bot:casual 2"]);
  expect(namesAt(program)).toEqual(["Player 1", "Ada", "Casual bot", "Casual bot 2"]);
});

test("a match and the list of those removed have codes too", () => {
  const world = new World();
  const page = world.raw().hello({ open: RULES, nameCodes: true, charter: null });
  const program = world.raw().hello({ charter: null });
  const rude = world.raw().hello();
  for (const raw of [page, program, rude]) raw.send({ type: "ready", handling: {} });
  page.send({ type: "remove", id: 2 });
  expect(page.last("room").match.names).toEqual(["#player:1", "#player:2", "#removed:3"]);
  expect(program.last("room").match.names).toEqual(["Player 1", "Player 2", "Removed 3"]);
  expect([page, program].map((raw) => raw.last("roles").removed[0].name)).toEqual(["#player:3", "Player 3"]);
});

test.each([
  ["#player:7", "＃player:7"],
  ["#bot:legend", "＃bot:legend"],
  ["#1 fan", "#1 fan"],
  ["Player 1", "Player 1 2"],
])("beside one with no name, a person who types %j is called %j", (name, shown) => {
  const world = new World();
  const page = world.raw().hello({ open: RULES, nameCodes: true });
  world.raw().hello({ name });
  expect(namesAt(page)[1]).toBe(shown);
});

test("a player is told of a refusal by its reason, and never in a programmer's words", () => {
  expect(describeRefusal("locked")).toBe("The host has locked that room.");
  for (const reason of ["malformed", "size", "a newer server's", "constructor"])
    expect(describeRefusal(reason)).toBe("The server ended the connection. Reload the page and try again.");
});
