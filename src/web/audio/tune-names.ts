import { t } from "../../language/t.ts";

export const TUNE_NAMES = {
  "fur-elise": t("Für Elise | by Beethoven"),
  canon: t("Canon in D | by Pachelbel"),
};
