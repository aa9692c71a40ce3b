// A browser may delete a site's storage unless it has agreed to keep it. Safari does after a week with no visit.

let hasAsked = false;

/**
 * Call it when the player has just gained something to keep and is not playing, because Firefox puts the
 * question to them. It asks once a visit.
 */
export function askToKeepData(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
