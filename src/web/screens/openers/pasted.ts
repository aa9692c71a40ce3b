// A drill that its address holds: how a paste becomes that address, and what the address opens.

import { oneOf } from "../../../engine/arguments.ts";
import { KICKS } from "../../../engine/names.ts";
import { parseBoardPastes } from "../../../formats/board-paste.ts";
import { formatFumen, parseFumen } from "../../../formats/fumen.ts";
import { InputError } from "../../../formats/input-error.ts";
import { t } from "../../../language/t.ts";
import { deal } from "../../../study/openers/deal.ts";
import { readDrill } from "../../../study/openers/pasted.ts";
import type { OpenerTools } from "../../../study/openers/planner.ts";
import { describeRefusal } from "../../../study/solver/refusals.ts";
import { BadAddress } from "../../shell/failure.ts";
import { openerDrillRoute } from "../../widgets/routes.ts";
import type { Subject } from "./subject.ts";

/** What comes before a drill's own part of its address. */
const PREFIX = openerDrillRoute([]);
const PARTS = ["fumen", "pattern", "hold", "kicks", "halfTurns"];

function fieldsOf(query: string): URLSearchParams {
  // Some apps escape a whole link once more.
  return new URLSearchParams(query.includes("=") ? query : decodeURIComponent(query));
}

function read(tools: OpenerTools, query: string): Subject {
  const fields = fieldsOf(query);
  const unknown = [...fields.keys()].find((name) => !PARTS.includes(name));
  if (unknown !== undefined)
    throw new InputError(t("This link has an unknown part: “{unknown}”.", { unknown }));
  const pages = fields.getAll("fumen").map(parseFumen);
  if (pages.length === 0) throw new RangeError("it holds no fumen");
  const pattern = fields.get("pattern")?.trim() || undefined;
  const hold = oneOf("hold", fields.get("hold") ?? "1", ["0", "1"]) === 1;
  const halfTurns = oneOf("halfTurns", fields.get("halfTurns") ?? "0", ["0", "1"]) === 1;
  const kicks = KICKS[oneOf("kicks", fields.get("kicks") ?? KICKS[0], KICKS)];
  const { planner, stages, leftOut } = readDrill(tools, pages, { pattern, hold, kicks, halfTurns });
  if (!deal(planner, Math.random)) throw new InputError(t("No queue of this pattern builds it."));
  // The same drill has the same key, however its fumens were written.
  const fumens = pages.map((each) => formatFumen(each.map((page) => ({ ...page, comment: "" }))));
  const key = openerDrillRoute(fumens, pattern, { hold, kicks, halfTurns }).replace(/^#\/openers\//, "");
  return { key, title: t("Your drill"), planner, stages, leftOut, pattern };
}

export function pastedSubject(tools: OpenerTools, query: string): Subject {
  try {
    return read(tools, query);
  } catch (error) {
    throw new BadAddress(describeRefusal(error, new URLSearchParams(query).get("pattern") ?? ""));
  }
}

/** The key of the drill that a paste makes. It throws what is wrong with the paste. */
export function keyOfPaste(tools: OpenerTools, text: string, pattern: string): string {
  const own = text.split(PREFIX)[1]?.split(/\s|\/train/)[0];
  const fumens = (): string[] =>
    parseBoardPastes(text, { fullRows: true }).map(({ pages }) =>
      formatFumen(pages.map((page) => ({ ...page, comment: "" }))),
    );
  const fields = fieldsOf(own ?? openerDrillRoute(fumens()).slice(PREFIX.length));
  if (pattern.trim()) fields.set("pattern", pattern);
  return read(tools, String(fields)).key;
}

/** The first page of a stored drill that has something on it. A damaged one must still be listed. */
export function boardOfKey(key: string): string[] {
  try {
    const pages = parseFumen(fieldsOf(key.slice(key.indexOf("/") + 1)).get("fumen") ?? "");
    return pages.find(({ board }) => board.length > 0)?.board ?? [];
  } catch {
    return [];
  }
}
