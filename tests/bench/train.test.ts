import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { NET_TRAINED, NETWORK_BYTES } from "#spec/network.ts";

const SHIPPED = "assembly/network/network.bin";
const scratch = mkdtempSync(join(tmpdir(), "bitfall-train-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const network = join(scratch, "network.bin");
const checkpoint = (folder) => readFileSync(join(scratch, folder, "checkpoint.bin"));
function train(folder, ...flags) {
  const args = ["--folder", join(scratch, folder), "--network", network, "--duels", "6", ...flags];
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", "tsx", "scripts/train.ts", ...args], {
    encoding: "utf8",
  });
  return stdout + stderr;
}

it("trains the same network from one seed, goes on from it, and keeps the weights that it cannot beat", () => {
  copyFileSync(SHIPPED, network);
  expect(train("a", "--fresh", "--positions", "1")).toMatch(
    /from nothing.*won 0 and lost 6 of 6 duels, and is not used/s,
  );
  train("b", "--fresh", "--positions", "1");
  expect(checkpoint("b").equals(checkpoint("a"))).toBe(true);
  expect(train("a", "--fresh")).toContain("--fresh would lose");

  expect(train("a", "--positions", "1")).toContain("checkpoint.bin.\n");
  expect(checkpoint("a").readInt32LE(NET_TRAINED)).toBeGreaterThan(checkpoint("b").readInt32LE(NET_TRAINED));
  expect(readFileSync(network).equals(readFileSync(SHIPPED))).toBe(true);
}, 600_000);

it("takes up the network that ships where no run has left its floats, and replaces weights that it beats", () => {
  copyFileSync(SHIPPED, network);
  train("c", "--positions", "0");
  expect(checkpoint("c").subarray(0, NETWORK_BYTES).equals(readFileSync(SHIPPED))).toBe(true);
  rmSync(network);
  expect(train("c", "--positions", "0")).toContain("and replaces");
  expect(readFileSync(network).equals(readFileSync(SHIPPED))).toBe(true);
}, 600_000);
