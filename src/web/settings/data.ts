import { type Child, h } from "../shell/dom.ts";
import { fileButton, saveFile } from "../shell/form.ts";
import { messageOf } from "../shell/format.ts";
import { notify } from "../shell/notice.ts";
import { actions, button } from "../shell/widgets.ts";
import { formatBackup, MAX_BACKUP_BYTES, parseBackup } from "../store/backup.ts";
import type { LiveSettings } from "../store/live-settings.ts";
import { mergeRecords, records } from "../store/records.ts";
import type { Stored } from "../store/stored.ts";

/** The way out for data that cannot be read: it is handed to the player before it is dropped. */
function rescueButton({
  key,
  format,
  unreadable,
}: Pick<Stored<unknown>, "key" | "format" | "unreadable">): Child {
  if (unreadable === undefined) return undefined;
  return button(`Download the unreadable ${format.name} and start afresh`, () => {
    saveFile(`bitfall-unreadable-${format.name}.txt`, unreadable, "text/plain");
    localStorage.removeItem(key);
    notify("Reload the page to start saving again.");
  });
}

export function dataControls(settings: LiveSettings, onImported: () => void): Child[] {
  const problem = h("p", { className: "problem", role: "alert" });

  async function importFile(file: File): Promise<void> {
    try {
      if (file.size > MAX_BACKUP_BYTES) throw new Error("The file is over 1 MiB, which no backup is.");
      const backup = parseBackup(await file.text());
      mergeRecords(backup.records);
      settings.change(backup.settings);
      onImported();
      notify("Imported: the file's settings are in use, and its records have joined yours.");
    } catch (error) {
      problem.textContent = `${messageOf(error)} Nothing was changed.`;
    }
  }

  function exportFile(): void {
    saveFile(
      "bitfall-backup.json",
      formatBackup({ settings: settings.current, records: records.read() }),
      "application/json",
    );
  }

  records.read();
  return [
    h(
      "p",
      { className: "muted" },
      "Settings and records stay on this device. A file carries them to another.",
    ),
    actions(
      button("Export", exportFile),
      fileButton("Import", importFile),
      rescueButton(settings.stored),
      rescueButton(records),
    ),
    problem,
  ];
}
