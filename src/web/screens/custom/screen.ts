// `#/custom` is the form, and `#/custom/edit/<choices>` the same filled in. `#/custom/<choices>` plays the game.

import { t } from "../../../language/t.ts";
import { type CustomGame, customMode, KINDS, parseCustom, standardMode } from "../../../play/custom.ts";
import { modeTitle } from "../../../play/words.ts";
import { readLink } from "../../shell/failure.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { playSolo } from "../../solo/solo.ts";
import { customRoute, EDIT, editRoute } from "../../widgets/routes.ts";
import { linkButton, muted } from "../../widgets/widgets.ts";
import { customForm, NO_RECORD } from "./form.ts";

function customAt(path: string[]): CustomGame {
  return path.length > 0 ? readLink(() => parseCustom(path.join("/"))) : { kind: KINDS[0], level: 1 };
}

function play(shell: Shell, custom: CustomGame): Promise<Unmount> {
  const { seed } = custom;
  return playSolo(shell, {
    mode: customMode(custom),
    title: modeTitle("custom"),
    route: customRoute(custom),
    ...(seed !== undefined && { options: { seed } }),
    unranked: NO_RECORD,
    onEnd: ({ recording }) => ({
      ...(recording.result.status !== "lost" && { heading: t("Custom game complete") }),
      lines: [muted(t("Seed {seed}", { seed: String(recording.options.seed) }))],
      // Any other game has "Same pieces" in this place.
      buttons: [
        seed !== undefined && linkButton(t("Change | button: choose another custom game"), editRoute(custom)),
      ],
    }),
  });
}

export async function mount(shell: Shell, path: string[]): Promise<Unmount | undefined> {
  const parts = path.filter(Boolean);
  if (parts.length === 0 || parts[0].toLowerCase() === EDIT)
    return void shell.root.append(customForm(customAt(parts.slice(1))));
  const custom = customAt(parts);
  const standard = standardMode(custom);
  return standard ? void location.replace(`#/play/${standard.id}`) : play(shell, custom);
}
