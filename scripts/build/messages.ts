// Finds the calls of `t` and `rich` in the source, and compiles their messages for a bundle.

import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "rolldown/utils";
import type { Plugin } from "vite";
import { compileMessage } from "../../src/language/t.ts";

const IMPORT = 'language/t.ts"';

interface Call {
  message: string;
  /** Where its literal lies in the file. */
  start: number;
  end: number;
  /** Where the call starts. */
  at: number;
}

function callsIn(file: string, code: string): Call[] {
  const calls: Call[] = [];
  if (!code.includes(IMPORT)) return calls;
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== "Identifier" || (callee.name !== "t" && callee.name !== "rich")) return;
      if (first?.type !== "Literal" || typeof first.value !== "string")
        throw new Error(`${file}: a message must be one string in quotes: ${code.substr(callee.start, 60)}`);
      calls.push({ message: first.value, start: first.start, end: first.end, at: callee.start });
    },
  }).visit(parseSync(file, code).program);
  return calls.sort((a, b) => a.start - b.start);
}

/** Every message, in the order of the source, with the files that have it. */
export function findMessages(): Map<string, string[]> {
  const messages = new Map<string, string[]>();
  for (const name of readdirSync("src", { recursive: true, encoding: "utf8" }).sort()) {
    const file = `src/${name.replaceAll("\\", "/")}`;
    if (!file.endsWith(".ts")) continue;
    for (const { message } of callsIn(file, readFileSync(file, "utf8")))
      messages.set(message, [...(messages.get(message) ?? []), file]);
  }
  return messages;
}

/** Keeps the parser out of a bundle. One that is only ever in English needs no numbers for its messages. */
export function compileMessages(numberOf: (message: string) => string = () => "0"): Plugin {
  return {
    name: "compile-messages",
    enforce: "pre",
    load: {
      filter: { id: /src[\\/]language[\\/]t\.ts$/ },
      handler: () => 'export { translate as t, translateRich as rich } from "./translate.ts";',
    },
    transform: {
      filter: { code: IMPORT },
      handler: (code, file) =>
        callsIn(file, code).reduceRight(
          // Marked as pure, a table of messages that nothing reads is left out.
          (text, { message, start, end, at }) =>
            `${text.slice(0, at)}/* @__PURE__ */ ${text.slice(at, start)}${numberOf(message)}, ${JSON.stringify(compileMessage(message))}${text.slice(end)}`,
          code,
        ),
    },
  };
}
