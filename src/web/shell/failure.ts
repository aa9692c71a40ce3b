import { h, listen, setChildren } from "../widgets/dom.ts";
import { messageOf } from "../widgets/format.ts";
import { actions, button, page, problemLine } from "../widgets/widgets.ts";

/** An address that names nothing, so that trying again cannot help. */
export class BadAddress extends Error {}

/** What `parse` makes of a part of the address. Whatever it throws becomes a `BadAddress`. */
export function readLink<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw new BadAddress(`This link cannot be read: ${messageOf(error)}.`);
  }
}

/** Gives plain words to each failure to fetch a part of the page, whoever goes on to show it. */
export function explainFailedLoads(): void {
  listen<Event & { payload: Error }>(window, "vite:preloadError", ({ payload }) => {
    payload.message = "A part of Bitfall could not be downloaded";
  });
  // The loader asks for each stylesheet only once, so a later visit to its screen would have no style.
  const askAgain = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet")
      listen(window, "hashchange", () => target.replaceWith(target.cloneNode()), { once: true });
  };
  listen(document.head, "error", askAgain, { capture: true });
}

/** Retrying reloads the page, because a browser remembers that a module failed to load. */
export function showFailure(root: HTMLElement, error: unknown): void {
  const mayRetry = !(error instanceof BadAddress);
  const onward = mayRetry
    ? button("Retry", () => location.reload(), true)
    : button("Menu", () => location.assign("#/"), true);
  setChildren(
    root,
    page(
      "Could not open this",
      problemLine(messageOf(error)),
      mayRetry &&
        !navigator.onLine &&
        h("p", {}, "You are offline, and this part has not been saved on this device yet."),
      actions(onward),
    ),
  );
  onward.focus();
}
