import { expect, it } from "vitest";
import { matchLanguage } from "../../src/language/languages.ts";
import { t } from "../../src/language/t.ts";

it.each([
  ["es-MX", "es"],
  ["es-419 en", "es"],
  ["pt-PT", "pt-BR"],
  ["PT_br", "pt-BR"],
  ["zh-TW en", "zh-Hans"],
  ["zh", "zh-Hans"],
  ["in-ID", "id"],
  ["en-IN es", "en"],
  ["ca es en", "es"],
  ["kok jam", "en"],
  ["", "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(matchLanguage(tags.split(" "))).toBe(language);
});

it.each([0, 1, -1, 2, 1.5, 999, 1000, -1234, 123_456_789, 1234.5678, 1e21])(
  "English writes %d as Intl does",
  (count) => {
    const noun = new Intl.PluralRules("en").select(count) === "one" ? "line" : "lines";
    expect(t("{count, plural, one {# line} other {# lines}}", { count })).toBe(
      `${count.toLocaleString("en")} ${noun}`,
    );
  },
);
