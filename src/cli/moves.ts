import { type Command, Option } from "commander";
import type { LoadOptions } from "../engine/backend.ts";
import type { Piece, SpinRule } from "../engine/types.ts";
import { backendFlag, type MovementFlags, searchCommand, searchOptionsOf } from "./flags.ts";

interface Options extends LoadOptions, MovementFlags {
  piece: Piece;
  board?: string;
  page?: string;
  spins?: SpinRule;
  routes?: boolean;
  json?: boolean;
}

async function moves({
  piece,
  board: argument,
  page,
  spins,
  backend,
  routes,
  json,
  ...movement
}: Options): Promise<void> {
  const { loadSearch } = await import("../search/queries.ts");
  const { readBoardArgument } = await import("./board-argument.ts");
  const { drawPlacements } = await import("./moves-drawing.ts");
  const board = await readBoardArgument(argument, page);
  const search = await loadSearch({ backend });
  const query = { board, piece, spins, ...searchOptionsOf(movement) };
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

export function movesCommand(): Command {
  const pieces = new Option("--piece <letter>", "I, O, T, S, Z, J or L");
  return searchCommand("moves", "draw every placement of a piece", pieces)
    .option("--spins <rule>", "corner, immobile, both or all, in place of the preset's")
    .option("--routes", "add the buttons that reach each placement")
    .addOption(backendFlag())
    .option("--json", "print { board, placements }")
    .action(moves);
}
