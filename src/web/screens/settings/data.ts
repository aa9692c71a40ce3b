import { BACKED_UP } from "../../backup/backup.ts";
import { CHOICES, type ImportReport, importBackup, saveBackup } from "../../backup/backup-file.ts";
import { keepingAdvice } from "../../store/keeping-advice.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { askToKeepData } from "../../store/persistence.ts";
import type { Stored } from "../../store/stored.ts";
import { dataName } from "../../store/words.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { fileButton, rows, saveFile } from "../../widgets/form.ts";
import { counted, messageOf } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { actions, button, muted, problemLine } from "../../widgets/widgets.ts";

/** The way out for data that cannot be read: it is handed to the player before it is dropped. */
function rescueButton<Value>(stored: Stored<Value>, onDropped: () => void): Child {
  const { format, unreadable } = stored;
  if (unreadable === undefined) return undefined;
  return button(`Download the unreadable ${dataName(format.name)} and start afresh`, () => {
    saveFile(`bitfall-unreadable-${format.name}.txt`, unreadable, "text/plain");
    stored.dropUnreadable();
    onDropped();
    notify(`Your ${dataName(format.name)} are being saved again.`);
  });
}

const STOPS = {
  "cut off": "The file is cut off, so the rest of it is missing.",
  failed:
    "The rest was not imported: storage is full or blocked, or the file cannot be read. You can try again.",
};

function importReport({ replays, games, unreadable, stopped }: ImportReport): Child[] {
  const added = `${counted(replays, "new replay")} and ${counted(games, "unfinished game")}`;
  const skipped = `${counted(unreadable, "item")} could not be read: damaged, or from a newer Bitfall.`;
  return [
    h("p", {}, `Imported: records and progress have joined yours, with ${added}.`),
    unreadable > 0 && problemLine(skipped),
    stopped && problemLine(STOPS[stopped]),
  ];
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
    verb: string,
    work: (onProgress: (replays: number) => void) => Promise<Child[]>,
  ): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    setChildren(report, `${verb}…`);
    const outcome = await work((replays) =>
      setChildren(report, `${verb}… ${counted(replays, "replay")}`),
    ).catch((error) => [problemLine(`${messageOf(error)} Nothing was changed.`)]);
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
      h("p", {}, "The file's settings differ from yours."),
      actions(
        button("Use the file's", () => answer(replacements, "The file's settings are in use.")),
        button("Keep mine", () => answer([], "Your settings are unchanged.")),
      ),
    );
    return question;
  }

  function importFile(file: File): void {
    run("Importing", async (onProgress) => {
      const imported = await importBackup(file, settings.stored, onProgress);
      showStored();
      askToKeepData();
      const { replacements } = imported;
      return [...importReport(imported), replacements.length > 0 && settingsQuestion(replacements)];
    });
  }

  function exportFile(): void {
    run("Exporting", async (onProgress) => [h("p", {}, await saveBackup(settings.current, onProgress))]);
  }

  const stores: Stored<unknown>[] = [settings.stored, ...BACKED_UP, ...CHOICES.map(({ store }) => store)];
  for (const store of stores) store.read();
  return [
    muted(
      "Settings, records, progress, replays and unfinished games stay on this device. A backup holds them all, but not your keys to rooms. Importing one deletes nothing.",
    ),
    actions(
      button("Export", exportFile),
      fileButton("Import", importFile),
      ...stores.map((store) => rescueButton(store, showStored)),
    ),
    report,
    keepingAdvice(),
  ];
}
