// Every message that a player can see is written in English where it is shown, as a call of `t` or `rich`.
// docs/languages.md has the syntax. A build compiles each message and leaves this file out: only the source runs it.

import type { GetICUArgs } from "@schummar/icu-type-parser";
import compile from "icu-minify/compile";
import type { CompiledMessage, FormatValues } from "icu-minify/format";
import { translate, translateRich } from "./translate.ts";

/** A plain `{name}` takes no number, since that would not be written as the language writes it. */
type Values<Message extends string> = GetICUArgs<
  Message,
  { ICUArgument: string; ICUNumberArgument: number; ICUDateArgument: Date }
>;

type Tags<Message extends string> = Message extends `${string}</${infer Tag}>${infer Rest}`
  ? Tag | Tags<Rest>
  : never;

const NO_ID = -1;
const compiled = new Map<string, CompiledMessage>();

/** What follows " | " is a note for translators. It also tells apart two messages with the same English. */
export function compileMessage(message: string): CompiledMessage {
  if (!compiled.has(message)) compiled.set(message, compile(message.split(" | ")[0]));
  return compiled.get(message) as CompiledMessage;
}

/** A message in the player's language. It must be a literal, as in `t("Best {time}", { time })`. */
export function t<Message extends string>(
  message: Message,
  ...[values]: keyof Values<Message> extends never ? [] : [Values<Message>]
): string {
  return translate(NO_ID, compileMessage(message), values as FormatValues<never>);
}

/** A message with elements in it, as in `rich("Press <key>{name}</key>", { name, key: (text) => h("kbd", {}, ...text) })`. */
export function rich<Part, Message extends string>(
  message: Message,
  values: Values<Message> & Record<Tags<Message>, (inside: string[]) => Part>,
): (string | Part)[] {
  return translateRich(NO_ID, compileMessage(message), values as FormatValues<Part>);
}
