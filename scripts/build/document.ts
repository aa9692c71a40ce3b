// Puts all that a first game needs inside index.html, so that a first visit waits for one round trip.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { textOf } from "../../src/web/shell/wasm-text.ts";
import { COMPILE_HINT, entryOf } from "./bundler-plugins.ts";
import type { PageLanguages } from "./languages.ts";
import { compile } from "./wasm.ts";

/** No file can import from a script in a document, so the entry leaves its exports in this global list. */
const EXPORTS = "bitfallExports";
const VERSION = "@language-version@";
/** It outranks the charset that a host sends, or fails to send. */
const BOM = "\uFEFF";

async function bootScript(languages: PageLanguages): Promise<string> {
  const { output } = await build({
    input: "src/web/boot.ts",
    write: false,
    transform: { target: "es2020", define: { LANGUAGE_VERSION: `"${VERSION}"` } },
    plugins: [
      {
        // Its messages have no values, so it can do without the formatter.
        name: "plain-messages",
        load: {
          filter: { id: /language[\\/]translate\.ts$/ },
          handler: () =>
            "export const translate = (id, english) => bitfallLanguage.messages[id] ?? english, translateRich = 0;",
        },
      },
      ...languages.compiling(),
    ],
    output: { format: "iife", minify: true, comments: false },
  });
  return output[0].code.trim();
}

function element(tag: string, text: string, attributes = ""): string {
  if (new RegExp(`</${tag}|<!--`, "i").test(text))
    throw new Error(`the page's ${tag} would end its element early`);
  return `<${tag}${attributes}>${text}</${tag}>`;
}

function iconLink(): string {
  const svg = readFileSync("public/icon.svg", "utf8").trim().replaceAll('"', "'").replaceAll("#", "%23");
  return `<link rel="icon" href="data:image/svg+xml,${svg}">`;
}

/** The two names of each `a as b` in a minified list. */
function pairsIn(list: string): [string, string][] {
  return (list.match(/[^,]+/g) ?? []).map((pair) => {
    const [from, to = from] = pair.trim().split(" as ");
    return [from, to];
  });
}

/** Returns the entry as a plain script, and makes the other chunks take its exports from the list. */
function detachEntry(entry: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): string {
  const [statement, list] = entry.code.match(/export\{([^}]*)\};?\s*$/) as RegExpMatchArray;
  // The minifier changes a name's first letter most often, so the list compresses well in the order of the last.
  const backwards = (name: string): string => [...name].reverse().join("");
  const exported = pairsIn(list).sort(([a], [b]) => (backwards(a) < backwards(b) ? -1 : 1));
  const places = new Map(exported.map(([, name], place) => [name, place]));
  const imports = new RegExp(`import(?:\\{([^}]*)\\}from)?"\\.\\./${entry.fileName}";`, "g");
  for (const chunk of chunks) {
    chunk.code = chunk.code.replace(imports, (_, names = "") => {
      const taken = pairsIn(names).map(([name, local]) => `${places.get(name)}:${local}`);
      return `const{${taken}}=${EXPORTS};`;
    });
    if (chunk.code.includes(entry.fileName))
      throw new Error(
        `${chunk.fileName} has an import() of a module of the first download: import it plainly`,
      );
  }
  if (entry.imports.length > 0)
    throw new Error(`the first download must be one file, but needs ${entry.imports}`);
  const code = entry.code.replace(statement, "").replaceAll("import.meta.url", "document.baseURI");
  // The brackets have the browser compile the function at once, instead of reading it twice.
  return `${COMPILE_HINT}bitfallLanguage.ready.then((function(){"use strict";${code};window.${EXPORTS}=[${exported.map(([local]) => local)}]}))`;
}

function inBuild(languages: PageLanguages): Plugin[] {
  let boot: string;
  let core: Uint8Array;
  let style: string;
  // Before Vite lists the files that each later chunk needs.
  const takeStyle: Plugin = {
    name: "take-style",
    apply: "build",
    generateBundle(_options, bundle) {
      const files = entryOf(bundle).viteMetadata?.importedCss as Set<string>;
      style = Array.from(files, (file) =>
        String((bundle[file] as Rolldown.OutputAsset).source)
          .replace(/\/\*.*?\*\//g, "")
          .trim(),
      ).join("");
      for (const file of files) delete bundle[file];
      files.clear();
    },
  };
  const assemble: Plugin = {
    name: "one-document",
    apply: "build",
    enforce: "pre",
    async buildStart() {
      boot = await bootScript(languages);
      core = readFileSync(await compile("first-core", "scalar", "assembly/modern/asconfig.json"));
    },
    load: {
      filter: { id: /^\0vite\/preload-helper\.js$/ },
      handler: () =>
        `export { loadLazily as __vitePreload } from "${normalizePath(resolve("src/web/shell/lazy-loading.ts"))}";`,
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const entry = entryOf(bundle);
        const changing = entry.moduleIds.find((id) =>
          /^export let /m.test(this.getModuleInfo(id)?.code ?? ""),
        );
        if (changing)
          throw new Error(`${changing} has \`export let\`, whose changes later chunks would not see`);
        const script = detachEntry(
          entry,
          chunks.filter((chunk) => chunk !== entry),
        );
        const head =
          element("script", boot.replace(VERSION, languages.version)) + iconLink() + element("style", style);
        // The core comes last, so that the script is compiled and run while it arrives.
        const body =
          element("script", script) + element("script", textOf(core), ' id="core" type="text/plain"');
        const page = bundle["index.html"] as Rolldown.OutputAsset;
        page.source =
          BOM +
          String(page.source)
            .replace(/<!--.*?-->|<script.*?<\/script>/gs, "")
            .replace(/\s+/g, " ")
            .replaceAll("> <", "><")
            .replace(/(<\/head>.*)(<\/body>)/, (_, between, end) => head + between + body + end);
        delete bundle[entry.fileName];
      },
    },
  };
  return [takeStyle, assemble];
}

function inDevelopment(languages: PageLanguages): Plugin {
  return {
    name: "boot-script",
    apply: "serve",
    async transformIndexHtml(html) {
      const boot = (await bootScript(languages)).replace(VERSION, languages.version);
      const start = `bitfallLanguage.ready.then(()=>import("./main.ts"))`;
      return html.replace(
        /<script[^>]*main\.ts.*?<\/script>/,
        () => iconLink() + element("script", `${boot};${start}`),
      );
    },
  };
}

export function oneDocument(languages: PageLanguages): Plugin[] {
  return [...inBuild(languages), inDevelopment(languages)];
}
