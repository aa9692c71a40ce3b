// Takes off the end of a link what apps and sentences put there.

const TRACKER = /[?&](?:fbclid|gclid|igshid|msclkid|mc_eid|utm_\w+)=[^&]*/gi;
/** A browser escapes the `>` and `"` of a sentence. */
const PUNCTUATION = /(?:[.,;:!?)\]>"']|%3E|%22)$/i;
/** Ends that only look like punctuation: a pattern's `*!` or `[SZ]`, and a board's last row. */
const OWN_END = /(?:\*!|(?:\[|%5B)[\w^%,]*(?:\]!?|%5D!)|board=(?:[\w.]{10}-)*[\w.]{10})$/i;
const MOST_MARKS = 8;
/** Only the end is looked at, so that the time stays in step with the length. */
const END_LENGTH = 500;

export function trimLink(link: string): string {
  const text = link.replace(TRACKER, "");
  let end = text.slice(-END_LENGTH);
  for (let left = MOST_MARKS; left > 0 && !OWN_END.test(end); left--) end = end.replace(PUNCTUATION, "");
  return text.slice(0, -END_LENGTH) + end;
}
