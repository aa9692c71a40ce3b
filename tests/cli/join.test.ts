import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { Edge } from "../../src/play/edges.ts";
import { RoomClient } from "../../src/rooms/client/client.ts";
import { formatCode, newCode, newKey } from "../../src/rooms/codes.ts";
import { MAX_SPECTATORS, SEATS } from "../../src/rooms/limits.ts";
import { startServer } from "../../src/server/server.ts";
import { CLI } from "../support/cli.ts";

vi.setConfig({ testTimeout: 90_000 });
const engine = await CoreEngine.load();
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

/** A server, and a room on it with its host. */
async function openRoom() {
  const serve = (port) => startServer({ host: "127.0.0.1", port, maxRooms: 4, behindProxy: false });
  let server = await serve(0);
  const origin = server.urls.own;
  const port = Number(new URL(origin).port);
  const code = newCode();
  const members = [];
  const enter = (options = {}) => {
    const client = new RoomClient({
      engine,
      key: newKey(),
      name: "Ada",
      now: () => performance.now(),
      dial(listener) {
        const socket = new WebSocket(`${origin}rooms?code=${code}`);
        socket.on("open", listener.opened).on("close", listener.closed).on("error", listener.closed);
        return socket.on("message", (data) => listener.received(data.toString()));
      },
      ...options,
    });
    members.push(client);
    return client;
  };
  const restart = async () => {
    await server.stop();
    server = await serve(port);
  };
  const host = enter({ open: { wins: 1, rules: "standard" } });
  const timer = setInterval(() => {
    for (const member of members) member.tick();
  }, 50);
  onTestFinished(async () => {
    clearInterval(timer);
    for (const member of members) member.leave();
    await server.stop();
  });
  await until(() => host.connected);
  const route = `#/rooms/${formatCode(code)}`;
  return { host, enter, restart, port, origin, route, link: origin + route };
}

/** Another way to a server's port, whose connections can be cut. */
async function cableTo(port) {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const cut = () => {
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    cut();
  });
  return { cut, origin: `http://127.0.0.1:${relay.address().port}/` };
}

/** Starts a match against the room's second member, and returns what counts that one's pieces. */
async function challenge(host) {
  await until(() => host.room.members[1]?.ready);
  host.setReady({});
  await until(() => host.round);
  return () => host.round.sides[1].game.state.field(Field.Pieces);
}

function seat(link, bot, ...flags) {
  const child = spawn(process.execPath, [CLI, "join", link, "--bot", bot, ...flags]);
  const said = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (said[name] += text));
  onTestFinished(() => void child.kill());
  return { child, ended: once(child, "close").then(([status]) => ({ status, ...said })) };
}

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bitfall-join-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const failure = (text) => ({ status: 1, stderr: expect.stringContaining(text) });

test.each([
  ["a level", "level:4"],
  ["an outside bot", `"${process.execPath}" ${CLI} bot`],
])("%s clears lines at its pace, is ready again after a match, and leaves on Ctrl+C", async (_, bot) => {
  const { host, link } = await openRoom();
  const { child, ended } = seat(link, bot, "--pps", "8", "--name", "Robo");
  await until(() => host.room.members[1]?.ready);
  expect(host.room.members[1]).toMatchObject({ name: "Robo", bot: true });
  host.setReady({});
  await until(() => host.round?.sides[1].game.state.field(Field.Pieces) >= 30);
  const { state } = host.round.sides[1].game;
  expect(state.field(Field.Lines)).toBeGreaterThanOrEqual(4);
  expect(state.field(Field.Pieces)).toBeLessThanOrEqual((8 * state.time) / 1000 + 1);

  await until(() => {
    for (const edge of [Edge.Press, Edge.Release]) host.act(performance.now(), edge + Button.HardDrop);
    return host.matchOver && host.room.members[1].ready;
  });
  expect(host.room.match.result).toEqual({ outcome: 1, forfeit: false });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Won the match"),
  });
  await until(() => host.room.members.length === 1);
});

test("a bot plays on after a dropped connection and after a restart of the server, until it is removed", async () => {
  const { host, restart, port, route } = await openRoom();
  const cable = await cableTo(port);
  const { ended } = seat(`Join us: “${cable.origin}${route}”\r\n`, "level:3", "--pps", "8");
  let pieces = await challenge(host);
  await until(() => pieces() > 0);
  cable.cut();
  const before = pieces();
  await until(() => pieces() > before + 10);
  expect(host.room.match.result).toBeNull();

  await restart();
  await until(() => host.announcements.some(({ what }) => what === "reopened"));
  pieces = await challenge(host);
  await until(() => pieces() > 2);
  host.remove(host.room.members[1].id);
  expect(await ended).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(
      /connection is lost.*Playing a match.*server has shut down.*Playing a match.*host has removed you/s,
    ),
  });
});

test("a bot waits for a seat when all are taken, and is turned away from a full room", async () => {
  const { host, enter, link } = await openRoom();
  for (let others = 2; others < SEATS + MAX_SPECTATORS; others++) enter();
  await until(() => host.room.members.length === SEATS + MAX_SPECTATORS - 1);
  const { child, ended } = seat(link, "level:1");
  await once(child.stdout, "data");
  expect(await seat(link, "level:1").ended).toMatchObject(failure("no space for another player"));
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Every seat is taken") });
});

test("a bad link or pace, a missing or locked room and a missing program are each named", async () => {
  const { host, link, origin } = await openRoom();
  host.setLocked(true);
  await until(() => host.room.locked);
  const cases = [
    [seat("7K2MQ-9XD4T", "level:1"), "the link must be a room's whole link"],
    [seat(link, "level:1", "--pps", "fast"), "--pps must be a number from 0.25 to 10"],
    [seat(`${origin}#/rooms/7K2MQ-9XD4T`, "level:1"), "No room has that code"],
    [seat(link, "level:1"), "The host has locked that room"],
    [seat(link, "./no-such-bot"), "could not start ./no-such-bot"],
  ] as const;
  for (const [{ ended }, text] of cases) expect(await ended).toMatchObject(failure(text));
});

test("a bot that crashes on its first move gives up its seat, and says why", async () => {
  const { host, link } = await openRoom();
  const folder = newFolder();
  const { ended } = seat(
    link,
    `"${process.execPath}" tests/bot/mock-bot.mjs crash "${join(folder, "pids")}"`,
  );
  await until(() => host.room.members[1]?.ready);
  expect(host.room.members[1].name).toBe("Mock");
  host.setReady({});
  expect(await ended).toMatchObject(failure("the bot crashed with status 3: out of luck"));
  await until(() => host.room.members.length === 1);
});

test("a bot that crashes later gives up the round, and is started afresh for the next match", async () => {
  const { host, link } = await openRoom();
  const folder = newFolder();
  const [notePid, pidFile] = ["note-pid.cjs", "pid"].map((name) => join(folder, name));
  writeFileSync(
    notePid,
    `require("node:fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));`,
  );
  const { child, ended } = seat(link, `"${process.execPath}" -r "${notePid}" ${CLI} bot`, "--pps", "8");
  const pieces = await challenge(host);
  await until(() => pieces() > 0);
  process.kill(Number(readFileSync(pidFile, "utf8")), "SIGKILL");
  await until(() => host.matchOver);
  expect(host.room.match.result).toEqual({ outcome: 0, forfeit: false });

  await challenge(host);
  await until(() => !host.matchOver && host.round?.sides[1].game.state.field(Field.Lines) > 0);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({
    status: 0,
    stderr: "The bot crashed with SIGKILL. It gives up this round.\n",
  });
});
