// Every screen but `#/` and `#/play`. Each loads when it is first opened.

// Here, so that it comes before the styles of every screen that builds on it.
import "../style/forms.css";
import { t } from "../../language/t.ts";
import { BadAddress } from "../shell/failure.ts";
import { skipLostResults } from "../shell/lost-results.ts";
import { acceptDrops } from "../shell/replay-drops.ts";
import type { Screen } from "../shell/shell.ts";
import { groupOf } from "../widgets/detour.ts";

const SCREENS = import.meta.glob<Screen>(["./*/screen.ts", "!./home/*", "!./play/*"]);

/** The piece whose colour each group of the menu has, or a screen that is in none. */
const HUES: Record<string, string> = {
  modes: "I",
  learn: "S",
  progress: "T",
  review: "T",
  battle: "Z",
  rooms: "Z",
  settings: "J",
};

// Here, so that the menu takes files too, with no code for it in the first download.
acceptDrops();
skipLostResults();

function withHue(name: string, screen: Screen): Screen {
  return {
    mount(shell, path) {
      const hue = HUES[name === "menu" ? path[0] : (groupOf(name) ?? name)];
      if (hue) shell.root.style.setProperty("--hue", `var(--${hue})`);
      return screen.mount(shell, path);
    },
  };
}

export async function loadScreen(name: string): Promise<Screen> {
  const load = SCREENS[`./${name}/screen.ts`];
  if (load) return withHue(name, await load());
  if (!SCREENS[`./${name}s/screen.ts`])
    throw new BadAddress(t("There is no screen called “{name}”.", { name }));
  // People write `#/room/CODE` for `#/rooms/CODE`.
  return { mount: (_shell, path) => void location.replace(["#", `${name}s`, ...path].join("/")) };
}
