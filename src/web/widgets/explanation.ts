// What a player reads of an error: a sentence in their language, and apart from it, what would help a programmer.

import type { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import { h } from "./dom.ts";
import { messageOf } from "./format.ts";

/** `unexpected` is the sentence for an error that has none for players. */
export function explain(
  error: unknown,
  unexpected: string = t("Something went wrong."),
): [sentence: string, cause: unknown] {
  const known = error as PlayerError | undefined;
  return known?.isForPlayers ? [known.message, known.cause] : [unexpected, error];
}

export function technicalDetail(cause: unknown): HTMLElement | false {
  return !!cause && h("code", { className: "detail", lang: "en", translate: false }, messageOf(cause));
}
