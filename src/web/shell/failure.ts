import { h, setChildren } from "./dom.ts";
import { messageOf } from "./format.ts";
import { actions, button, page } from "./widgets.ts";

/** Retrying reloads the page, because a browser remembers that a module failed to load. */
export function showFailure(root: HTMLElement, error: unknown): void {
  const retry = button("Retry", () => location.reload(), true);
  setChildren(
    root,
    page(
      "Could not open this",
      h("p", { className: "problem", role: "alert" }, messageOf(error)),
      !navigator.onLine &&
        h("p", {}, "You are offline, and this part has not been saved on this device yet."),
      actions(retry),
    ),
  );
  retry.focus();
}
