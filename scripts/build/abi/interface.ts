// Reads the interface of the public modules from their source: exports, enums and constants.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

interface Named {
  name: string;
  doc: string;
}

export interface RawExport extends Named {
  parameters: string[];
  result: string;
}

export interface Constant extends Named {
  value: number;
}

export interface Member extends Constant {
  /** What a field may hold, where the spec says. */
  range?: [least: number, most: number];
}

export interface Enum extends Named {
  members: Member[];
}

export interface SpecFile extends Named {
  enums: Enum[];
  constants: Constant[];
}

export interface Module {
  name: string;
  exports: RawExport[];
}

export interface Interface {
  modules: Module[];
  specs: SpecFile[];
}

const MODULES = ["core", "search", "batch", "solver"];
const SPEC = "assembly/spec";
/** A caller never needs these: they say how the rules score, or how the modules and benchmarks work. */
const INNER_FILES = ["attack.ts", "bench.ts", "synth-state.ts", "tables.ts", "tones.ts", "train.ts"];
const INNER_NAMES = /POINTS|PER_LEVEL|_TESTS$|^OPEN_SKY|^ROUTE_|^NET_|^(Turn|Movement|FROM_SKY|NO_START)$/;

/** The comments directly above a declaration. */
const COMMENTS = String.raw`((?:^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n)*)`;

function declarations(source: string, pattern: string): [doc: string, ...groups: string[]][] {
  return Array.from(source.matchAll(new RegExp(COMMENTS + pattern, "gm")), ([, comments, ...groups]) => [
    plainText(comments),
    ...groups,
  ]);
}

function plainText(comments: string): string {
  return comments
    .replace(/^ *\/\/ biome-ignore.*/gm, "")
    .replace(/\*\/$|^ *(\/\/|\/\*\*|\*(?!\/))/gm, "")
    .replace(/\s+/g, " ")
    .trim();
}

function sourceOf(file: string): string {
  return readFileSync(file, "utf8").replaceAll("\r\n", "\n");
}

function exportsOf(file: string): RawExport[] {
  const source = sourceOf(file);
  const own = declarations(source, String.raw`^export function (\w+)\(([^)]*)\): (\w+)`).map(
    ([doc, name, list, result]) => {
      if (!doc) throw new Error(`${file}: ${name} has no doc comment`);
      const parameters = Array.from(list.matchAll(/(\w+): (\w+)/g), ([, parameter, type]) => {
        if (type !== "i32") throw new Error(`${file}: the manual says that every argument is an i32`);
        return parameter;
      });
      return { name, doc, parameters, result };
    },
  );
  const passedOn = Array.from(source.matchAll(/^export \* from "(.+)"/gm), ([, path]) => path);
  return [...own, ...passedOn.flatMap((path) => exportsOf(join(dirname(file), `${path}.ts`)))];
}

async function readSpec(file: string): Promise<SpecFile> {
  const source = sourceOf(join(SPEC, file));
  const values = await import(pathToFileURL(resolve(SPEC, file)).href);
  const enums = declarations(source, String.raw`^export enum (\w+) \{\n([^]*?)^\}`).map(
    ([doc, name, body]) => {
      // The limits of `BotField` are `botFieldMin` and `botFieldMax`.
      const limits = name[0].toLowerCase() + name.slice(1);
      const members = declarations(body, String.raw`^  (\w+)`).map(([doc, member]): Member => {
        const value = values[name][member];
        const most = values[`${limits}Max`]?.(value);
        const range: Member["range"] =
          most === undefined ? undefined : [values[`${limits}Min`]?.(value) ?? 0, most];
        return { name: member, doc, value, range };
      });
      return { name, doc, members };
    },
  );
  const constants = declarations(source, String.raw`^export const (\w+)`)
    .map(([doc, name]) => ({ name, doc, value: values[name] }))
    .filter(({ value }) => typeof value === "number");
  return {
    name: file.replace(/\.ts$/, ""),
    doc: plainText(source.match(/^(\/\/.*\n)+(?=\n)/)?.[0] ?? ""),
    enums: enums.filter(({ name }) => !INNER_NAMES.test(name)),
    constants: constants.filter(({ name }) => !INNER_NAMES.test(name)),
  };
}

export async function readInterface(): Promise<Interface> {
  const files = readdirSync(SPEC).filter((file) => file.endsWith(".ts") && !INNER_FILES.includes(file));
  return {
    modules: MODULES.map((name) => ({ name, exports: exportsOf(`assembly/${name}.ts`) })),
    specs: await Promise.all(files.sort().map(readSpec)),
  };
}

/** Masks and tags read best in hexadecimal. */
export function numeral({ name, value }: Constant): string {
  return /_(KIND|FORMAT|FLAG|ROW)$|^WALLS$/.test(name) ? `0x${value.toString(16)}` : String(value);
}
