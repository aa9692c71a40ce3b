// A replay as text for a link, and finding one again in whatever was pasted or saved.

import { ReplayError } from "./error.ts";
import { MAGIC, opensLikeReplay, statedLength } from "./file.ts";
import { checkFileSize } from "./limits.ts";

/** The longest link that chat, mail and browsers all carry whole. */
export const SAFE_LINK_LENGTH = 2000;

const TEXT_MAGIC = btoa(String.fromCharCode(...MAGIC));
/** What mail and editors put into a long line: breaks, marks of quoting or wrapping, soft hyphens and UTF-16's zeros. */
const WRAPPING = /[\s>=\0\u00ad\u200b]/g;

/** Base64url. It never ends in punctuation, which chat programs would leave out of the link. */
export function replayToText(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replace(/=/g, "")
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/[-_]$/, "$&A");
}

/** The bytes of the first replay in a link, or in any text around one. */
export function replayFromText(text: string): Uint8Array {
  checkFileSize(text.length);
  const joined = text.replace(WRAPPING, "");
  const [found] = joined.match(`${TEXT_MAGIC}[\\w-]*`) ?? [];
  if (!found && /#\/replays\/\w{0,3}$/.test(joined)) throw new ReplayError("emptyLink");
  if (!found) throw new ReplayError("noLink");
  // A lone last letter holds less than a byte.
  const letters = found.length % 4 === 1 ? found.slice(0, -1) : found;
  const binary = atob(letters.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  // Words that followed the link have run on to it.
  return bytes.subarray(0, statedLength(bytes) || bytes.length);
}

/** The bytes of a replay, from a file that holds either them or a link. */
export function replayFromFile(contents: Uint8Array): Uint8Array {
  return opensLikeReplay(contents) ? contents : replayFromText(new TextDecoder().decode(contents));
}

export function replayFrom(input: Uint8Array | string): Uint8Array {
  return typeof input === "string" ? replayFromText(input) : replayFromFile(input);
}
