// What most people change: the language, the sound and the look.

import { Song } from "#spec/songs.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../../../language/languages.ts";
import { t } from "../../../language/t.ts";
import { Sound } from "../../audio/sound.ts";
import { TUNE_NAMES } from "../../audio/tune-names.ts";
import { chooseLanguage } from "../../shell/language-choice.ts";
import { languageChoice } from "../../shell/page-language.ts";
import type { Shell } from "../../shell/shell.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import type { Settings } from "../../store/settings.ts";
import { type Options, segments } from "../../widgets/choices.ts";
import { h, icon } from "../../widgets/dom.ts";
import { group } from "../../widgets/form.ts";
import { messageOf } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { settingChoice, settingSlider, settingToggle } from "./controls.ts";

export const GLOBE = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";

/** All are in view, each in its own words, for whoever cannot read the present one. */
export function languageControls(): HTMLElement {
  const title = t("Language");
  const options: Options<Language | undefined> = [
    [undefined, t("As the browser | use the browser's language")],
    ...LANGUAGES.map((lang) => [lang, h("span", { lang, translate: false }, LANGUAGE_NAMES[lang])] as const),
  ];
  const buttons = (): HTMLElement => segments(title, options, languageChoice(), choose);
  let shown = buttons();

  function choose(language: Language | undefined): void {
    chooseLanguage(language).catch((error) => {
      notify(messageOf(error));
      const refused = shown;
      shown = buttons();
      refused.replaceWith(shown);
      shown.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    });
  }

  return h("section", { className: "group languages" }, h("h2", {}, icon(GLOBE), title), shown);
}

export function soundControls({ settings, sound }: Shell): HTMLElement {
  const silence = Sound.absence();
  return group(
    t("Sound"),
    silence && h("p", { className: "problem" }, silence),
    settingToggle(settings, t("Mute"), "muted"),
    settingSlider(settings, t("Music"), "music"),
    settingSlider(settings, t("Effects | sounds"), "effects", () => sound.play(Song.Clear)),
    settingChoice(settings, t("Tune | a piece of music"), "song", TUNE_NAMES),
  );
}

/** The seven pieces' colours in a palette, over its name. */
function paletteSample(palette: Settings["palette"], name: string): HTMLElement {
  return h("span", {}, h("span", { className: "bitfall palette-sample", "data-palette": palette }), name);
}

export function displayControls(settings: LiveSettings): HTMLElement {
  return group(
    t("Display | how the game looks"),
    settingChoice(settings, t("Theme"), "theme", {
      system: t("Auto | theme: as the system"),
      light: t("Light | theme"),
      dark: t("Dark | theme"),
    }),
    settingChoice(settings, t("Colours"), "palette", {
      standard: paletteSample("standard", t("Standard | colours")),
      "red-green": paletteSample("red-green", t("Red-green safe | colours for colour blindness")),
      "blue-yellow": paletteSample("blue-yellow", t("Blue-yellow safe | colours for colour blindness")),
    }),
    settingToggle(settings, t("Patterns on pieces"), "patterns"),
    settingToggle(settings, t("High contrast"), "highContrast"),
    settingToggle(settings, t("Reduce motion"), "reducedMotion"),
    settingToggle(settings, t("Show frame time and latency"), "meter"),
  );
}
