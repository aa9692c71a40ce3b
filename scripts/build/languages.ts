// Numbers the page's messages, and writes each language's files.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import compile from "icu-minify/compile";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import {
  LANGUAGE_FOLDER,
  languageFile,
  type MessageList,
  PARTS,
  type Part,
} from "../../src/language/files.ts";
import { LANGUAGES } from "../../src/language/languages.ts";
import { entryOf } from "./bundler-plugins.ts";
import { compileMessages, findMessages } from "./messages.ts";

/** From the English, with its note, to the translation. */
export type Catalogue = Record<string, string>;

const LOCALES = resolve("src/locales");
/** Stands for a message's number until the bundler has dropped the code that nothing uses. */
const MARK = /"message#(\d+)"/g;

export function readCatalogue(language: string): Catalogue {
  const file = `${LOCALES}/${language}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) : {};
}

/** What a language's file holds. A message that is not `wanted`, or not in the catalogue, stays in English. */
export function messageList(
  catalogue: Catalogue,
  wanted: (number: number) => boolean = () => true,
  messages: string[] = [...findMessages().keys()],
): MessageList {
  return messages.map((message, number) => {
    try {
      return wanted(number) && catalogue[message] ? compile(catalogue[message]) : 0;
    } catch (cause) {
      throw new Error(`The translation of "${message}" cannot be read: ${catalogue[message]}`, { cause });
    }
  });
}

export class PageLanguages {
  /** A hash of every language's files, once they are written. */
  version = "dev";
  private isBuild = true;
  private readonly messages = [...findMessages().keys()];
  /** The numbers in each chunk, by the name that it has before its hash is known. */
  private readonly used = new Map<string, number[]>();

  /** For the page, and for each of its workers. */
  compiling(): Plugin[] {
    const numberOf = (message: string): string => {
      // In development, a message may be newer than the list.
      if (!this.messages.includes(message)) this.messages.push(message);
      const number = this.messages.indexOf(message);
      return this.isBuild ? `"message#${number}"` : String(number);
    };
    const numbering: Plugin = {
      name: "number-messages",
      transform: {
        filter: { id: /\.worker\.ts(\?worker_file.*)?$/ },
        handler: (code) => `import "${normalizePath(resolve("src/web/workers/worker-language.ts"))}";${code}`,
      },
      renderChunk: (code, { fileName }) => {
        this.used.set(
          fileName,
          Array.from(code.matchAll(MARK), ([, number]) => Number(number)),
        );
        return code.replace(MARK, "$1");
      },
    };
    return [compileMessages(numberOf), numbering];
  }

  files(): Plugin {
    const languages = this;
    return {
      name: "language-files",
      configureServer({ middlewares, watcher, ws }) {
        languages.isBuild = false;
        watcher
          .add(LOCALES)
          .on("change", (file) => file.startsWith(LOCALES) && ws.send({ type: "full-reload" }));
        middlewares.use(`/${LANGUAGE_FOLDER}`, ({ url = "" }, response) => {
          const language = LANGUAGES.find((tag) => url.startsWith(`/${tag}.`)) ?? "en";
          response.end(JSON.stringify(messageList(readCatalogue(language), undefined, languages.messages)));
        });
      },
      generateBundle(_options, bundle) {
        for (const [fileName, source] of languages.write(bundle))
          this.emitFile({ type: "asset", fileName, source });
      },
    };
  }

  /** Each message goes in the earliest part that needs it. */
  private partsOf(bundle: Rolldown.OutputBundle): Map<number, Part> {
    const chunkOf = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
    const entry = entryOf(bundle);
    const soon = new Set(entry.dynamicImports);
    for (const file of soon) for (const next of chunkOf(file)?.imports ?? []) soon.add(next);
    const chunks: Record<Part, string[]> = {
      first: [entry.preliminaryFileName, "boot.js"],
      soon: Array.from(soon, (file) => chunkOf(file)?.preliminaryFileName),
      rest: [...this.used.keys()],
    };
    const parts = new Map<number, Part>();
    for (const part of PARTS)
      for (const number of chunks[part].flatMap((name) => this.used.get(name) ?? []))
        if (!parts.has(number)) parts.set(number, part);
    return parts;
  }

  private write(bundle: Rolldown.OutputBundle): [name: string, text: string][] {
    const parts = this.partsOf(bundle);
    const files = LANGUAGES.filter((language) => language !== "en").flatMap((language) => {
      const catalogue = readCatalogue(language);
      return PARTS.map((part) => {
        const list = messageList(catalogue, (number) => parts.get(number) === part, this.messages);
        return { language, part, text: JSON.stringify(list) };
      });
    });
    this.version = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 8);
    return files.map(({ language, part, text }) => [languageFile(language, part, this.version), text]);
  }
}
