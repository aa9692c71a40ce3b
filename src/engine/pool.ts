import { Failure } from "../../assembly/spec/abi.ts";
import type { Core, LoadedCore } from "./core.ts";

export interface Slot {
  core: Core;
  handle: number;
}

/**
 * Finds room for games, opening another instance when those it has are full. It forgets a full instance
 * until a slot there is freed, so games that are dropped without `dispose` are still collected.
 */
export class SlotPool {
  private readonly withRoom: Core[];

  constructor(private readonly loaded: LoadedCore) {
    this.withRoom = [loaded.first];
  }

  /** `create` makes a game in an instance, and returns the raw export's result. */
  claim(create: (core: Core) => number): Slot {
    for (;;) {
      const core = this.withRoom[this.withRoom.length - 1] ?? this.open();
      const handle = create(core);
      if (handle > 0) return { core, handle };
      if (handle !== Failure.NoSlot) throw new Error(`the core refused to start a game: failure ${handle}`);
      this.withRoom.pop();
    }
  }

  /** Call after freeing a slot in `core`. */
  freed(core: Core): void {
    if (!this.withRoom.includes(core)) this.withRoom.push(core);
  }

  private open(): Core {
    const core = this.loaded.openAnother();
    // The twin has one memory, which every engine shares, so another may yet make room in it.
    this.withRoom.push(core ?? this.loaded.first);
    if (!core)
      throw new RangeError("this backend has no room for another game; dispose of those that have ended");
    return core;
  }
}
