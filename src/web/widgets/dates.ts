import { formatDate as formatParts } from "../../language/translate.ts";

/** `date` is in milliseconds since 1970. */
export function formatDate(date: number): string {
  return formatParts(date, { day: "numeric", month: "short", year: "numeric" });
}
