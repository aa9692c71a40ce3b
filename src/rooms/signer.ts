// A room's code comes from its creator's key. So a server that remembers nothing can still tell who the creator
// is, and whether a charter is the room's own. Plain HTTP has no `crypto.subtle`, hence the libraries.

import { getPublicKey, hashes, sign, verify } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base32, CODE_LENGTH } from "./codes.ts";

hashes.sha512 = sha512;

const SECRET_BYTES = 32;
const MARK_LENGTH = 16;
/** A public key and a signature, in hexadecimal, and then the text. */
const SIGNED = /^([\da-f]{64})([\da-f]{128})(.*)$/s;

function codeOf(publicKey: Uint8Array): string {
  return base32(sha512(publicKey).subarray(0, CODE_LENGTH));
}

/** Stands for a key where others may read it. */
export function markOf(key: string): string {
  return base32(sha512(utf8ToBytes(`mark ${key}`)).subarray(0, MARK_LENGTH));
}

export class Signer {
  /** The code of the room that this key creates. */
  readonly code: string;
  private readonly secret: Uint8Array;
  private readonly publicKey: Uint8Array;

  constructor(readonly key: string) {
    this.secret = sha512(utf8ToBytes(`signer ${key}`)).slice(0, SECRET_BYTES);
    this.publicKey = getPublicKey(this.secret);
    this.code = codeOf(this.publicKey);
  }

  sign(text: string): string {
    return bytesToHex(this.publicKey) + bytesToHex(sign(utf8ToBytes(text), this.secret)) + text;
  }
}

/** The text, if the signer of the room `code` signed it. */
export function signedText(signed: string, code: string): string | undefined {
  const match = signed.match(SIGNED);
  if (!match) return undefined;
  const [publicKey, signature, text] = [hexToBytes(match[1]), hexToBytes(match[2]), match[3]];
  return codeOf(publicKey) === code && verify(signature, utf8ToBytes(text), publicKey) ? text : undefined;
}
