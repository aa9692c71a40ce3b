import { describe, expect, it } from "vitest";
import { readCatalogue } from "../../scripts/build/languages.ts";
import { findMessages } from "../../scripts/build/messages.ts";
import { LANGUAGES } from "../../src/language/languages.ts";
import { compileMessage } from "../../src/language/t.ts";
import { catalogueFaults, translationFaults, withoutNote } from "./faults.ts";
import { ALPHABET, toPseudo } from "./pseudo.ts";

const messages = [...findMessages().keys()];

it("the English parses, and has no trademark", () => {
  const faults = messages.flatMap((message) =>
    translationFaults("en", message, withoutNote(message)).map((fault) => `"${message}" ${fault}`),
  );
  // "A #-day streak" has one form, and is a plural for the sake of other languages.
  expect(faults.filter((fault) => !fault.includes("lacks the plural form"))).toEqual([]);
});

it.each(LANGUAGES.slice(1))("%s has every message, and each fits its English", (language) => {
  const faults = catalogueFaults(language, messages, readCatalogue(language));
  expect(faults.slice(0, 50), `the first of ${faults.length} faults; see npm run messages`).toEqual([]);
});

describe("the checks", () => {
  const LINES = "{count, plural, one {# line} other {# lines}}";
  const PLACE = "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}";
  const SIDE = "{side, select, left {Left} other {Right}}";

  it("name a missing message, and one that is gone", () => {
    expect(catalogueFaults("es", ["Play", "Hold"], { Play: "Jugar", Quit: "Salir" })).toEqual([
      '"Hold" is missing',
      '"Quit" is no longer in the source',
    ]);
  });

  it.each([
    ["es", "Play", " ", "is missing"],
    ["es", "Play | button", "Jugar | button", "has the note in it"],
    ["es", "{name} won", "Ganó {name", "does not parse"],
    ["es", "{name} won", "Ganó {nombre}", "has {nombre}, which the English has not"],
    ["es", "{name} won", "Ganó '{name}'", "lacks {name}"],
    ["es", "Press <key>X</key>", "Pulsa X", "lacks <key>"],
    ["es", "{share, number, ::percent}", "{share, number}", "lacks {share, number, ::percent}"],
    ["es", SIDE, "{side, select, izquierda {Izquierda} other {Derecha}}", "lacks {side, select, left other}"],
    ["es", "{name} won", "{name, plural, one {Ganó} other {Ganaron}} {name}", "counts {name}"],
    ["es", LINES, "{count, plural, other {# líneas}}", 'lacks the plural form "one"'],
    ["es", LINES, "{count, number} líneas", 'lacks the plural form "one"'],
    ["pt-BR", LINES, "{count, plural, =1 {# linha} other {# linhas}}", 'lacks the plural form "one"'],
    ["en", PLACE, "{place, selectordinal, one {#st} two {#nd} other {#th}}", 'lacks the plural form "few"'],
    ["ja", LINES, "{count}ライン", "lacks {count, number}"],
    ["es", "Quad", "TETRIS", "has the trademark"],
    ["ja", "Quad", "テトリス", "has the trademark"],
    ["ko", "Quad", "테트리스", "has the trademark"],
    ["zh-Hans", "A game", "俄罗斯方块", "has the trademark"],
  ])("refuse, in %s, `%s` as `%s`", (language, message, translation, fault) => {
    expect(translationFaults(language, message, translation)).toContainEqual(expect.stringContaining(fault));
  });

  it.each([
    ["es", LINES, "{count, plural, =1 {una línea} other {# líneas}}"],
    ["es", PLACE, "{place, number}.º"],
    ["ja", LINES, "{count, number}ライン"],
    ["ja", "{count, plural, one {Line} other {Lines}}", "ライン"],
    ["ko", "{a} beat {b}", "{b} 상대로 {a} 승리"],
    ["id", "From TETR.IO", "Dari TETR.IO"],
  ])("accept, in %s, `%s` as `%s`", (language, message, translation) => {
    expect(translationFaults(language, message, translation)).toEqual([]);
  });
});

describe("the pseudo-language", () => {
  it.each([
    ["Hard drop", "⟦Ĥáŕđ đŕóþāā⟧"],
    ["Hard drop | at most 11 letters", "⟦Ĥáŕđ đŕóþ⟧"],
    ["<b>{name}</b> won", "⟦<b>{name}</b> ŵóñ⟧"],
  ])("writes `%s` as `%s`", (message, pseudo) => {
    expect(toPseudo(message)).toBe(pseudo);
  });

  it("changes nothing in a message but its letters", () => {
    const { plain, accented, added } = ALPHABET;
    const bare = (message) =>
      compileMessage(
        message.replace(/[^ -~]/g, (letter) =>
          added.includes(letter) ? "" : (plain[accented.indexOf(letter)] ?? letter),
        ),
      );
    expect(messages.map(toPseudo).map(bare)).toEqual(messages.map(bare));
  });
});
