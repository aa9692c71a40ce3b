// Buttons that save boards as a picture, in the player's theme. The encoders load at the first press.

import { t } from "../../language/t.ts";
import type { PicturePage } from "../../picture/drawing.ts";
import {
  MAX_PAGES,
  PICTURE_DEFAULTS,
  PICTURE_FORMATS,
  type PictureFormat,
  PictureTooLarge,
  readColours,
} from "../../picture/sheet.ts";
import { h } from "../widgets/dom.ts";
import { explain } from "../widgets/explanation.ts";
import { saveFile } from "../widgets/form.ts";
import { actions, button } from "../widgets/widgets.ts";

function problemWith(error: unknown, pages: number): string {
  if (!(error instanceof PictureTooLarge)) return explain(error)[0];
  return pages > MAX_PAGES
    ? t("A picture holds {most, number} boards at most, and here there are {pages, number}.", {
        most: MAX_PAGES,
        pages,
      })
    : t("This picture would be too large. Save it as an SVG.");
}

/** `name` is the file's, without an ending. `pagesOf` is asked at each press. */
export function pictureButtons(
  name: string,
  pagesOf: () => readonly PicturePage[],
  formats: readonly PictureFormat[] = PICTURE_FORMATS,
): HTMLElement {
  const outcome = h("p", { className: "muted", role: "status" });
  const bar = h("progress", { hidden: true, "aria-label": t("Drawing the picture") });
  let isBusy = false;

  async function draw(pages: readonly PicturePage[], format: PictureFormat): Promise<string> {
    const style = getComputedStyle(bar);
    const colours = readColours((variable) => style.getPropertyValue(variable));
    const encoders = await import("../../picture/picture.ts").catch(() => undefined);
    if (!encoders) return t("The drawing could not start. Check your connection, and reload the page.");
    const gone = new AbortController();
    function onProgress(value: number): void {
      Object.assign(bar, { value, hidden: false });
      if (!bar.isConnected) gone.abort();
    }
    const settings = { ...PICTURE_DEFAULTS, format, colours };
    const { bytes, type, notes } = await encoders.makePicture(pages, settings, {
      signal: gone.signal,
      onProgress,
    });
    saveFile(`${name}.${format}`, bytes as BlobPart, type);
    return [t("Saved {file}.", { file: `${name}.${format}` }), ...notes].join(" ");
  }

  async function save(format: PictureFormat): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    outcome.textContent = "";
    let pages: readonly PicturePage[] = [];
    try {
      pages = pagesOf();
      outcome.textContent = await draw(pages, format);
    } catch (error) {
      outcome.textContent = problemWith(error, pages.length);
    }
    bar.hidden = true;
    isBusy = false;
  }

  const buttons = formats.map((format) => button(format.toUpperCase(), () => save(format)));
  return h(
    "div",
    { className: "rows", role: "group", "aria-label": t("Save as a picture") },
    actions(...buttons),
    bar,
    outcome,
  );
}
