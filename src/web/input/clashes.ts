import type { Settings } from "../store/settings.ts";
import { ACTIONS, type ActionName, type KeySet } from "./bindings.ts";

export type BindingSet = KeySet | "pad";

/** The sets that are in use at the same time as another. */
const SHARED_WITH: Partial<Record<BindingSet, BindingSet>> = { leftKeys: "rightKeys", rightKeys: "leftKeys" };

/** The other uses of an input that is bound to `action` in `set`. */
export function clashesOf(
  settings: Settings,
  set: BindingSet,
  action: ActionName,
  input: string,
): [BindingSet, ActionName][] {
  const shared = SHARED_WITH[set];
  return (shared ? [set, shared] : [set]).flatMap((otherSet) =>
    ACTIONS.filter(
      (other) => settings[otherSet][other].includes(input) && (otherSet !== set || other !== action),
    ).map((other): [BindingSet, ActionName] => [otherSet, other]),
  );
}
