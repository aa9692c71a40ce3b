import { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import { h, setChildren } from "../widgets/dom.ts";
import { explain, technicalDetail } from "../widgets/explanation.ts";
import { actions, button, page, problemLine } from "../widgets/widgets.ts";

/** An address that names nothing, so that trying again cannot help. */
export class BadAddress extends PlayerError {}

/** What `parse` makes of a part of the address. Whatever it throws becomes a `BadAddress`. */
export function readLink<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw new BadAddress(...explain(error, t("This link cannot be read.")));
  }
}

/** Retrying reloads the page, because a browser remembers that a module failed to load. */
export function showFailure(root: HTMLElement, error: unknown): void {
  const mayRetry = !(error instanceof BadAddress);
  const [sentence, cause] = explain(error);
  const onward = mayRetry
    ? button(t("Retry"), () => location.reload(), true)
    : button(t("Menu"), () => location.assign("#/"), true);
  setChildren(
    root,
    page(
      t("Could not open this"),
      problemLine(sentence),
      mayRetry && !navigator.onLine && h("p", {}, t("You are offline, and this part is not saved yet.")),
      technicalDetail(cause),
      actions(onward),
    ),
  );
  onward.focus();
}
