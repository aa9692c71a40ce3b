// The chart in docs/performance.md: each WebAssembly build's speed over TypeScript's, a panel a runtime.

import { BACKEND_TITLES, type Report } from "../../src/bench/catalogue.ts";
import { formatRatio } from "../../src/bench/wording.ts";

const [LABELS, PANEL, GUTTER, ROW, BAR, TOP] = [150, 290, 50, 30, 11, 70];
const COLOURS = { simd: "#45d4e0", scalar: "#5f92ff", ts: "#ff9d4d" };

export function chart(reports: Report[]): string {
  const { workloads } = reports[0];
  const ratios = reports.flatMap((report) =>
    report.workloads.flatMap(({ results }) => results.map(({ ratio }) => ratio)),
  );
  const scale = PANEL / Math.max(...ratios);
  const [width, height] = [LABELS + reports.length * (PANEL + GUTTER), TOP + workloads.length * ROW + 14];
  const text = (x: number, y: number, words: string, more = ""): string =>
    `<text x="${x.toFixed(1)}" y="${y}"${more}>${words}</text>`;

  const key = Object.entries(COLOURS).map(([backend, colour], index) => {
    const x = LABELS + 100 * index;
    const title = BACKEND_TITLES[backend as keyof typeof COLOURS] + (backend === "ts" ? " = 1×" : "");
    return `<rect x="${x}" y="16" width="${backend === "ts" ? 2 : BAR}" height="${BAR}" fill="${colour}"/>${text(x + 17, 26, title)}`;
  });
  const names = workloads.map(({ name }, row) =>
    text(LABELS - 10, TOP + row * ROW + 16, name, ' text-anchor="end"'),
  );
  const panels = reports.flatMap((report, panel) => {
    const left = LABELS + panel * (PANEL + GUTTER);
    const bars = report.workloads.flatMap(({ results }, row) =>
      results
        .filter(({ backend }) => backend !== "ts")
        .map((result, index) => {
          const [y, length] = [TOP + row * ROW + index * (BAR + 1), result.ratio * scale];
          const bar = `<rect x="${left}" y="${y}" width="${length.toFixed(1)}" height="${BAR}" rx="2" fill="${COLOURS[result.backend]}"/>`;
          return (
            bar + text(left + Math.max(length, scale) + 5, y + 10, formatRatio(result), ' font-size="11"')
          );
        }),
    );
    const twin = `<path d="M${(left + scale).toFixed(1)} ${TOP - 6}V${height - 14}" stroke="${COLOURS.ts}" stroke-width="2"/>`;
    return [text(left, TOP - 14, report.platform.split(",")[0], ' font-weight="700"'), ...bars, twin];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="13" fill="#f0f1f8">`,
    "<title>Speed of the SIMD and scalar builds as a multiple of TypeScript's</title>",
    `<rect width="${width}" height="${height}" rx="10" fill="#14151f"/>`,
    ...key,
    ...names,
    ...panels,
    "</svg>\n",
  ].join("\n");
}
