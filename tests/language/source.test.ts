// No walk through the screens meets every error, so the source is read too.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { englishIn } from "./literals.ts";

/** The elements are not a part of the page, and stay in English. */
const files = readdirSync("src/web", { recursive: true })
  .map((name) => `src/web/${name.replaceAll("\\", "/")}`)
  .filter((file) => !file.startsWith("src/web/element/"));
const read = (file) => readFileSync(file, "utf8");
const scripts = files.filter((file) => file.endsWith(".ts"));
const styles = files.filter((file) => file.endsWith(".css"));
const classes = new Set(styles.flatMap((file) => read(file).match(/(?<=\.)[a-z]+/g)));

it.each([...new Set(scripts.map(posix.dirname))].map((folder) => `${folder}/`))(
  "%s has no English outside messages",
  (folder) => {
    const own = scripts.filter((file) => `${posix.dirname(file)}/` === folder);
    expect(own.flatMap((file) => englishIn(file, read(file), classes))).toEqual([]);
  },
);

it("no stylesheet writes a word", () => {
  expect(styles.filter((file) => /\bcontent: *"[^"\\]*[a-z]{2}/i.test(read(file)))).toEqual([]);
});

it.each([
  'button("Play", start)',
  'const NAMES = { left: "Left player" }',
  'throw new Error("the file is cut off")',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source
  "notify(`${count} lines`)",
  'h("b", {}, won ? "won" : t("lost"))',
  'h("input", { placeholder: "name" })',
  'lamp.setAttribute("aria-label", "lit")',
  'status.textContent = "ready"',
  't("Against {name}", { name: "Your friend" })',
  '// Not translated: a register.\nconst a = "Timer"; const b = "Next piece"',
])("sees the English in `%s`", (code) => {
  expect(englishIn("a.ts", code)).toHaveLength(1);
});

it.each([
  'button(t("Play again"), start)',
  'h("p", { className: "muted note" }, "Bitfall")',
  'h("code", { translate: false }, "Timer one")',
  'group("rows muted")',
  'if (key === "Dead" || ["Enter", "ArrowUp"].includes(key)) icon("M15 5l-7 7h2v3z")',
  'throw new TypeError("the item is of no known kind")',
  'root.querySelector("main button")',
])("lets `%s` pass", (code) => {
  expect(englishIn("a.ts", code, new Set(["rows", "muted"]))).toEqual([]);
});
