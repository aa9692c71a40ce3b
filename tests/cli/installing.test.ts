import { execFileSync } from "node:child_process";
import { subset } from "semver";
import { expect, test } from "vitest";
import { bin, engines } from "../../package.json";
import { packages } from "../../package-lock.json";

test.each(Object.values(bin))("%s runs by itself after a build", (command) => {
  expect(execFileSync(command, ["--help"], { encoding: "utf8" })).toMatch(/^Usage: bitfall/);
});

test("every Node that `engines` accepts suits every package that `npm ci` needs", () => {
  const unsuited = Object.entries(packages).filter(
    ([, needs]) => !needs.optional && !subset(engines.node, needs.engines?.node ?? "*"),
  );
  expect(unsuited.map(([name, needs]) => `${name} needs ${needs.engines.node}`)).toEqual([]);
});
