// Every screen but `#/` and `#/play`. Each loads when it is first opened.

// Here, so that it comes before the styles of every screen that builds on it.
import { t } from "../../language/t.ts";
import "../style/forms.css";
import { BadAddress } from "../shell/failure.ts";
import { skipLostResults } from "../shell/lost-results.ts";
import { acceptDrops } from "../shell/replay-drops.ts";
import type { Screen } from "../shell/shell.ts";

const SCREENS = import.meta.glob<Screen>(["./*/screen.ts", "!./home/*", "!./play/*"]);

// Here, so that the menu takes files too, with no code for it in the first download.
acceptDrops();
skipLostResults();

export async function loadScreen(name: string): Promise<Screen> {
  const load = SCREENS[`./${name}/screen.ts`];
  if (load) return load();
  if (!SCREENS[`./${name}s/screen.ts`])
    throw new BadAddress(t("There is no screen called “{name}”.", { name }));
  // People write `#/room/CODE` for `#/rooms/CODE`.
  return { mount: (_shell, path) => void location.replace(["#", `${name}s`, ...path].join("/")) };
}
