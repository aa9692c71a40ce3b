// The queues that fail, in groups that start alike, the largest first.

import { t } from "../../../language/t.ts";
import { h } from "../../widgets/dom.ts";
import { queuePicture } from "./queue-picture.ts";

/** More queues than this are split into groups. */
const MOST_LISTED = 12;

/** The queues are in alphabetical order, so the first and the last differ soonest. */
function sharedStart(queues: readonly string[]): string {
  const [first, last] = [queues[0], queues[queues.length - 1]];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, length);
}

/** By the first piece in which they differ. */
export function groupsOf(queues: readonly string[]): string[][] {
  const at = sharedStart(queues).length;
  const groups: string[][] = [];
  for (let first = 0, end = 1; first < queues.length; end++) {
    if (queues[end]?.[at] === queues[first][at] && end < queues.length) continue;
    groups.push(queues.slice(first, end));
    first = end;
  }
  return groups.sort((one, other) => other.length - one.length);
}

/** A group is drawn when it is opened, so that a million queues cost no more than a few. */
function groupView(queues: string[], most: number): HTMLElement {
  const summary = h(
    "summary",
    {},
    queuePicture(`${sharedStart(queues)}?`),
    h("progress", { value: queues.length, max: most, "aria-hidden": "true" }),
    h(
      "span",
      { className: "muted" },
      t("{count, plural, one {# queue} other {# queues}}", { count: queues.length }),
    ),
  );
  const group = h("details", {}, summary);
  group.addEventListener("toggle", () => group.append(failingView(queues, most)), { once: true });
  return group;
}

/** `most` is the number of queues that fills a bar. */
export function failingView(queues: readonly string[], most?: number): HTMLElement {
  if (queues.length <= MOST_LISTED)
    return h(
      "ul",
      { className: "solver-queues" },
      ...queues.map((queue) => h("li", {}, queuePicture(queue))),
    );
  const groups = groupsOf(queues);
  const items = groups.map((group) =>
    h("li", {}, group.length > 1 ? groupView(group, most ?? groups[0].length) : queuePicture(group[0])),
  );
  return h("ul", { className: "solver-groups" }, ...items);
}
