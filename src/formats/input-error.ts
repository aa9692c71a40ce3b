import { t } from "../language/t.ts";

/** A fault in what was typed or pasted. Its message is whole sentences for a player, in their language. */
export class InputError extends RangeError {
  readonly isForPlayers = true;
}

/** What to tell a player. Any other error's message is for programmers. */
export function inputFault(error: unknown): string {
  return error instanceof InputError ? error.message : t("That cannot be read. Copy all of it again.");
}
