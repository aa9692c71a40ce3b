// How another screen opens a moment of a game in practice.

let waiting: Uint8Array | undefined;

/** `snapshot` is of any modern game. */
export function openInPractice(snapshot: Uint8Array): void {
  waiting = snapshot;
  location.hash = "#/practice";
}

export function takeHandover(): Uint8Array | undefined {
  const snapshot = waiting;
  waiting = undefined;
  return snapshot;
}
