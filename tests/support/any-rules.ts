// Rules and handling drawn from all that the engine accepts. Each end of a range is as likely as its middle.

import fc from "fast-check";
import { COMBO_STEPS, ruleMax, ruleMin } from "#spec/rule-table.ts";
import { MAX_HANDLING_DELAY } from "#spec/rules.ts";
import { RULE_CHOICES, RULE_FIELDS } from "../../src/engine/rules.ts";

const between = (min, max) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.integer({ min, max: Math.min(min + 4, max) }),
    fc.integer({ min, max: Math.min(min + 200, max) }),
  );

function anyValue({ at, kind }) {
  if (kind === "switch") return fc.boolean();
  if (kind === "choice") return fc.constantFrom(...RULE_CHOICES[at]);
  const number = between(ruleMin(at), ruleMax(at));
  return kind === "list" ? fc.array(number, { minLength: 1, maxLength: COMBO_STEPS }) : number;
}

export const anyRules = fc.record(
  Object.fromEntries(RULE_FIELDS.map((rule) => [rule.name, anyValue(rule)])),
  {
    requiredKeys: [],
    noNullPrototype: true,
  },
);

const anyDelay = fc.oneof(fc.constant(0), between(0, MAX_HANDLING_DELAY));

export const anyHandling = fc.record(
  {
    das: anyDelay,
    arr: anyDelay,
    dcd: anyDelay,
    softDrop: fc.constantFrom(1, 20, 5000, 2 ** 31 - 2, Infinity),
    fallFirst: fc.boolean(),
  },
  { noNullPrototype: true },
);
