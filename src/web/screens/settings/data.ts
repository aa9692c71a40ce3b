import { t } from "../../../language/t.ts";
import { BACKED_UP } from "../../backup/backup.ts";
import { CHOICES, type ImportReport, importBackup, saveBackup } from "../../backup/backup-file.ts";
import { keepingAdvice } from "../../store/keeping-advice.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { askToKeepData } from "../../store/persistence.ts";
import type { Stored } from "../../store/stored.ts";
import { dataName } from "../../store/words.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { explain, technicalDetail } from "../../widgets/explanation.ts";
import { fileButton, rows, saveFile } from "../../widgets/form.ts";
import { formatCount } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { actions, button, muted, problemLine } from "../../widgets/widgets.ts";

/** The way out for data that cannot be read: it is handed to the player before it is dropped. */
function rescueButton<Value>(stored: Stored<Value>, onDropped: () => void): Child {
  const { format, unreadable } = stored;
  if (unreadable === undefined) return undefined;
  return button(
    t("Download what cannot be read, and start afresh: {name}", { name: dataName(format.name) }),
    () => {
      saveFile(`bitfall-unreadable-${format.name}.txt`, unreadable, "text/plain");
      stored.dropUnreadable();
      onDropped();
      notify(t("Saving works again."));
    },
  );
}

const STOPS = {
  truncated: t("The file is cut off, so the rest of it is missing."),
  failed: t(
    "The rest was not imported: storage is full or blocked, or the file cannot be read. You can try again.",
  ),
};

function importReport({ replays, games, unreadable, stopped }: ImportReport): Child[] {
  return [
    h(
      "p",
      {},
      t(
        "Imported: your records and progress, {replays, plural, one {# new replay} other {# new replays}} and {games, plural, one {# unfinished game} other {# unfinished games}}.",
        { replays, games },
      ),
    ),
    unreadable > 0 &&
      problemLine(
        t(
          "{count, plural, one {# item} other {# items}} could not be read: damaged, or from a newer Bitfall.",
          { count: unreadable },
        ),
      ),
    stopped && problemLine(STOPS[stopped]),
  ];
}

function refusal(error: unknown): Child[] {
  const [sentence, cause] = explain(error, t("The file cannot be read."));
  return [problemLine(`${sentence} ${t("Nothing was changed.")}`), technicalDetail(cause)];
}

/** It outlives the controls, which are made again whenever the settings change. */
const report = h("div", { className: "rows backup-report", role: "status" });
let isBusy = false;

export function dataControls(settings: LiveSettings, onChanged: () => void): Child[] {
  if (!report.isConnected && !isBusy) setChildren(report);

  function showStored(): void {
    settings.reread();
    if (report.isConnected) onChanged();
  }

  /** Runs one export or import at a time, and shows how it went, even if the player has left the screen. */
  async function run(
    doing: string,
    work: (onProgress: (replays: number) => void) => Promise<Child[]>,
  ): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    setChildren(report, doing);
    const outcome = await work((replays) => setChildren(report, `${doing} ${formatCount(replays)}`)).catch(
      refusal,
    );
    isBusy = false;
    setChildren(report, ...outcome);
    if (report.isConnected) report.scrollIntoView({ block: "nearest" });
    else notify(Array.from(report.querySelectorAll(":scope > p"), (line) => line.textContent).join(" "));
  }

  function settingsQuestion(replacements: readonly (() => void)[]): HTMLElement {
    function answer(chosen: readonly (() => void)[], text: string): void {
      for (const replace of chosen) replace();
      question.replaceWith(h("p", {}, text));
      showStored();
    }
    const question = rows(
      h("p", {}, t("The file's settings differ from yours.")),
      actions(
        button(t("Use the file's"), () => answer(replacements, t("The file's settings are in use."))),
        button(t("Keep mine"), () => answer([], t("Your settings are unchanged."))),
      ),
    );
    return question;
  }

  function importFile(file: File): void {
    run(t("Importing…"), async (onProgress) => {
      const imported = await importBackup(file, settings.stored, onProgress);
      showStored();
      askToKeepData();
      const { replacements } = imported;
      return [...importReport(imported), replacements.length > 0 && settingsQuestion(replacements)];
    });
  }

  function exportFile(): void {
    run(t("Exporting…"), async (onProgress) => [h("p", {}, await saveBackup(settings.current, onProgress))]);
  }

  const stores: Stored<unknown>[] = [settings.stored, ...BACKED_UP, ...CHOICES.map(({ store }) => store)];
  for (const store of stores) store.read();
  return [
    muted(
      t(
        "Your settings, records, replays and games stay on this device. A backup is one file with all of them, except your keys to rooms. Importing one deletes nothing.",
      ),
    ),
    h(
      "div",
      { className: "backup-actions" },
      button(t("Export a backup"), exportFile, true),
      fileButton(t("Import a backup"), importFile),
      ...stores.map((store) => rescueButton(store, showStored)),
    ),
    report,
    keepingAdvice(),
  ];
}
