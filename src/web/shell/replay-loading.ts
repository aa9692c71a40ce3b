// Reads and checks a replay before it is shown. A long one gets a progress bar and a way out meanwhile.

import { type JobOptions, runJob } from "../../engine/job.ts";
import { t } from "../../language/t.ts";
import { decodeJob } from "../../replay/codec/file.ts";
import type { OpenedReplay } from "../../replay/replay.ts";
import { PlayedReplay } from "../../replay/verify.ts";
import { h, listen } from "../widgets/dom.ts";
import { actions, linkButton, page } from "../widgets/widgets.ts";
import type { Shell } from "./shell.ts";

/** A shorter wait passes with nothing shown, so that the screen does not flash. */
const QUIET_MS = 200;

let inHand: { route: string; opened: OpenedReplay } | undefined;

/** If `route` is the next to be loaded, it need not fetch and unpack what was packed a moment ago. */
export function handOver(route: string, opened: OpenedReplay): void {
  inHand = { route, opened };
}

/** Gives nothing if the player has left meanwhile. Rejects with a `ReplayError` if the bytes cannot be played. */
export async function loadReplay(
  { root, engine }: Shell,
  read: () => Promise<Uint8Array>,
  cancelRoute: string,
): Promise<{ bytes: Uint8Array; played: PlayedReplay } | undefined> {
  // The router can unmount only a screen that has finished mounting.
  const left = new AbortController();
  const stopWatching = listen(window, "hashchange", () => left.abort());
  const label = h("p", { role: "status" });
  const bar = h("progress", { "aria-label": t("Progress") });
  const cancel = linkButton(t("Cancel"), cancelRoute);
  const waiting = page(
    t("Opening the replay"),
    h("div", { className: "group" }, label, bar, actions(cancel)),
  );
  const timer = setTimeout(() => {
    root.append(waiting);
    cancel.focus();
  }, QUIET_MS);

  function step(text: string): JobOptions {
    label.textContent = text;
    bar.value = 0;
    return { signal: left.signal, onProgress: (value) => Object.assign(bar, { value }) };
  }

  const given = inHand?.route === location.hash ? inHand.opened : undefined;
  inHand = undefined;
  try {
    const bytes = given?.bytes ?? (await read());
    const replay = given?.replay ?? (await runJob(decodeJob(bytes), step(t("Reading it… | a replay"))));
    return { bytes, played: await PlayedReplay.of(engine, replay, step(t("Checking it… | a replay"))) };
  } catch (error) {
    if (!left.signal.aborted) throw error;
  } finally {
    stopWatching();
    clearTimeout(timer);
    waiting.remove();
  }
}
