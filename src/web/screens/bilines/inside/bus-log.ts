import { COMMAND_NAMES, type Command } from "../../../../bilines/lcd/commands.ts";
import type { BusProbe } from "../../../../bilines/lcd/sed1330.ts";

const LOGGED_COMMANDS = 9;
const LOGGED_DATA = 4;

function hex(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}

/** The last commands on the LCD's bus, each with the start of its data. Listening allocates nothing. */
export class BusLog implements BusProbe {
  /** How many commands there have been. */
  count = 0;
  private readonly commands = new Uint8Array(LOGGED_COMMANDS);
  private readonly lengths = new Uint16Array(LOGGED_COMMANDS);
  private readonly bytes = new Uint8Array(LOGGED_COMMANDS * LOGGED_DATA);

  command(byte: number): void {
    const slot = this.count++ % LOGGED_COMMANDS;
    this.commands[slot] = byte;
    this.lengths[slot] = 0;
  }

  data(byte: number): void {
    const slot = (this.count - 1) % LOGGED_COMMANDS;
    const index = this.lengths[slot]++;
    if (index < LOGGED_DATA) this.bytes[slot * LOGGED_DATA + index] = byte;
  }

  /** A command a line, oldest first. */
  text(): string {
    const lines: string[] = [];
    for (let index = Math.max(0, this.count - LOGGED_COMMANDS); index < this.count; index++) {
      const slot = index % LOGGED_COMMANDS;
      const command: Command = this.commands[slot];
      const length = this.lengths[slot];
      const first = slot * LOGGED_DATA;
      const data = Array.from(this.bytes.subarray(first, first + Math.min(length, LOGGED_DATA)), hex);
      if (length > LOGGED_DATA) data.push(`+${length - LOGGED_DATA}`);
      lines.push([hex(command), COMMAND_NAMES[command].padEnd(6), ...data].join(" "));
    }
    return lines.join("\n");
  }
}
