// A room's code, which is shared, and a seat's key, which is not. The client makes both: a proxy needs the
// code to route the very first connection, and a greeting whose answer was lost can simply be repeated.

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 10;
const KEY_LENGTH = 26;

export const CODE_PATTERN = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);
export const KEY_PATTERN = new RegExp(`^[${ALPHABET}]{${KEY_LENGTH}}$`);

/** One character for each byte, of which it keeps five bits. */
export function base32(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

function randomText(length: number): string {
  return base32(crypto.getRandomValues(new Uint8Array(length)));
}

export function newCode(): string {
  return randomText(CODE_LENGTH);
}

export function newKey(): string {
  return randomText(KEY_LENGTH);
}

/** In two halves, to be read out. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** Reads a code as people type it: in either case, with spaces or dashes, and with O for 0 or I and L for 1. */
export function parseCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return CODE_PATTERN.test(code) ? code : undefined;
}
