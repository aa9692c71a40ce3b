// A module as text in an HTML document, one character for each byte. Compressed, it is 1% larger than the module,
// where Base64 is 25% larger.

/** It turns the commonest bytes into characters that HTML leaves alone. Of the masks tried, it compresses best. */
const MASK = 95;
/** A parser changes NUL and CR, and `<` could end the element. Each goes up by 256, which a byte drops again. */
const UNSAFE = [0, 13, 60];

export function textOf(bytes: Uint8Array): string {
  const codes = Array.from(bytes, (byte) => byte ^ MASK);
  return codes.map((code) => String.fromCharCode(UNSAFE.includes(code) ? code + 256 : code)).join("");
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at) ^ MASK;
  return bytes;
}
