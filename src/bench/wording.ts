// Results in words, the same for the command, the page and the manual.

import { t } from "../language/t.ts";
import { formatNumber } from "../language/translate.ts";
import { BACKEND_TITLES, type Measurement, type WorkloadReport } from "./catalogue.ts";
import { median } from "./statistics.ts";

/** A smaller difference than this is a tie, however steady the samples. */
const LEAST_LEAD = 0.05;
/** With a greater spread, something else was using the processor. */
const MOST_SPREAD = 0.1;

/** Stands where TypeScript's figure would, in a workload that it cannot run. */
export const WASM_ONLY: string = t("WebAssembly only");

export const LEGEND: string[] = [
  t("A rate is the median of several rounds. Its spread (±) shows how much the rounds differed."),
  t("A ratio is the rate as a multiple of TypeScript's: 2× is twice as fast."),
  t(
    "A lead of under {lead, number, ::percent}, or less than the two spreads together, is a tie. A spread of over {spread, number, ::percent} is noisy.",
    { lead: LEAST_LEAD, spread: MOST_SPREAD },
  ),
];

/** Three figures and a prefix, such as "41.2 M". */
export function formatRate(opsPerSecond: number): string {
  const rounded = Number(opsPerSecond.toPrecision(3));
  const thousands = Math.min(Math.max(Math.floor(Math.log10(rounded) / 3), 0), 3);
  const figures = formatNumber(rounded / 1000 ** thousands, {
    minimumSignificantDigits: 3,
    maximumSignificantDigits: 3,
  });
  return `${figures} ${["", "k", "M", "G"][thousands]}`.trim();
}

export function formatSpread({ spread }: Measurement): string {
  return `±${formatNumber(spread, { style: "percent" })}`;
}

export function formatRatio({ ratio }: Pick<Measurement, "ratio">): string {
  if (ratio === null) return "–";
  const digits = ratio < 9.95 ? 1 : 0;
  return `${formatNumber(ratio, { minimumFractionDigits: digits, maximumFractionDigits: digits })}×`;
}

function isNoisy(results: Measurement[]): boolean {
  return results.some(({ spread }) => spread > MOST_SPREAD);
}

/** Names the fastest backend, and any that it does not lead by more than their spreads. Noise makes no tie. */
export function verdictOf({ agreed, results }: WorkloadReport): string {
  if (!agreed) return t("checksums differ");
  const best = results.reduce((fastest, result) =>
    result.opsPerSecond > fastest.opsPerSecond ? result : fastest,
  );
  const leadOver = ({ opsPerSecond }: Measurement): number => best.opsPerSecond / opsPerSecond - 1;
  const close = results.filter(
    (result) => leadOver(result) <= Math.max(LEAST_LEAD, result.spread + best.spread),
  );
  const [name, other] = close.map(({ backend }) => BACKEND_TITLES[backend]);
  if (!other) return t("{name} wins | of a build in the benchmark", { name });
  if (isNoisy(close) && close.some((result) => leadOver(result) > LEAST_LEAD)) return t("too noisy to tell");
  return close.length === results.length ? t("a tie") : t("{name} and {other} tie", { name, other });
}

/** The ratios of the build that a game would run on, which comes first, in the workloads that TypeScript ran too. */
export function wasmRatios(workloads: WorkloadReport[]): number[] {
  return workloads.flatMap(({ results: [{ backend, ratio }] }) =>
    backend === "ts" || ratio === null ? [] : ratio,
  );
}

/** The whole run in one sentence, if it compared anything. */
export function conclusionOf(workloads: WorkloadReport[]): string | undefined {
  const ratios = wasmRatios(workloads);
  if (ratios.length === 0) return undefined;
  const [usual, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
    formatRatio({ ratio }),
  );
  return t(
    "Here, WebAssembly is typically {usual} as fast as TypeScript: from {least} to {most}, by task. | each value is like 2.5×",
    { usual, least, most },
  );
}

export function noiseWarning(workloads: WorkloadReport[]): string | undefined {
  const noisy = workloads.filter(({ results }) => isNoisy(results)).length;
  if (noisy === 0) return undefined;
  return t(
    "Noisy timings: {noisy, number} of {all, number}. For surer figures, close other programs and do a full run.",
    { noisy, all: workloads.length },
  );
}

/** Says where the backends disagreed, if they did. */
export function disagreementIn(workloads: WorkloadReport[]): string | undefined {
  const names = workloads.filter(({ agreed }) => !agreed).map(({ name }) => name);
  return names.length > 0
    ? `the backends' checksums differ in ${names.join(", ")}, so those timings are void`
    : undefined;
}
