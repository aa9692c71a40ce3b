import type { Command } from "commander";
import { WIDTH } from "#spec/rules.ts";
import type { Piece, Placement, Spin, SpinRule } from "../../engine/types.ts";
import { counted } from "../../formats/figures.ts";
import { loadSearch } from "../../search/queries.ts";
import type { Step } from "../../search/types.ts";
import { readBoardArgument } from "../board-argument.ts";
import { drawPanels, fitting, GAP, inLines } from "../drawing.ts";
import { addSearchFlags, backendFlag, type SearchFlags, searchOptionsOf } from "../flags.ts";

interface Flags extends SearchFlags {
  piece: Piece;
  spins?: SpinRule;
  routes?: boolean;
}

type Found = Placement & { route?: Step[] | null };

const SPIN_LABELS: Record<Spin, string> = { none: "", mini: " mini", full: " spin" };

function describeRoute(route: Step[] | null): string {
  if (route === null) return "no route: the piece would run out of lock resets";
  return route.join(" ").replace(/(stepDown )\1+/g, (falls) => `stepDown×${falls.split(" ").length - 1} `);
}

function summary(piece: string, placements: readonly Found[]): string {
  if (placements.length === 0) return `${piece} has no placements: the stack blocks its spawn`;
  const spins = placements.filter(({ spin }) => spin !== "none").length;
  return `${counted(placements.length, "placement")} of ${piece}, ${spins} with a spin`;
}

function drawPlacements(board: readonly string[], piece: string, placements: readonly Found[]): string {
  const perLine = fitting(WIDTH + GAP.length, GAP.length);
  const lines = inLines([...placements.entries()], perLine).flatMap((group) => [
    ...drawPanels(
      group.map(([at, { cells, spin }]) => ({ label: `${at + 1}${SPIN_LABELS[spin]}`, board, piece, cells })),
    ),
    ...group.flatMap(([at, { route }]) => (route === undefined ? [] : `${at + 1}: ${describeRoute(route)}`)),
    "",
  ]);
  return [...lines, summary(piece, placements)].join("\n");
}

async function moves(flags: Flags): Promise<void> {
  const { piece, spins, backend, routes, json } = flags;
  const board = await readBoardArgument(flags.board, flags.page);
  const search = await loadSearch({ backend });
  const query = { board, piece, spins, ...searchOptionsOf(flags) };
  const placements = search
    .placements(query)
    .map((placement) =>
      routes ? { ...placement, route: search.route({ ...query, placement }) } : placement,
    );
  console.log(
    json
      ? JSON.stringify({ board, placements })
      : drawPlacements(board, piece.trim().toUpperCase(), placements),
  );
}

export function define(command: Command): void {
  addSearchFlags(command.requiredOption("--piece <letter>", "I, O, T, S, Z, J or L"))
    .option("--spins <rule>", "corner, immobile, both or all, in place of the preset's")
    .option("--routes", "add the buttons that reach each placement")
    .addOption(backendFlag())
    .option("--json", "print { board, placements }")
    .action(moves);
}
