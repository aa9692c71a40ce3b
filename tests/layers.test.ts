// Imports run one way. Those of types, and lazy ones, count too.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync, Visitor } from "rolldown/utils";
import { expect, test } from "vitest";

/** A folder imports only from the rows below its own. A path belongs to the longest entry that holds it. */
const LAYERS = [
  ["scripts"],
  ["tests"],
  ["scripts/build"],
  ["src/api"],
  ["src/cli"],
  ["src/server", "src/web"],
  ["src/web/screens", "src/web/element"],
  ["src/web/backup"],
  ["src/web/solo", "src/web/daily", "src/web/versus", "src/web/lcd", "src/web/playback", "src/web/workers"],
  ["src/web/driver"],
  ["src/web/guide"],
  ["src/web/stage", "src/web/medals"],
  ["src/web/shell"],
  ["src/web/field"],
  ["src/web/audio"],
  ["src/web/store"],
  ["src/web/input"],
  ["src/web/widgets"],
  ["src/picture"],
  ["src/web/style"],
  ["src/rooms", "src/study", "src/bench"],
  ["src/bot"],
  ["src/replay"],
  ["src/bilines", "src/import"],
  ["src/play"],
  ["src/formats"],
  ["src/search"],
  ["src/engine"],
  ["src/twin", "src/language"],
  ["assembly"],
];

/** The project's TypeScript files and styles that a file names. */
function importsOf(file, text) {
  const names = [];
  const note = ({ source }) => names.push(source?.value ?? "");
  const kinds = [
    "ImportDeclaration",
    "ExportNamedDeclaration",
    "ExportAllDeclaration",
    "ImportExpression",
    "TSImportType",
  ];
  new Visitor(Object.fromEntries(kinds.map((kind) => [kind, note]))).visit(parseSync(file, text).program);
  return names
    .map((name) => name.replace(/\?.*/, ""))
    .filter((name) => /^(\.|#spec).*\.(ts|css)$/.test(name))
    .map((name) =>
      name.startsWith("#") ? `assembly/${name.slice(1)}` : posix.join(posix.dirname(file), name),
    );
}

function layerOf(path) {
  const [folder] = LAYERS.flat()
    .filter((each) => path.startsWith(`${each}/`))
    .sort((a, b) => b.length - a.length);
  return { folder, row: LAYERS.findIndex((row) => row.includes(folder)) };
}

function wrongWays(graph) {
  return [...graph].flatMap(([file, imports]) => {
    const from = layerOf(file);
    return imports
      .filter((path) => layerOf(path).folder !== from.folder && layerOf(path).row <= from.row)
      .map((path) => `${file} imports ${path}`);
  });
}

function circles(graph) {
  const found = [];
  const visited = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of new Set(graph.get(file))) visit(next, [...trail, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return found;
}

const graphOf = (texts) => new Map(texts.map(([file, text]) => [file, importsOf(file, text)]));

const project = graphOf(
  ["assembly", "src", "tests", "scripts"]
    .flatMap((root) =>
      readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`),
    )
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [file, readFileSync(file, "utf8")]),
);

test("the table has every folder of src and of src/web, and no other", () => {
  const folders = ["src", "src/web"].flatMap((parent) =>
    readdirSync(parent, { withFileTypes: true })
      // The translations are data, which only the build reads.
      .filter((entry) => entry.isDirectory() && entry.name !== "locales")
      .map(({ name }) => `${parent}/${name}`),
  );
  expect(
    LAYERS.flat()
      .filter((folder) => folder.startsWith("src/"))
      .sort(),
  ).toEqual(folders.sort());
});

test("no import goes up the layers, or across a row", () => {
  expect(wrongWays(project)).toEqual([]);
});

test("no screen imports another", () => {
  const screenOf = (path) => /^src\/web\/screens\/([^/]+)\//.exec(path)?.[1];
  const crossings = [...project].flatMap(([file, imports]) =>
    imports
      .filter((path) => screenOf(file) && screenOf(path) && screenOf(path) !== screenOf(file))
      .map((path) => `${file} imports ${path}`),
  );
  expect(crossings).toEqual([]);
});

test("no imports make a circle", () => {
  expect(circles(project)).toEqual([]);
});

test.each([
  'import { a } from "../play/a.ts";',
  'import type { A } from "../play/a.ts";',
  'export type { A } from "../play/a.ts";',
  'export * from "../play/a.ts";',
  'const load = () => import("../play/a.ts");',
  'type A = typeof import("../play/a.ts");',
  'import url from "../play/a.ts?worker&url";',
])("the checks see `%s`", (text) => {
  const graph = graphOf([
    ["src/play/a.ts", 'import "../engine/b.ts";'],
    ["src/engine/b.ts", text],
  ]);
  expect(wrongWays(graph)).toEqual(["src/engine/b.ts imports src/play/a.ts"]);
  expect(circles(graph)).toEqual(["src/play/a.ts → src/engine/b.ts → src/play/a.ts"]);
});
