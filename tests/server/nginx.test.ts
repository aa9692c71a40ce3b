// Runs the nginx configuration of docs/hosting.md, with TLS, in front of two servers.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Edge } from "../../src/play/edges.ts";
import { newCode } from "../../src/rooms/codes.ts";
import { edgesIn } from "../../src/rooms/protocol.ts";
import { lacksTools } from "../examples/tools.ts";
import { freePort } from "../support/ports.ts";
import { enter, eventually, RULES, request, serveForTest } from "./serving.ts";

// Debian keeps nginx where only root looks.
process.env.PATH += ":/usr/sbin";

const HARD_DROP = Edge.Press + 3;
const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=bitfall " +
  "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";

/** The documented text, with only its ports, its folders and perhaps its limit changed. */
function configuration(folder, port, servers, perAddress) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  let text = readFileSync("docs/hosting.md", "utf8").match(/```nginx\n(.*?)```/s)[1];
  for (const [documented, ours] of [
    ["127.0.0.1:8401", new URL(servers[0].url).host],
    ["127.0.0.1:8402", new URL(servers[1].url).host],
    ["listen 443", `listen 127.0.0.1:${port}`],
    ["/etc/ssl/bitfall", folder],
    ["http {", `http { ${temporary.join(" ")}`],
    ["user www-data;", ""],
    ["/run/nginx.pid", "nginx.pid"],
    ["/var/log/nginx", folder],
    ["addresses 1000", `addresses ${perAddress}`],
  ]) {
    expect(text).toContain(documented);
    text = text.replaceAll(documented, ours);
  }
  return text;
}

async function startSite(perAddress = 1000) {
  const servers = await Promise.all([0, 1].map(() => serveForTest("--port", "0", "--behind-proxy")));
  const folder = mkdtempSync(join(tmpdir(), "bitfall-nginx-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync("openssl", SELF_SIGNED.split(" "), { cwd: folder, stdio: "pipe" });
  const port = await freePort();
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, servers, perAddress));
  const flags = ["-p", folder, "-c", "nginx.conf"];
  execFileSync("nginx", [...flags, "-t"], { stdio: "pipe" });
  const nginx = spawn("nginx", [...flags, "-g", "daemon off;"], { stdio: "ignore" });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, "exit");
  });
  const url = `https://127.0.0.1:${port}/`;
  const tls = { ca: readFileSync(join(folder, "fullchain.pem")) };
  const get = (path) => request(url + path, {}, tls);
  await eventually(() => get("health"));
  const log = (name) => readFileSync(join(folder, `${name}.log`), "utf8");
  return { servers, get, log, visit: (code, hello) => enter(url, code, hello, tls) };
}

const roomsOn = async ({ url }) => JSON.parse((await request(`${url}health`)).body).rooms;

/** Opens rooms until each server has one. Returns one room of each, with a host and a guest. */
async function roomOnEach({ servers, visit }) {
  const rooms = [];
  for (let tries = 0; tries < 40 && !(rooms[0] && rooms[1]); tries++) {
    const code = newCode();
    const before = await roomsOn(servers[0]);
    const host = await visit(code, { open: RULES });
    rooms[(await roomsOn(servers[0])) > before ? 0 : 1] ??= { code, host, guest: await visit(code) };
  }
  for (const server of servers) expect(await roomsOn(server)).toBeGreaterThan(0);
  return rooms;
}

const progressOf = ({ heard }, side) =>
  heard.flatMap(({ games = [] }) => games).filter((game) => game[0] === side);

describe.skipIf(lacksTools("the nginx tests", ["nginx -v", "openssl version"]))("nginx as documented", () => {
  test("serves the page, puts rooms on both servers, and leads a reconnect to its seat", async () => {
    const site = await startSite();
    expect((await site.get("")).body).toEqual(readFileSync("dist/page/index.html"));
    expect((await site.get("rooms/7K2MQ9XD4T")).headers.location).toBe("../#/rooms/7K2MQ9XD4T");
    for (const { code, host, guest } of await roomOnEach(site)) {
      const seat = { opened: host.last("room").opened, you: guest.last("room").you };
      // More than once, as a proxy that only took turns would be right every other time.
      for (let player = guest, again = 0; again < 3; again++) {
        player.socket.terminate();
        player = await site.visit(code, { key: guest.key });
        expect(player.last("room")).toMatchObject(seat);
      }
    }
  });

  test("limits an address, and logs no room's code, even with an error", async () => {
    const site = await startSite(2);
    const code = newCode();
    await site.get(`rooms/${code}`);
    await site.visit(code, { open: RULES });
    await site.visit(code);
    await expect(site.visit(code)).rejects.toThrow("429");
    for (const { child } of site.servers) child.kill();
    await eventually(async () => expect((await site.get(`rooms?code=${code}`)).status).toBe(502));
    await eventually(() => {
      for (const status of [302, 101, 429, 502]) expect(site.log("access")).toContain(`GET ${status} `);
    });
    expect(site.log("access") + site.log("error")).not.toContain(code);
  });

  test("stopping one server leaves the other's match alone, and new rooms still open", async () => {
    const site = await startSite();
    const [lost, kept] = await roomOnEach(site);
    const players = [lost.host, lost.guest, kept.host, kept.guest];
    for (const player of players) player.send({ type: "ready", handling: {} });
    await eventually(() => expect(players.filter((player) => player.last("round"))).toHaveLength(4));

    site.servers[0].child.kill();
    await once(site.servers[0].child, "exit");
    await eventually(() => expect(lost.guest.last("refused")).toMatchObject({ reason: "shutdown" }));

    const { host, guest } = kept;
    const { round, start } = host.last("round");
    const side = host.last("room").match.ids.indexOf(host.last("room").you);
    await eventually(() => expect(host.last("pong").time).toBeGreaterThan(start));
    // A move that a busy machine has made late is void, so it is repeated until it arrives.
    await eventually(() => {
      const until = Math.round(host.last("pong").time - start);
      const epoch = progressOf(host, side).at(-1)?.[3] ?? 0;
      host.send({ type: "play", round, epoch, events: [[until, HARD_DROP]], until });
      expect(progressOf(guest, side).flatMap(edgesIn)).toContainEqual([expect.any(Number), HARD_DROP]);
    });
    expect([host.last("refused"), guest.last("refused")]).toEqual([undefined, undefined]);
    expect((await site.visit(kept.code, { key: guest.key })).last("room").match).toMatchObject({
      result: null,
    });
    expect((await site.visit(lost.code, { open: RULES })).last("room")).toMatchObject({ match: null });
    expect((await site.get("")).status).toBe(200);
  });
});
