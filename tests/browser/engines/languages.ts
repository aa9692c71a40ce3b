// The page in another language than English: a real one, or the pseudo-language.

import { readCatalogue } from "../../../scripts/build/languages.ts";
import { findMessages } from "../../../scripts/build/messages.ts";
import { compileMessage } from "../../../src/language/t.ts";
import { withoutNote } from "../../language/faults.ts";
import { NAMES } from "../../language/literals.ts";
import { toPseudo } from "../../language/pseudo.ts";

/** The pseudo-language is not shipped, so it takes the place of this one. */
const STAND_IN = "es";

/** Runs in the page, before its own scripts. */
function installPseudo(tag, messages) {
  const realFetch = fetch;
  window.fetch = async (url, ...rest) =>
    String(url).includes("assets/languages/") ? Response.json(messages) : realFetch(url, ...rest);
  // Dates in Greek cannot be taken for English.
  for (const name of ["DateTimeFormat", "NumberFormat", "ListFormat", "RelativeTimeFormat"])
    Intl[name] = new Proxy(Intl[name], {
      construct: (Format, [locale, options]) => new Format(locale === tag ? "el" : locale, options),
    });
  window.canvasTexts = new Set();
  for (const name of ["fillText", "strokeText"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (text, ...rest) {
      if (this.canvas.translate) canvasTexts.add(String(text));
      draw.call(this, text, ...rest);
    };
  }
}

/** `name` is a language's tag, or "pseudo". */
export function loadLanguage(name) {
  const isPseudo = name === "pseudo";
  const messages = [...findMessages().keys()];
  const catalogue = isPseudo ? {} : readCatalogue(name);
  const compiled = messages.map((message) =>
    compileMessage(isPseudo ? toPseudo(message) : (catalogue[message] ?? message)),
  );
  return {
    tag: isPseudo ? STAND_IN : name,
    script: isPseudo && [installPseudo, STAND_IN, compiled],
    /** The ways in which the page may say a message that has no values: its notes may differ. */
    say: (english) => [english, ...compiled.filter((_, at) => withoutNote(messages[at]) === english)],
    /** What `englishOnPage` takes. */
    vocabulary: {
      // The others are printed on keys, or name the tests' players.
      names: `${NAMES.source}|\\b(Esc|Shift|Enter|Ctrl|Alt|Tab|Ada|Bo|Pupil)\\b`,
      words: [
        ...new Set(messages.flatMap((message) => withoutNote(message).match(/\b[A-Z]?[a-z]+\b/g) ?? [])),
      ].map((word) => word.toUpperCase()),
    },
  };
}

/** Runs in the page, in the pseudo-language, and lists the texts that have a plain word. Hidden ones count too. */
export function englishOnPage({ names, words }) {
  const LABELS = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];
  const texts = [["the tab", document.title], ...Array.from(canvasTexts, (text) => ["a canvas", text])];
  for (const element of document.body.querySelectorAll(":not(script, style, noscript)")) {
    if (element.closest("[translate]")?.getAttribute("translate") === "no") continue;
    const name = `${element.localName}.${element.classList[0] ?? ""}`;
    for (const label of LABELS) texts.push([`${label} of ${name}`, element.getAttribute(label) ?? ""]);
    for (const node of element.childNodes) if (node instanceof Text) texts.push([name, node.data]);
  }
  // Capitals alone are a queue or a code, unless they spell a word of some message.
  const isWord = (letters) =>
    /[a-z]/.test(letters) || (/[^IJLOSTZ]/.test(letters) && words.includes(letters));
  const isEnglish = (text) =>
    text
      .replace(new RegExp(names, "g"), "")
      .match(/[a-z]{2,}/gi)
      ?.some(isWord);
  return [
    ...new Set(
      texts.filter(([, text]) => isEnglish(text)).map(([where, text]) => `English in ${where}: "${text}"`),
    ),
  ];
}

/** Runs in the page: turns the pseudo-language's text back into English, until `disguise()` is called. */
export function showAsEnglish({ plain, accented, added }) {
  const disguised = new Map();
  const plainly = (letter) => (added.includes(letter) ? "" : (plain[accented.indexOf(letter)] ?? letter));
  function reveal() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const english = node.data.replace(/[^ -~]/g, plainly);
      if (english === node.data) continue;
      disguised.set(node, { pseudo: node.data, english });
      node.data = english;
    }
  }
  const observer = new MutationObserver(reveal);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  reveal();
  window.disguise = () => {
    observer.disconnect();
    for (const [node, { pseudo, english }] of disguised) if (node.data === english) node.data = pseudo;
  };
}
