// Finds English in the source that does not go through `t` or `rich`.

import { parseSync } from "rolldown/utils";

/** These are written the same in every language. */
export const NAMES = /\b(Bitfall|BiLines|TETR\.IO|Jstris|WebAssembly|TypeScript|JavaScript)\b/g;
/** As `KeyboardEvent` gives them. */
const KEYS =
  /^(Enter|Esc|Escape|Space|Tab|Home|End|Backspace|Delete|Period|Comma|Shift|Control|Alt|Meta|Key|Infinity)$/;
/** A comment that starts so gives the reason why what follows it stays as it is. */
const EXCUSE = /^[\s*]*Not translated: \S/;
/** What these take is for a programmer or for the browser. */
const SILENT_CALLS =
  /^((Type|Range|Syntax)Error|refuse|oneOf|wholeNumber|objectWith|listOf|recordOf|parseQueue|startsWith|includes|postMessage|RegExp|shape|matchMedia|querySelector(All)?|closest|matches|setProperty)$/;
const SILENT_NAMES = /^(class(Name)?|font|transform|transition|easing|rel|command|[A-Z_]*KEY|\w+Key)$/;
const SHOWN_NAMES = /^(title|aria-label|ariaLabel|aria-valuetext|placeholder|alt|textContent)$/;
/** Stands for a template's value. */
const VALUE = "\u{fffc}";

const nameOf = (node) => node?.name ?? node?.value ?? nameOf(node?.property ?? { name: "" });
const isUntranslated = (properties) =>
  properties?.properties?.some(({ key, value }) => nameOf(key) === "translate" && value.value === false);

/** Whether it has a word with a capital, or words in a row. Where it is certain to be shown, any word counts. */
function readsAsEnglish(literal, isShown, classes) {
  const text = literal.replace(NAMES, "");
  const tokens = text.split(/\s+/).map((token) => token.replace(/^["“(]+|[.,:;!?…)"”]+$/g, ""));
  const words = tokens.filter((token) => /^[A-Z]?[a-z]+('[a-z]+)?$/.test(token) && token.length > 1);
  if (isShown) return words.length > 0;
  if (words.some((word) => /^[A-Z]/.test(word) && !KEYS.test(word))) return true;
  // A media query, a selector, or a list of classes.
  if (/^[a-z-]+: [a-z-]+$|\w\[[\w-]+[\]=]/.test(text)) return false;
  const isClassList = /^[\w\s\u{fffc}-]*$/u.test(text) && words.every((word) => classes.has(word));
  return (
    !isClassList && words.length > 0 && words.length + tokens.filter((token) => token === VALUE).length > 1
  );
}

/** What becomes of a node's part: "silent", "shown", "format", or undefined if that is not known. */
function fateOf(node, field, index, fate) {
  switch (node.type) {
    case "CallExpression":
    case "NewExpression": {
      const name = nameOf(node.callee);
      if (field !== "arguments") return undefined;
      if (name === "t" || name === "rich") return index === 0 ? "silent" : undefined;
      if (SILENT_CALLS.test(name) || nameOf(node.callee.object) === "console") return "silent";
      if (name === "h" && index > 1) return isUntranslated(node.arguments[1]) ? "silent" : "shown";
      return name === "setAttribute" && index === 1 && SHOWN_NAMES.test(node.arguments[0].value)
        ? "shown"
        : undefined;
    }
    case "Property":
    case "AssignmentExpression":
    case "VariableDeclarator": {
      const name = String(nameOf(node.key ?? node.left ?? node.id));
      if (field === "key" || SILENT_NAMES.test(name) || nameOf(node.left?.object) === "dataset")
        return "silent";
      if (name === "name" && fate === "format") return "silent";
      return SHOWN_NAMES.test(name) && field !== "left" ? "shown" : undefined;
    }
    case "ObjectExpression":
      // The name of a stored format is its key in storage.
      return node.properties.some(({ key }) => nameOf(key) === "upgrades") ? "format" : undefined;
    case "ConditionalExpression":
      return field === "test" ? undefined : fate;
    case "LogicalExpression":
      return fate;
    case "BinaryExpression":
      return node.operator === "+" ? fate : "silent";
    case "SwitchCase":
      return field === "test" ? "silent" : undefined;
    case "TSLiteralType":
    case "ImportDeclaration":
      return "silent";
  }
}

/** Each as `file:line text`. `classes` are the names in the stylesheets, so that a list of them is not taken for words. */
export function englishIn(file, code, classes = new Set()) {
  const { program, comments } = parseSync(file, code);
  const excused = comments
    .filter(({ value }) => EXCUSE.test(value))
    .map(({ end }) => end + code.slice(end).search(/\S/));
  const found = [];
  (function visit(node, fate) {
    if (fate === "silent" || (node !== program && excused.includes(node.start))) return;
    const text = node.quasis?.map(({ value }) => value.cooked).join(VALUE) ?? node.value;
    if (typeof text === "string" && readsAsEnglish(text, fate === "shown", classes))
      found.push(`${file}:${code.slice(0, node.start).split("\n").length} ${text.replaceAll(VALUE, "…")}`);
    for (const [field, parts] of Object.entries(node))
      for (const [index, part] of [parts].flat().entries())
        if (part?.type) visit(part, fateOf(node, field, index, fate));
  })(program);
  return found;
}
