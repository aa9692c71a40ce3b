import { describe, expect, it } from "vitest";
import {
  DEFAULT_SETTINGS,
  playerOptions,
  SETTINGS_FORMAT,
  soloOptions,
} from "../../src/web/store/settings.ts";
import { unwrap, wrap } from "../../src/web/store/stored.ts";
import { damagedBy } from "../support/storage.ts";

const open = (version, data) => unwrap(SETTINGS_FORMAT, () => ({ version, data }));
const handling = { das: 167, arr: 33, dcd: 0, softDrop: 20 };

describe("stored settings", () => {
  it.each([
    [{}, "standard"],
    [{ kicks: "srs", spins: "corner" }, "standard"],
    [
      { kicks: "srs+", spins: "corner" },
      { preset: "standard", kicks: "srs+" },
    ],
    [
      { kicks: "srs+", spins: "all" },
      { preset: "standard", kicks: "srs+", spins: "all" },
    ],
  ])("of version 1 turn %j into changes to the standard preset", (old, rules) => {
    expect(open(1, { das: 83, ...old })).toMatchObject({ das: 83, rules });
  });

  it("of version 1 keep their touch controls and need no welcome, unlike a new player's", () => {
    expect(open(1, {})).toEqual({ ...DEFAULT_SETTINGS, touch: "buttons", welcomed: true });
    expect(open(1, { touch: "gestures" }).touch).toBe("gestures");
    expect(DEFAULT_SETTINGS).toMatchObject({ touch: "simple", welcomed: false });
  });

  it("are written as version 2, and read back whole", () => {
    const settings = { ...DEFAULT_SETTINGS, fallFirst: true, rules: { preset: "league", previews: 3 } };
    const { version, data } = JSON.parse(JSON.stringify(wrap(SETTINGS_FORMAT, settings)));
    expect(version).toBe(2);
    expect(open(version, data)).toEqual(settings);
  });

  it.each([
    [1, { kicks: "ars" }, "kicks must be one of"],
    [1, null, "settings must be"],
    [1, [], "settings must be"],
    [2, { rules: "classic" }, "rules, if not an object, must be one of"],
    [2, { rules: { previews: 9 } }, "rules.previews must be"],
    [2, { buttonSize: 75 }, "buttonSize must be"],
    [2, { sensitivity: 0 }, "sensitivity must be"],
    [1, { music: 101 }, "music must be"],
    [2, { vibration: 1 }, "vibration must be"],
    [2, { fallFirst: "yes" }, "fallFirst must be"],
  ])("of version %i refuse %j by name", (version, data, cause) => {
    expect(() => open(version, data)).toThrow(damagedBy(cause));
  });
});

describe("a player's options", () => {
  it("name no preset and no fallFirst by default", () => {
    const plain = { handling, kicks: "srs", spins: "corner" };
    expect(playerOptions(DEFAULT_SETTINGS)).toStrictEqual(plain);
    expect(soloOptions(DEFAULT_SETTINGS)).toStrictEqual(plain);
  });

  it("carry the preset into battles, and only its kicks and spins into solo modes", () => {
    const rules = { preset: "league", spins: "both" };
    const settings = { ...DEFAULT_SETTINGS, fallFirst: true, rules };
    const solo = { handling: { ...handling, fallFirst: true }, kicks: "srs+", spins: "both" };
    expect(soloOptions(settings)).toStrictEqual(solo);
    expect(playerOptions(settings)).toStrictEqual({ ...solo, rules });
  });
});
