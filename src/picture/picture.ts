// Pages as one picture, with a note of all that it cannot show.

import { type JobOptions, runJob } from "../engine/job.ts";
import { t } from "../language/t.ts";
import type { PicturePage } from "./drawing.ts";
import { gifJob, pngJob } from "./pixels.ts";
import { checkPageCount, layOut, type PictureSettings } from "./sheet.ts";
import { svgJob } from "./svg.ts";

export interface Picture {
  /** The file. */
  bytes: Uint8Array;
  /** Its media type, such as `"image/png"`. */
  type: string;
  /** In pixels. */
  width: number;
  height: number;
  /** Sentences for people, about what the picture leaves out. */
  notes: string[];
}

const FORMATS = {
  svg: { type: "image/svg+xml", job: svgJob },
  png: { type: "image/png", job: pngJob },
  gif: { type: "image/gif", job: gifJob },
};

/** The comment in the letters that the pixel font has, if it can be written in them. */
function inAscii(comment: string): string | undefined {
  const plain = comment
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\t/g, " ");
  return /^[ -~\r\n]*$/.test(plain) ? plain : undefined;
}

export async function makePicture(
  pages: readonly PicturePage[],
  settings: PictureSettings,
  options?: JobOptions,
): Promise<Picture> {
  checkPageCount(pages.length);
  const comments = pages.map(({ comment = "" }) => {
    const shown = settings.comments ? comment.trim() : "";
    return settings.format === "svg" ? shown : inAscii(shown);
  });
  const sheet = layOut(
    pages,
    comments.map((comment) => comment ?? ""),
    settings,
  );
  const unwritten = comments.filter((comment) => comment === undefined).length;
  const notes = [];
  if (unwritten > 0)
    notes.push(
      t(
        "The picture leaves out {unwritten, plural, one {# comment} other {# comments}} with letters or signs that only an SVG can show.",
        { unwritten },
      ),
    );
  if (pages.some(({ garbage }) => garbage)) notes.push(t("The picture leaves out the row below the floor."));
  const { type, job } = FORMATS[settings.format];
  const bytes = await runJob(job(sheet, settings), options);
  return { bytes, type, width: sheet.width, height: sheet.height, notes };
}
