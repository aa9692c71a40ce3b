// The generated parts of docs/abi.md and docs/rules.md.

import { FIRST_SLOT, PAGE_BYTES, SETUP_ADDRESS, SLOT_BYTES, SLOT_COUNT } from "#spec/abi.ts";
import { ruleMax, ruleMin } from "#spec/rule-table.ts";
import { DAC_ADDRESS, SOUND_ADDRESS } from "#spec/sound.ts";
import { PRESETS } from "../../../src/engine/names.ts";
import { RULE_CHOICES, RULE_FIELDS, rulePresets } from "../../../src/engine/rules.ts";
import { type Enum, type Interface, type Member, numeral, type SpecFile } from "./interface.ts";

const I32_MAX = 2 ** 31 - 1;

type Row = (string | number)[];

function table(headings: string[], rows: Row[]): string {
  const kept = headings.map((_, column) => rows.some((row) => row[column] !== ""));
  const line = (cells: Row): string => `| ${cells.filter((_, column) => kept[column]).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

const code = (text: string): string => `\`${text}\``;

function rangeOf({ name, range }: Member): string {
  if (!range || name === "Format") return "";
  const [least, most] = range;
  if (most < I32_MAX) return `${least} to ${most}`;
  return least < -I32_MAX ? "any" : `${least} or more`;
}

function enumTable({ name, doc, members }: Enum): string[] {
  const heading = [`#### ${code(name)}`, doc];
  if (members.every((member) => !member.doc)) {
    return [...heading, members.map((member) => `${code(member.name)} ${member.value}`).join(", ")];
  }
  const offset = (member: Member): string | number => (name.endsWith("Field") ? 4 * member.value : "");
  const rows = members.map((member) => [
    code(member.name),
    member.value,
    offset(member),
    rangeOf(member),
    member.doc,
  ]);
  return [...heading, table(["Name", "Value", "Byte", "Range", "Meaning"], rows)];
}

function specSection({ name, doc, enums, constants }: SpecFile): string[] {
  const rows = constants.map((constant) => [code(constant.name), numeral(constant), constant.doc]);
  const values = rows.length > 0 ? table(["Constant", "Value", "Meaning"], rows) : "";
  return [`### ${name}`, doc, values, ...enums.flatMap(enumTable)];
}

function memoryMap(): string {
  return table(
    ["From", "Up to", "Holds", "The caller"],
    [
      [0, SOUND_ADDRESS, "Tables", "leaves it alone"],
      [SOUND_ADDRESS, DAC_ADDRESS, "The synthesiser's state", "leaves it alone"],
      [DAC_ADDRESS, SETUP_ADDRESS, "The samples of the last `soundRender`", "reads"],
      [SETUP_ADDRESS, FIRST_SLOT, "The setup block", "writes options or a snapshot"],
      [FIRST_SLOT, PAGE_BYTES, `${SLOT_COUNT} slots of ${SLOT_BYTES} bytes, a game in each`, "reads"],
    ],
  );
}

function exportTables({ modules }: Interface): string[] {
  return modules.flatMap(({ name, exports }) => [
    `### ${name}.wasm`,
    table(
      ["Export", "Result", "What it does"],
      exports.map((raw) => [code(`${raw.name}(${raw.parameters.join(", ")})`), raw.result, raw.doc]),
    ),
  ]);
}

/** The rules as the API names them. */
function rulesTable({ specs }: Interface): string {
  const members = specs.flatMap(({ enums }) => enums).filter(({ name }) => /^Rule(Switch)?$/.test(name));
  const docAt = new Map(members.flatMap((named) => named.members.map(({ value, doc }) => [value, doc])));
  const apiNames = (doc: string): string => doc.replace(/`[A-Z](?=[a-z])/g, (start) => start.toLowerCase());
  const rows = RULE_FIELDS.filter(({ name }) => name !== "preset").map(({ name, at, kind }) => [
    code(name),
    kind === "switch"
      ? "true or false"
      : kind === "choice"
        ? RULE_CHOICES[at].map(code).join(", ")
        : `${kind === "list" ? "numbers from " : ""}${ruleMin(at)} to ${ruleMax(at)}`,
    ...PRESETS.map((preset) => String(rulePresets[preset][name]).replaceAll(",", " ")),
    apiNames(docAt.get(at) ?? ""),
  ]);
  return table(["Rule", "Accepts", ...PRESETS.map(code), "Means"], rows);
}

export function fillRules(page: string, found: Interface): string {
  return fill(page, { rules: [rulesTable(found)] });
}

export function fillManual(manual: string, found: Interface): string {
  return fill(manual, {
    memory: [memoryMap()],
    exports: exportTables(found),
    constants: found.specs.flatMap(specSection),
  });
}

/** Rewrites what lies between each `<!-- generated: name -->` and its `<!-- end -->`. */
function fill(manual: string, parts: Record<string, string[]>): string {
  return Object.entries(parts).reduce((text, [name, blocks]) => {
    const region = new RegExp(`(?<=<!-- generated: ${name} -->)[^]*?(?=<!-- end -->)`);
    if (!region.test(text)) throw new Error(`the manual has no place for its ${name}`);
    return text.replace(region, () => `\n\n${blocks.filter(Boolean).join("\n\n")}\n\n`);
  }, manual);
}
