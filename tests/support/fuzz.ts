import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import fc from "fast-check";

/** Set FUZZ to 100 for a hundred times the calls, and SEED for others. */
export const FUZZ = Number(process.env.FUZZ ?? 1);
const HANG_MS = 60_000;
const EDGES = [
  -(2 ** 31),
  -65536,
  -2,
  -1,
  255,
  256,
  1023,
  1024,
  1025,
  65535,
  65536,
  2 ** 30,
  2 ** 31 - 2,
  2 ** 31 - 1,
];

/** Seeded choices, cheap enough for a million calls. */
export function dice(stream) {
  let state = (Math.imul(fc.readConfigureGlobal().seed, 0x9e3779b1) + Math.imul(stream, 0x85ebca6b)) | 1;
  const word = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state;
  };
  const below = (limit) => Math.floor(((word() >>> 0) / 2 ** 32) * limit);
  const pick = (items) => items[below(items.length)];
  /** Any i32, but mostly the small ones that get past a check, and those at the edge of one. */
  const number = () => {
    const kind = below(16);
    if (kind < 12) return below(kind < 6 ? 3 : kind < 10 ? 10 : 45);
    return kind < 14 ? pick(EDGES) : word() >> below(32);
  };
  return { below, pick, number };
}

/** Both builds of a module, kept in step: every write and call goes to both, and they must agree. */
export class BothBuilds {
  /** How many calls of each export were not refused. */
  accepted = {};

  constructor(name) {
    this.builds = [`${name}.wasm`, `${name}.scalar.wasm`].map((file) => {
      const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(`dist/wasm/${file}`)));
      return { file, exports, bytes: Buffer.from(exports.memory.buffer) };
    });
    this.exports = Object.entries(this.builds[0].exports).filter(([, raw]) => typeof raw === "function");
    for (const [name] of this.exports) this.accepted[name] = 0;
  }

  call(name, args) {
    this.last = `${name}(${args.join(", ")})`;
    const results = this.builds.map(({ exports }) => exports[name](...args));
    // A memory that grows empties the views of it.
    for (const build of this.builds) {
      if (build.bytes.length === 0) build.bytes = Buffer.from(build.exports.memory.buffer);
    }
    if (results[0] >= 0) this.accepted[name]++;
    return results;
  }

  /** Gives both builds the bot's network, at the address that this export returns. */
  withNetwork(name) {
    const network = readFileSync("dist/wasm/network.bin");
    for (const [build, address] of this.call(name, []).entries())
      this.builds[build].bytes.set(network, address);
    return this;
  }

  get neverAccepted() {
    return Object.keys(this.accepted).filter((name) => this.accepted[name] === 0);
  }

  /** A test's own timeout cannot interrupt a loop in WebAssembly, but a script's can. */
  guard(body) {
    try {
      runInNewContext("body()", { body }, { timeout: HANG_MS });
    } catch (cause) {
      throw new Error(`${this.last}: ${cause.message}`, { cause });
    }
  }
}

export function insist(condition, fault) {
  if (!condition) throw new Error(fault);
}
