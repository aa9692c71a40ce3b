import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const found = (page, pattern) =>
  Array.from(readFileSync(page, "utf8").matchAll(pattern), ([, match]) => match);

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const prose = readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
  return Array.from(prose.matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

it("links every page from the README", () => {
  const linked = found("README.md", /\]\(([^)#]+)/g);
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});

it("has every page that the code names", () => {
  const named = ["assembly", "src", "scripts", "tests", "docs/examples"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.(ts|mjs|py|c|html)$/.test(file))
    .flatMap((file) => found(file, /\b(docs\/[\w-]+\.md)/g));
  expect(named).toContain("docs/abi.md");
  expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
});

it("names every command and flag", () => {
  const helpOf = (...command) =>
    execFileSync(process.execPath, ["dist/lib/cli.js", ...command, "--help"], { encoding: "utf8" });
  const commands = helpOf().match(/(?<=^ {2})[a-z]+(?= \[options\])/gm);
  const flags = commands.flatMap((command) => helpOf(command).match(/--(?!help)[a-z-]+/g));
  const manual = PAGES.map((page) => readFileSync(page, "utf8")).join("\n");
  const names = [...commands.map((command) => `bitfall ${command}`), ...flags];
  expect(names.filter((name) => !new RegExp(`${name}(?![a-z-])`).test(manual))).toEqual([]);
});

describe.each(PAGES)("%s", (page) => {
  it("links only to files that exist", () => {
    // A quiz comment, `#Q=[hold](piece)`, only looks like a link.
    const links = found(page, /(?<!=\[\w*)\]\((?!https?:|#)([^)#]+)[^)]*\)/g);
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });

  it("names only source files and folders that exist", () => {
    const paths = found(page, /`((?:assembly|src|scripts|tests)\/[\w./-]+)[` ]/g);
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });

  it("links only to headings that exist", () => {
    const broken = found(page, /\]\((?!https?:)([^)#]*#[^)]*)\)/g).filter((link) => {
      const [file, anchor] = link.split("#");
      return !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  it.each(found(page, /```js\n(.*?)```/gs).map((code, index) => [index + 1, code]))(
    "runs sample %i, which prints what it says",
    (_, code) => {
      const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
        input: code,
        encoding: "utf8",
      });
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      const claims = Array.from(code.matchAll(/\/\/ Prints: (.*)/g), ([, line]) => line);
      expect(stdout.split("\n").filter((line) => claims.includes(line))).toEqual(claims);
      expect(code).not.toMatch(/console\.log.*; \/\/ (?!Prints: )/);
    },
  );
});
