// Shows the card of a best, and sends or saves it.

import { t } from "../../language/t.ts";
import { modeTitle } from "../../play/words.ts";
import { h } from "../widgets/dom.ts";
import { saveFile } from "../widgets/form.ts";
import { formatRanking } from "../widgets/format.ts";
import { closeButton } from "../widgets/link-controls.ts";
import { actions, button, panel } from "../widgets/widgets.ts";
import { type Best, BestCard } from "./best-card.ts";

/** It takes the place of `results`. The file is made before the buttons show, since a share sheet opens only straight after a press. */
export async function showBestCard(results: Element, best: Best, close: () => void): Promise<void> {
  const { mode, ranking } = best;
  const { canvas } = new BestCard(best);
  const text = t("My new best in Bitfall. {mode}: {result}", {
    mode: modeTitle(mode.id),
    result: formatRanking(mode.race, ranking),
  });
  const picture = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  // Not translated: it is shown only as a technical detail.
  if (!picture) throw new Error("The browser made no picture");
  if (!results.isConnected) return;
  const file = new File([picture], `bitfall-${mode.id}.png`, { type: picture.type });
  const note = h("p", { className: "muted", role: "status" });

  function save(): void {
    saveFile(file.name, file, file.type);
    note.textContent = t("Saved {file}.", { file: file.name });
  }

  /** Closing the sheet, or a second press while it is open, is no fault. */
  function send(): void {
    navigator
      .share({ files: [file], text: `${text}\n${new URL(`#/play/${mode.id}`, location.href)}` })
      .catch(({ name }: Error) => name === "AbortError" || name === "InvalidStateError" || save());
  }

  const canSend = navigator.canShare?.({ files: [file] }) ?? false;
  const shown = panel(
    t("New best"),
    h("div", { className: "best-card", role: "img", "aria-label": text }, canvas),
    actions(
      canSend && button(t("Send…"), send, true),
      button(t("Save picture"), save, !canSend),
      closeButton(close),
    ),
    note,
  );
  shown.classList.add("share-panel");
  results.replaceWith(shown);
  shown.querySelector("button")?.focus();
}
