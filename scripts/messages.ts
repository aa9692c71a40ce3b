// Puts each language's file in the order of the source, drops the messages that are gone, and lists what is missing:
//   npm run messages [-- es ja]

import { mkdirSync, writeFileSync } from "node:fs";
import { oneOf } from "../src/engine/arguments.ts";
import { LANGUAGES } from "../src/language/languages.ts";
import { readCatalogue } from "./build/languages.ts";
import { findMessages } from "./build/messages.ts";

const translated = LANGUAGES.slice(1);
const named = process.argv.slice(2).map((tag) => translated[oneOf("a language", tag, translated)]);
const messages = [...findMessages()];

mkdirSync("src/locales", { recursive: true });
for (const language of named.length > 0 ? named : translated) {
  const catalogue = readCatalogue(language);
  const kept = messages
    .filter(([message]) => catalogue[message])
    .map(([message]) => [message, catalogue[message]]);
  writeFileSync(`src/locales/${language}.json`, `${JSON.stringify(Object.fromEntries(kept), null, 2)}\n`);
  console.log(`${language}: ${messages.length - kept.length} of ${messages.length} messages are missing`);
  // A reworded message can start from its old translation.
  for (const [message, translation] of Object.entries(catalogue))
    if (!kept.some(([known]) => known === message))
      console.log(`  dropped ${JSON.stringify(message)}: ${JSON.stringify(translation)}`);
  for (const [message, files] of messages)
    if (!catalogue[message]) console.log(`  ${JSON.stringify(message)}  ${[...new Set(files)].join(" ")}`);
}
