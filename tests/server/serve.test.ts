import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { newCode, newKey } from "../../src/rooms/codes.ts";
import { VERSION } from "../../src/rooms/protocol.ts";
import { explainListenError, isFromThisMachine, urlsOf } from "../../src/server/addresses.ts";
import { bitfall } from "../support/cli.ts";
import { RULES, request, serve, serveForTest } from "./serving.ts";

/** Opens a room, and resolves once the server has answered. */
async function openRoom(url, headers = {}) {
  const socket = new WebSocket(`${url}rooms?code=${newCode()}`, { headers });
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  const closed = once(socket, "close").then(([code]) => ({ code, last: heard.at(-1) }));
  socket.on("open", () =>
    socket.send(JSON.stringify({ type: "hello", version: VERSION, key: newKey(), name: "", open: RULES })),
  );
  await once(socket, "message");
  return { socket, first: heard[0], closed };
}

async function occupy(port) {
  const squatter = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => squatter.close());
  // If something else has the port, it is just as busy.
  await once(squatter, "listening").catch(() => {});
  return squatter.address()?.port;
}

describe("bitfall serve", () => {
  let url;
  let child;
  beforeAll(async () => {
    ({ url, child } = await serve("--port", "0"));
  });
  afterAll(() => child.kill());

  test("listens on loopback unless told otherwise", () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  });

  test("serves compressed files, and lets only those named by content be cached for good", async () => {
    const script = readdirSync("dist/page/assets")
      .find((name) => name.endsWith(".js.br"))
      .slice(0, -3);
    expect(
      (await request(`${url}assets/${script}`, { "accept-encoding": "gzip, br" })).headers,
    ).toMatchObject({
      "content-encoding": "br",
      "cache-control": "public, max-age=31536000, immutable",
    });
    const { headers } = await request(url);
    expect(headers["cache-control"]).toBe("no-cache");
    expect((await request(url, { "if-none-match": headers.etag })).status).toBe(304);
  });

  test.each([
    ["..%2f..%2fpackage.json", {}, 404],
    ["%00", {}, 404],
    ["%", {}, 404],
    ["", { range: "bytes=9-2" }, 200],
  ])("answers /%s with %j by %i", async (path, headers, status) => {
    expect((await request(url + path, headers)).status).toBe(status);
  });

  test("counts rooms and connections at /health", async () => {
    const { url } = await serveForTest("--port", "0");
    await openRoom(url);
    expect(JSON.parse((await request(`${url}health`)).body)).toEqual({
      version: VERSION,
      versions: [VERSION],
      rooms: 1,
      connections: 1,
    });
  });

  test("takes WebSockets only at /rooms", async () => {
    await expect(once(new WebSocket(`${url}other`), "open")).rejects.toThrow("400");
  });

  test.each([
    ["a long message", (socket) => socket.send("x".repeat(3000)), 1008, "size"],
    ["a huge message", (socket) => socket.send("x".repeat(100_000)), 1009, undefined],
    ["bytes", (socket) => socket.send(Uint8Array.of(255, 0)), 1008, "malformed"],
    ["a flood of pongs", (socket) => Array.from({ length: 2000 }, () => socket.pong()), 1008, "rate"],
  ])("closes the connection that sends %s, and serves the next", async (_, abuse, code, reason) => {
    const { socket, closed } = await openRoom(url);
    abuse(socket);
    expect(await closed).toMatchObject({ code, last: reason ? { reason } : {} });
    expect((await openRoom(url)).first.type).toBe("room");
  });
});

test("--max-rooms refuses one more", async () => {
  const { url } = await serveForTest("--port", "0", "--max-rooms", "1");
  await openRoom(url);
  expect((await openRoom(url)).first).toMatchObject({ type: "refused", reason: "rooms" });
});

