// A host's bots. They play on this device, and leave the room when this page does.

import { botLevel, LADDER, type RungId } from "../../../bot/levels.ts";
import type { JobWorker } from "../../../engine/worker.ts";
import { t } from "../../../language/t.ts";
import { botTitle } from "../../../play/names.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import { describeRefusal } from "../../../rooms/refusals.ts";
import { botFace } from "../../versus/faces.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { choice } from "../../widgets/form.ts";
import { notify } from "../../widgets/notice.ts";
import { button } from "../../widgets/widgets.ts";
import { whyNoBot } from "../../workers/bot.ts";
import type { BotJobs } from "../../workers/bot.worker.ts";
import workerUrl from "../../workers/bot.worker.ts?worker&url";
import { pageWorker } from "../../workers/page-worker.ts";
import { hostedRoom } from "./host-controls.ts";
import { type RoomPart, setHidden } from "./parts.ts";

/** How long the bots have to say that they leave, before their worker ends. */
const GOODBYE_MS = 2000;
/** The second half of a double tap comes sooner than this, and adds no second bot. */
const REPEAT_MS = 500;

export class RoomBots {
  level: RungId = 2;
  private worker: JobWorker<BotJobs> | undefined = undefined;
  private addedAt: number = -Infinity;

  constructor(private readonly url: string) {}

  async add(): Promise<void> {
    if (performance.now() - this.addedAt < REPEAT_MS) return;
    this.addedAt = performance.now();
    if (!this.worker || this.worker.ending) this.worker = pageWorker(workerUrl);
    const { worker, url, level } = this;
    let hasArrived = false;
    const onProgress = (): void => {
      hasArrived = true;
    };
    try {
      const reason = await worker.run("joinRoom", { url, level }, { onProgress });
      if (!hasArrived && worker === this.worker)
        notify(t("The bot could not join. {reason}", { reason: describeRefusal(reason) }));
    } catch {
      if (worker === this.worker) notify(t("The bot could not play. Try adding it again."));
      // A module that failed to load is asked for again only by a new worker.
      if (!hasArrived) void worker.end();
    }
  }

  dismiss(): void {
    const { worker } = this;
    this.worker = undefined;
    worker?.run("leaveRooms", undefined).catch(() => {});
    setTimeout(() => worker?.end(), GOODBYE_MS);
  }
}

export function botControl(client: RoomClient, bots: RoomBots): RoomPart {
  const levels = LADDER.map((rung) => [rung.id, botTitle(rung)] as const);
  function add(): void {
    const obstacle = client.room?.locked ? t("Unlock the room to add a bot.") : whyNoBot();
    if (obstacle) notify(obstacle);
    else void bots.add();
  }
  const portrait = h("div");
  function pick(level: RungId): void {
    bots.level = level;
    setChildren(portrait, botFace(botLevel(level).name));
  }
  pick(bots.level);
  const element = h(
    "section",
    { className: "group room-bots" },
    portrait,
    choice(t("Bot"), levels, bots.level, pick),
    button(t("Add a bot"), add),
  );
  return { element, update: () => setHidden(element, !hostedRoom(client)) };
}
