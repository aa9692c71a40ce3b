// Cuts a fumen out of whatever it was pasted in: a link, a chat message, a row of a table.

export const MAX_PASTE_CHARACTERS = 262_144;
/** Room for about 10,000 pages. Decoding slows with the square of the length. */
export const MAX_FUMEN_CHARACTERS = 32_768;

const PREFIX = /[vmd](\d{3})@/i;
const VERSIONS = ["115", "110"];
const LINK = /^\s*<?(?:https?:\/\/\S|(?:[a-z\d-]+\.)+[a-z]{2,}\/)/i;
/** An escaped ASCII character, perhaps escaped again by a redirect. */
const ESCAPE = /%(?:25){0,2}([0-7][\da-f])/gi;
/** `+` and `/` are data, and `?` is a line break. */
const DATA_AND_SPACES = /^[A-Za-z\d+/?\s]*/;
/** Prose has no words as long as the lines of a wrapped fumen. */
const LONGEST_WORD = 20;

function unescapeLink(text: string): string {
  return text.replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function holdsFumen(text: string): boolean {
  return PREFIX.test(unescapeLink(text));
}

export function isLink(text: string): boolean {
  return LINK.test(text);
}

export function checkPasteLength(text: string): void {
  if (text.length > MAX_PASTE_CHARACTERS) {
    throw new RangeError(
      `the text is too long: ${text.length} characters, of ${MAX_PASTE_CHARACTERS} at most`,
    );
  }
}

/** The words up to the first that looks like prose rather than more of the fumen. */
function beforeProse(words: string[]): string {
  const end = words.findIndex(
    (word, index) =>
      index > 0 && word.length <= LONGEST_WORD && !`${words[index - 1].slice(-1)}${word[0]}`.includes("?"),
  );
  return words.slice(0, end < 0 ? undefined : end).join("");
}

/** No fumen ends in a slash, so one there belongs to the link or parts two fumens. */
function withoutPunctuation(reading: string): string {
  const data = reading.replace(/\?/g, "");
  let end = data.length;
  while (data[end - 1] === "/" || data[end - 1] === "+") end--;
  return data.slice(0, end);
}

/**
 * The ways to read the first fumen in a paste, likeliest first. There is more than one because a space
 * may be a `+` that a link lost, a wrapped line, or the end.
 */
export function readingsOf(paste: string): string[] {
  checkPasteLength(paste);
  const [, version, after] = unescapeLink(paste).split(PREFIX, 3);
  if (version === undefined) {
    throw new RangeError(
      isLink(paste)
        ? "this link holds no fumen. A short link cannot be opened offline: open it in a browser and copy the full address"
        : 'this is not a fumen: a fumen starts with "v115@"',
    );
  }
  if (!VERSIONS.includes(version)) {
    throw new RangeError(
      `fumen version ${version} is not supported, only ${VERSIONS.join(" and ")}: open it in a fumen editor and export it again`,
    );
  }
  const run = (after.match(DATA_AND_SPACES) as RegExpMatchArray)[0];
  const words = run.trim().split(/\s+/);
  const lines = run.split(/[\r\n]+/).map((line) => line.trimEnd().replace(/ /g, "+"));
  const readings = [lines.join(""), words.join(""), beforeProse(words)].map(withoutPunctuation);
  if (readings[2].length > MAX_FUMEN_CHARACTERS) {
    throw new RangeError(
      `the fumen is too long: ${readings[2].length} characters, of ${MAX_FUMEN_CHARACTERS} at most`,
    );
  }
  return [...new Set(readings)]
    .filter((data) => data.length <= MAX_FUMEN_CHARACTERS)
    .map((data) => `v${version}@${data}`);
}
