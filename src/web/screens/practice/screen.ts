// Practice: `#/practice`, or `#/practice/<fumen>` to open one.

import { Practice } from "../../../study/practice/practice.ts";
import { takeHandover } from "../../shell/practice-handover.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { playerOptions } from "../../store/settings.ts";
import { planChosen } from "./hint.ts";
import { PracticeView } from "./practice-view.ts";
import { resumeAndSave } from "./saving.ts";

export async function mount(shell: Shell, path: string[]): Promise<Unmount> {
  const { handover, isNew } = takeHandover();
  const plan = handover?.solution && (await planChosen(shell.engine, handover.snapshot, handover.solution));
  const practice = new Practice(shell.engine, playerOptions(shell.settings.current));
  const linked = path.join("/");
  // Otherwise a reload would open the link again, over what has been played since.
  if (linked) history.replaceState(null, "", "#/practice");
  const saving = await resumeAndSave(practice);

  const view = new PracticeView(shell, practice, plan);
  practice.onChange = () => {
    view.refresh();
    saving.changed();
  };
  if (handover && isNew) practice.startFrom(handover.snapshot);
  else if (linked) view.loadOrSayWhy(linked);

  return () => {
    saving.stop();
    view.dispose();
    practice.dispose();
  };
}
