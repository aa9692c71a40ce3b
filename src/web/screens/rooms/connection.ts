// A page's connection to a room. It goes on while the member looks at a match's replay or review, so that they
// are only away, and keep their place and any role of host.

import * as v from "valibot";
import { RoomClient } from "../../../rooms/client/client.ts";
import { newKey } from "../../../rooms/codes.ts";
import { CLIENT_TICK } from "../../../rooms/limits.ts";
import type { RoomSetup } from "../../../rooms/protocol.ts";
import type { Shell } from "../../shell/shell.ts";
import {
  type KeptSeat,
  readTabSeat,
  remembered,
  rememberSeat,
  seatsAt,
  writeTabSeat,
} from "../../store/rooms.ts";
import { listen, stopAll } from "../../widgets/dom.ts";
import { dial } from "../../workers/dial.ts";
import { RoomBots } from "./bots.ts";

const DETOURS = /^#\/(replays|review)\/./;

const ANSWER_MS = 6000;

const serverInfo = v.object({ version: v.string(), shared: v.array(v.pipe(v.string(), v.url())) });

/** What a server says of itself, or nothing if it has no rooms or does not answer. */
export async function askServer(server: string): Promise<v.InferOutput<typeof serverInfo> | undefined> {
  const request = new AbortController();
  setTimeout(() => request.abort(), ANSWER_MS);
  try {
    return v.parse(serverInfo, await (await fetch(`${server}rooms`, { signal: request.signal })).json());
  } catch {
    return undefined;
  }
}

/** What the entrance hands to the room that it opens. It is not in the address, so a link can only ever join. */
interface Opening {
  url: string;
  key: string;
  setup: RoomSetup;
}

let prepared: Opening | undefined;
let onDetour: RoomConnection | undefined;

export function prepareOpening(opening: Opening): void {
  prepared = opening;
}

export class RoomConnection {
  client: RoomClient;
  readonly bots: RoomBots;
  private key: string;
  /** The keys that other tabs have had here, oldest first. The first whose member is away becomes this tab's. */
  private borrowable: string[] = [];
  private seated: boolean;
  private stored: KeptSeat | undefined = undefined;
  /** Missing during a detour. */
  private render: (() => void) | undefined = undefined;
  private readonly route: string = location.hash;
  private readonly stop: () => void;

  private constructor(
    private readonly shell: Shell,
    private readonly url: string,
    private readonly opening: Opening | undefined,
  ) {
    const tab = readTabSeat();
    if (!tab && !opening) this.borrowable = seatsAt(url).map(({ key }) => key);
    this.key = tab?.key ?? opening?.key ?? this.borrowable[0] ?? newKey();
    this.seated = tab?.seated ?? false;
    this.client = this.connect();
    this.bots = new RoomBots(url);
    const timer = setInterval(() => this.tick(), CLIENT_TICK);
    this.stop = stopAll(
      () => clearInterval(timer),
      listen(document, "visibilitychange", () => this.lookAgain()),
      listen(window, "hashchange", () => {
        if (!this.render && !DETOURS.test(location.hash) && location.hash !== this.route) this.end();
      }),
    );
  }

  /** The connection to which the member is returning from a detour, or else a new one. */
  static at(shell: Shell, url: string): RoomConnection {
    const opening = prepared?.url === url ? prepared : undefined;
    prepared = undefined;
    const tab = readTabSeat();
    if (onDetour?.url === url && !onDetour.client.ending && (!tab || tab.key === onDetour.key)) {
      writeTabSeat({ ...tab, key: onDetour.key, seated: true });
      return onDetour;
    }
    onDetour?.end();
    return new RoomConnection(shell, url, opening);
  }

  /** `render` is called on every tick and change. */
  show(render: () => void): void {
    onDetour = undefined;
    this.render = render;
    this.lookAgain();
    this.tick();
  }

  /** Call when the room's screen goes. Returns whether that is for a detour. */
  hide(): boolean {
    this.render = undefined;
    const isDetour = DETOURS.test(location.hash);
    if (isDetour) {
      onDetour = this;
      this.lookAgain();
    } else {
      this.end();
    }
    return isDetour;
  }

  tryAgain(): void {
    this.key = this.borrowable[0] ?? this.key;
    this.client.dispose();
    this.client = this.connect();
    this.tick();
  }

  joinAsAnother(): void {
    this.key = newKey();
    this.borrowable = [];
    this.tryAgain();
  }

  private end(): void {
    if (onDetour === this) onDetour = undefined;
    this.stop();
    this.bots.dismiss();
    this.client.dispose();
  }

  private connect(): RoomClient {
    const { key, url, seated } = this;
    const { charter, facts } = seatsAt(url).find((seat) => seat.key === key) ?? {};
    const ifAway = this.borrowable.includes(key);
    // A greeting whose answer is lost to a reload can then be repeated.
    if (!ifAway && !seated) writeTabSeat({ key });
    const client = new RoomClient({
      key,
      ifAway,
      charter,
      facts,
      nameCodes: true,
      returning: seated,
      engine: this.shell.engine,
      name: remembered.read().name,
      open: seated ? undefined : this.opening?.setup,
      now: () => performance.now(),
      dial: (listener) => dial(url, listener),
      onChange: () => this.changed(),
    });
    client.setHidden(document.hidden);
    return client;
  }

  private lookAgain(): void {
    const hidden = document.hidden || !this.render;
    this.client.setHidden(hidden);
    // A sleeping phone may have used up its tries with no network.
    if (!hidden && this.client.ending?.reason === "lost") this.client.retry();
  }

  private tick(): void {
    const next = this.borrowable[this.borrowable.indexOf(this.key) + 1];
    if (this.client.ending?.reason === "here" && next) {
      this.key = next;
      this.client = this.connect();
    }
    this.client.tick();
    this.changed();
  }

  private changed(): void {
    const { url, key, stored, client } = this;
    const { room, charter, facts, ending } = client;
    if (ending?.reason === "here" && this.borrowable.indexOf(key) < this.borrowable.length - 1) return;
    if (room && !this.seated && this.render) {
      writeTabSeat({ key, seated: true });
      this.seated = true;
      this.borrowable = [];
    }
    if (room && (charter !== stored?.charter || facts !== stored?.facts)) {
      this.stored = { url, key, charter, facts };
      rememberSeat(this.stored);
    }
    this.render?.();
  }
}
