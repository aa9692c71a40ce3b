import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { applyEdge, Edge } from "../../src/play/edges.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { roundOutcome } from "../../src/replay/summary.ts";
import { PlayedReplay, verifyReplay } from "../../src/replay/verify.ts";
import { edgesOf, engine } from "./world.ts";

/** Plays one of the server's logs on a new game, as far as `until`. */
export function playAgain({ options, edges }, until) {
  const game = engine.createGame(options);
  const sent = [];
  const received = [];
  game.onLock((lock) => lock.sent > 0 && sent.push({ time: lock.time, lines: lock.sent }));
  for (const [time, edge] of edgesOf(edges).filter(([at]) => at <= until)) {
    game.advanceTo(time);
    applyEdge(game, edge);
    if (edge >= Edge.Receive) received.push({ time, lines: edge - Edge.Receive });
  }
  game.advanceTo(until);
  const played = { bytes: game.snapshot(), lost: !game.state.playing, sent, received };
  game.dispose();
  return played;
}

/** Each attack lands once, in order, and within two seconds. Only one still on its way at the end may not. */
function expectGarbageKept(sent, received, end) {
  expect(received.map(({ lines }) => lines)).toEqual(
    sent.slice(0, received.length).map(({ lines }) => lines),
  );
  for (const [number, { time }] of sent.entries()) {
    expect((received[number]?.time ?? end) - time).toBeLessThanOrEqual(2000);
    if (received[number]) expect(received[number].time).toBeGreaterThan(time);
  }
}

/** Runs the match to its end, and checks the server and the clients against each other. Returns the attacks landed. */
export async function expectAgreement(world, players) {
  world.until(() => players.every(({ client }) => client.matchOver));
  const { rounds, view } = world.match;
  let attacks = 0;
  for (const [index, { sides, end }] of rounds.entries()) {
    const played = sides.map(({ recorded }) => playAgain(recorded, end.time));
    for (const [side, { recorded, time }] of sides.entries()) {
      expect(playAgain(recorded, time).bytes).toEqual(world.lastBytes.get(recorded.game));
      for (const { client } of players)
        expect(client.rounds[index].sides[side].game.snapshot()).toEqual(played[side].bytes);
      expectGarbageKept(played[1 - side].sent, played[side].received, end.time);
      if (index < view.outcomes.length) expect(played[side].lost).toBe(view.outcomes[index] !== side);
      attacks += played[side].received.length;
    }
  }
  for (const { client } of players) {
    expect(client.room.match).toEqual(view);
    const replay = await decodeReplay(await encodeReplay(client.replay()));
    expect((await verifyReplay(engine, replay)).mismatches).toEqual([]);
  }
  return attacks;
}

const text = (bytes) => Buffer.from(bytes).toString("base64");

/** The same for any number of players. Returns the replay, and how many attacks landed. */
export async function expectGroupAgreement(world, members) {
  world.until(() => members.every(({ client }) => client.matchOver));
  const { rounds, view } = world.match;
  const replay = members[0].client.replay();
  const played = await PlayedReplay.of(engine, decodeReplay(encodeReplay(replay)));
  expect(played.mismatches).toEqual([]);
  let attacks = 0;
  for (const [index, { sides, end, notes }] of rounds.entries()) {
    const games = sides.map(({ recorded, time }) => playAgain(recorded, Math.min(time, end.time)));
    const knockouts = notes.filter(({ type }) => type === "out").map(({ type, ...out }) => out);
    expect(played.knockouts[index]).toEqual(knockouts);
    if (index < view.outcomes.length) expect(roundOutcome(replay.rounds[index])).toBe(view.outcomes[index]);
    for (const { client } of members) {
      const round = client.rounds[index];
      expect(round.sides.map(({ game }) => text(game.snapshot()))).toEqual(
        games.map(({ bytes }) => text(bytes)),
      );
      expect(round.knockouts).toEqual(knockouts);
    }
    for (const { received } of games) attacks += received.length;
  }
  played.dispose();
  for (const { client } of members) {
    expect(client.room.match).toEqual(view);
    expect(client.table()).toEqual(members[0].client.table());
    expect(isDeepStrictEqual({ ...client.replay(), date: replay.date }, replay)).toBe(true);
  }
  return { replay, attacks };
}
