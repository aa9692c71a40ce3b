// The server stores nothing. Each member keeps the room's charter, which is its set-up and roles as signed text,
// and hands it back after a restart.

import * as v from "valibot";
import { CHARTER_RATE, RateLimiter } from "../limits.ts";
import { roomSetup } from "../protocol.ts";
import { Signer, signedText } from "../signer.ts";

/** Browsers store this: it may gain optional fields, and must lose none. */
const charterSchema = v.object({
  /** How many times the room has been opened, and how many charters it has had since. */
  edition: v.tuple([v.number(), v.number()]),
  setup: roomSetup,
  locked: v.boolean(),
  /** Each one's mark, id and role. One who was removed has a name too, by which a host can let them back. */
  people: v.array(v.tuple([v.string(), v.number(), v.picklist(["plays", "watches", "removed"]), v.string()])),
  creator: v.optional(v.number()),
  hosts: v.array(v.number()),
});

type Charter = v.InferOutput<typeof charterSchema>;
export type CharterTerms = Omit<Charter, "edition">;

/** Nothing, unless it is a charter of the room `code`. */
export function readCharter(signed: string, code: string): Charter | undefined {
  const text = signedText(signed, code);
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), charterSchema), text);
  return read.success ? read.output : undefined;
}

/** Holds a room's newest charter, and signs the next once the room's creator has been here. */
export class CharterSigner {
  signed: string | undefined = undefined;
  private edition: Charter["edition"] = [0, 0];
  /** Whether `signed` was made here, and not brought by a member. */
  private signedHere = false;
  private terms = "";
  private signer: Signer | undefined = undefined;
  private readonly signings: RateLimiter = new RateLimiter(CHARTER_RATE);

  constructor(private readonly code: string) {}

  /** Whether the room's code comes from this key. */
  isCreators(key: string): boolean {
    if (!this.signer) {
      const signer = new Signer(key);
      if (signer.code === this.code) this.signer = signer;
    }
    return key === this.signer?.key;
  }

  /** A member's charter, if it is newer than the room's. It then takes that one's place. */
  accept(signed: string): Charter | undefined {
    const charter = signed === this.signed ? undefined : readCharter(signed, this.code);
    if (!charter) return undefined;
    const [opening, count] = charter.edition;
    if ((opening - this.edition[0] || count - this.edition[1]) <= 0) return undefined;
    this.signed = signed;
    this.edition = charter.edition;
    this.signedHere = false;
    return charter;
  }

  /** Notes what an accepted charter came to, so that only a change makes another. */
  settle(terms: CharterTerms): void {
    this.terms = JSON.stringify(terms);
  }

  /** Signs the terms if they have changed. Returns false if that has to wait, which it never does with no `now`. */
  update(terms: CharterTerms, now?: number): boolean {
    const text = JSON.stringify(terms);
    if (!this.signer || text === this.terms) return true;
    if (now !== undefined && !this.signings.take(now)) return false;
    const [opening, count] = this.edition;
    this.edition = this.signedHere ? [opening, count + 1] : [opening + 1, 0];
    this.signedHere = true;
    this.terms = text;
    this.signed = this.signer.sign(JSON.stringify({ edition: this.edition, ...terms }));
    return true;
  }
}
