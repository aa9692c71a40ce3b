import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { readBoardArgument } from "../../src/cli/board-argument.ts";
import { formatFumen } from "../../src/formats/fumen.ts";

const BOARD = ["LL........", "GGGG.GGGGG"];
const FUMEN = formatFumen([{ board: [...BOARD, "GGGGGGIIII"], comment: "" }]);
const folder = mkdtempSync(join(tmpdir(), "bitfall-"));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function fileOf(content) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, content);
  return path;
}

test.each([
  ["a fumen", FUMEN],
  ["a link longer than any path", `https://example.org/?${FUMEN}&${"x".repeat(5000)}`],
  ["a file with a fumen", fileOf(`\uFEFF${FUMEN}\r\n`)],
  ["a file with a link", fileOf(`https://example.org/?${FUMEN}\n`)],
  ["a file with a text board", fileOf(`\uFEFF${BOARD.join("\r\n")}\r\n`)],
])("--board takes %s", (_, argument) => {
  return expect(readBoardArgument(argument)).resolves.toEqual(BOARD);
});

test.each([
  ["a missing file", join(folder, "none.txt"), "no such file"],
  ["a folder", folder, "directory"],
  ["a short link", "https://short.example/abc", "short link"],
  ["a fumen without its start", fileOf(FUMEN.slice(5)), "not a fumen.*Line 1"],
  ["a large file", fileOf(".".repeat(300_000)), "too large"],
  ["a UTF-16 file", fileOf(Buffer.from(BOARD.join("\n"), "utf16le")), "not UTF-8"],
])("--board refuses %s", (_, argument, cause) => {
  return expect(readBoardArgument(argument)).rejects.toThrow(new RegExp(`^--board: .*${cause}`));
});

test("a game's board comes from any page, and what it leaves out is said", async () => {
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  const fumen = formatFumen([
    { board: [], comment: "", garbage: "GGGG.GGGGG" },
    { board: BOARD, comment: "" },
  ]);
  expect(await readBoardArgument(fumen, "2")).toEqual(BOARD);
  said.mockClear();
  expect(await readBoardArgument(`${fumen} ${FUMEN}`)).toEqual([]);
  expect(said.mock.calls.join()).toMatch(/page 1 of 2.*first of 2 fumens.*below the floor/);
  said.mockRestore();
});
