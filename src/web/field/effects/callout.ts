import { t } from "../../../language/t.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { type Feat, isNotable, Worth } from "./feat.ts";

const CLEARS = [
  "",
  t("Single | a clear of one line"),
  t("Double | a clear of two lines"),
  t("Triple | a clear of three lines"),
  t("Quad | a clear of four lines"),
];
/** Words stay this long, and longer by a step for each step of worth. */
const SHOWN_MS = 900;
const STEP_MS = 150;

/** As in "T-spin Double". A plain placement has no name. */
export function clearName({ piece, spin }: Pick<Feat, "piece" | "spin">, lines: number): string {
  const clear = CLEARS[lines];
  if (spin === "none") return clear;
  const name =
    spin === "mini"
      ? t("Mini {piece}-spin {clear} | as in Mini T-spin Single; clear may be empty", { piece, clear })
      : t("{piece}-spin {clear} | as in T-spin Double; clear may be empty", { piece, clear });
  return name.trim();
}

/** Its `--length` lets the style keep its longest word inside the well. */
function banner(text: string, colour: string): HTMLElement {
  const element = h("b", {}, text);
  element.style.setProperty("--edge", `var(--${colour})`);
  element.style.setProperty("--length", String(Math.max(...text.split(" ").map(({ length }) => length))));
  return element;
}

function wordsFor(feat: Feat): HTMLElement[] {
  const { piece, lines, combo, backToBack, perfect, releasedSurge } = feat;
  const name = clearName(feat, lines);
  const words = perfect
    ? [h("span", {}, name, " "), banner(t("Perfect clear"), "accent")]
    : [banner(name, piece)];
  if (backToBack) words.unshift(h("mark", {}, t("Back-to-back"), " "));
  if (combo > 1) words.push(h("span", {}, " ", t("Combo"), " ", h("em", {}, `×${combo - 1}`)));
  if (releasedSurge) words.push(h("mark", {}, " ", t("Surge | attack charged by back-to-backs")));
  return words;
}

/** Names what has just happened, in words as large as it is worth. */
export class Callout {
  readonly element: HTMLElement = h("div", { className: "callout", role: "status" });
  private until = 0;

  /** `level` is one that has just been reached. Tells whether there was anything to say. */
  show(feat: Feat | undefined, level: number | undefined, now: number): boolean {
    const named = feat && isNotable(feat) ? feat : undefined;
    if (!named && !level) return false;
    const worth = named?.worth ?? Worth.Good;
    const levelWords =
      level !== undefined && h(named ? "span" : "b", {}, " ", t("Level {level, number}", { level }));
    setChildren(this.element, ...(named ? wordsFor(named) : []), levelWords);
    this.element.style.setProperty("--worth", String(worth));
    this.until = now + SHOWN_MS + STEP_MS * worth;
    return true;
  }

  /** Tells whether it is still showing. */
  update(now: number): boolean {
    if (this.until !== 0 && now >= this.until) this.hide();
    return this.until !== 0;
  }

  hide(): void {
    if (this.until === 0) return;
    this.until = 0;
    this.element.textContent = "";
  }
}
