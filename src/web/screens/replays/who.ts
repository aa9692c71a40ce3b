// t("Which player is you?"): the question over the first imported match, and the list that changes the answer.

import { t } from "../../../language/t.ts";
import { ownName } from "../../store/own-name.ts";
import { type Child, setChildren } from "../../widgets/dom.ts";
import { choice, rows } from "../../widgets/form.ts";
import { actions, asExit, button, muted, panel } from "../../widgets/widgets.ts";

function remember(name: string | null): void {
  ownName.update(() => ({ name }));
}

export function askWho(cover: HTMLElement, names: readonly string[], close: () => void): void {
  const answer = (label: string, name: string): HTMLElement =>
    button(label, () => {
      remember(name);
      close();
    });
  const question = panel(
    t("Which player is you?"),
    muted(t("Your imported games will open on your side. You can change this in Replays.")),
    rows(...names.filter(Boolean).map((name) => Object.assign(answer(name, name), { translate: false }))),
    actions(answer(t("None of them | players"), ""), asExit(button(t("Ask later"), close))),
  );
  setChildren(cover, question);
  // Not a name: the key that opened the replay may still be down.
  question.focus();
}

/** `names` has a name once for each game, so that the likeliest comes first. */
export function whoChoice(names: readonly string[]): Child {
  const games = new Map<string, number>();
  for (const name of names) if (name) games.set(name, (games.get(name) ?? 0) + 1);
  if (games.size === 0) return undefined;
  const { name: own } = ownName.read();
  const known = [...games].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const options = [...new Set(own ? [own, ...known] : known)].map((name) => [name, name] as const);
  return choice<string | null>(
    t("In imported games you are | label of a list of names"),
    [
      ...(own === null ? [[null, t("Not chosen")] as const] : []),
      ...options,
      ["", t("None of them | players")],
    ],
    own,
    remember,
  );
}
