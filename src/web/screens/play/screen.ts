// A solo mode: `#/play/<mode>`.

import { t } from "../../../language/t.ts";
import { findMode } from "../../../play/modes.ts";
import { BadAddress } from "../../shell/failure.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { playSolo } from "../../solo/solo.ts";

export function mount(shell: Shell, [id = ""]: string[]): Promise<Unmount> {
  const mode = findMode(id.toLowerCase());
  if (!mode) throw new BadAddress(t("There is no mode called “{name}”.", { name: id }));
  return playSolo(shell, { mode, route: `#/play/${mode.id}` });
}