test.each([
  ["one forwarded address", ["--behind-proxy"], (index) => `made-up-${index}, 192.0.2.1`, "addressRooms"],
  ["many forwarded addresses", ["--behind-proxy"], (index) => `192.0.2.${index}`, undefined],
  ["a tunnel that names its visitors", [], (index) => `192.0.2.${index}`, "addressRooms"],
  ["a tunnel that does not", [], () => undefined, "addressRooms"],
])("a 33rd room for %s, with the flags %j", async (_, flags, forwarded, reason) => {
  const { url } = await serveForTest("--port", "0", ...flags);
  const from = (index) => (forwarded(index) ? { "x-forwarded-for": forwarded(index) } : {});
  await Promise.all(Array.from({ length: 32 }, (_, index) => openRoom(url, from(index))));
  expect((await openRoom(url, from(32))).first.reason).toBe(reason);
});

test.each([
  [{ host: "localhost:8400" }, true],
  [{ host: "[::1]:8400" }, true],
  [{ host: "game.example" }, false],
  [{ host: "127.0.0.1.example" }, false],
  [{ host: "localhost:8400", "x-forwarded-for": "192.0.2.1" }, false],
  [{ host: "localhost:8400", forwarded: "for=192.0.2.1" }, false],
])("a request over loopback with %j is told the home addresses: %s", (headers, told) => {
  expect(isFromThisMachine({ headers, socket: { remoteAddress: "127.0.0.1" } })).toBe(told);
});

test.each(["SIGINT", "SIGTERM"])("%s tells the players and ends the process cleanly", async (signal) => {
  const { url, child } = await serveForTest("--port", "0");
  const { closed } = await openRoom(url);
  const exit = once(child, "exit");
  child.kill(signal);
  expect(await closed).toMatchObject({ code: 1001, last: { message: "The server has shut down." } });
  expect(await exit).toEqual([0, null]);
});

test("a busy default port gives way to a later one, with a word on where the records are", async () => {
  await occupy(8400);
  const { url, child } = await serveForTest();
  expect(Number(new URL(url).port)).toBeGreaterThan(8400);
  child.kill();
  expect((await child.stderr.toArray()).join("")).toMatch(
    /records.*from port 8400 do not show here.*not lost/,
  );
});

test("a busy port that was asked for is an error", async () => {
  const port = await occupy(0);
  expect(bitfall(["serve", "--port", `${port}`])).toMatchObject({
    status: 1,
    stderr: `error: port ${port} is in use; choose another with --port\n`,
  });
});

test.each([
  ["--port", "http"],
  ["--port", "65536"],
  ["--host", ""],
  ["--host", "http://localhost"],
  ["--host", "localhost:8400"],
  ["--max-rooms", "0"],
])("%s %j is refused in one line", (flag, value) => {
  const { status, stderr } = bitfall(["serve", flag, value]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: ${flag} .*\n$`))]);
});

test.each([
  ["127.0.0.1", "http://127.0.0.1:80/", []],
  ["::1", "http://[::1]:80/", []],
  ["192.0.2.7", "http://192.0.2.7:80/", ["http://192.0.2.7:80/"]],
  ["0.0.0.0", "http://127.0.0.1:80/", ["http://192.0.2.7:80/"]],
  ["::", "http://127.0.0.1:80/", ["http://192.0.2.7:80/"]],
])("a server on %s is opened at %s and shared as %j", (address, own, shared) => {
  const interfaces = () => ({
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wlan: [
      { address: "fe80::1", family: "IPv6", internal: false },
      { address: "192.0.2.7", family: "IPv4", internal: false },
    ],
  });
  expect(urlsOf({ address, port: 80 }, interfaces)).toEqual({ own, shared });
});

test.each([
  [{ code: "EADDRNOTAVAIL", syscall: "listen" }, "--host elsewhere is not an address of this machine"],
  [{ code: "ENOTFOUND", syscall: "getaddrinfo" }, "--host elsewhere is not an address of this machine"],
  [{ code: "EACCES", syscall: "listen" }, "port 80 needs more rights"],
])("the failure %j is explained as: %s", (failure, words) => {
  expect(explainListenError(failure, { host: "elsewhere", port: 80 }).message).toContain(words);
});
