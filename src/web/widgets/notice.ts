import { t } from "../../language/t.ts";
import { h } from "./dom.ts";
import { explain, technicalDetail } from "./explanation.ts";
import { ICONS, iconButton } from "./widgets.ts";

const SHOWN_MS = 8000;
const said = new Set<string>();
const showing = new Map<string, HTMLElement>();
let region: HTMLElement | undefined;

/** Shows a short message for a few seconds, without taking the focus. Saying it again starts its time afresh. */
export function notify(text: string, cause?: unknown): void {
  region ??= document.body.appendChild(h("div", { className: "notices", role: "status" }));
  const dismiss = (): void => {
    notice.remove();
    if (showing.get(text) === notice) showing.delete(text);
  };
  const notice = h(
    "div",
    { className: "notice" },
    h("p", {}, text, technicalDetail(cause)),
    iconButton(t("Dismiss"), ICONS.close, dismiss),
  );
  showing.get(text)?.remove();
  showing.set(text, notice);
  region.append(notice);
  setTimeout(dismiss, SHOWN_MS);
}

export function notifyFailure(error: unknown): void {
  const [problem, cause] = explain(error);
  notify(t("{problem} Reload the page to try again. | problem is a whole sentence", { problem }), cause);
}

/** For a fault that would otherwise be reported over and over. */
export function notifyOnce(text: string, cause?: unknown): void {
  if (!said.has(text)) notify(text, cause);
  said.add(text);
}
