// The effects that move, on a device that keeps up. Each is a few layers, made once and used again.

import { VISIBLE_HEIGHT } from "#spec/rules.ts";
import type { Cell } from "../../../engine/types.ts";
import { h, icon } from "../../widgets/dom.ts";
import type { FieldCanvas } from "../field-canvas.ts";
import { type Feat, isNotable, Worth } from "./feat.ts";

/** No layer starts again sooner, so nothing flashes three times in a second, even in a fast replay. */
const REST_MS = 340;
const EASE_OUT = "cubic-bezier(.2,.7,.4,1)";

/** An element that moves and fades. The compositor does both, so it costs the game's frames no painting. */
class Layer {
  private animation: Animation | undefined = undefined;
  private restsUntil = 0;

  constructor(readonly element: HTMLElement) {}

  /** Goes from one transform to another, and from `opacity` to the element's own, which is mostly 0. */
  play(now: number, ms: number, from: string, to: string, opacity = 1, colour?: string): void {
    if (now < this.restsUntil) return;
    this.stop();
    this.restsUntil = now + REST_MS;
    if (colour) this.element.style.color = `var(--${colour})`;
    // Most of the movement comes at once, and most of the fading after it.
    const frames = [{ transform: from, opacity }, { opacity, offset: 0.7 }, { transform: to }];
    this.animation = this.element.animate(frames, { duration: ms, easing: EASE_OUT });
  }

  stop(): void {
    this.animation?.cancel();
    this.restsUntil = 0;
  }
}

/** The outline of our tile, with its two cut corners. */
function chip(x: number, y: number, size: number): string {
  const cut = size / 4;
  const side = size - cut;
  return `M${x + cut} ${y}h${side}v${side}l${-cut} ${cut}h${-side}v${-side}z`;
}

/** Chips that fan out to the right, in a square of 24. A bigger clear throws more of these sprays. */
const SPRAYS = [
  chip(4, 13, 3) + chip(11, 8, 4) + chip(17, 14, 2.5),
  chip(3, 5, 2.5) + chip(10, 18, 3) + chip(16, 1, 3.5) + chip(21, 9, 2),
  chip(1, 19, 2) + chip(7, 0, 2) + chip(9, 11, 2.5) + chip(18, 19, 3) + chip(20, 5, 2.5),
];
const RING = chip(1, 1, 22);
/** Faint enough that a piece of the same colour stands out from it. */
const BEAM_OPACITY = 0.4;
/** A combo of this many clears lights the walls to the top. */
const FULL_COMBO = 8;
/** An attack of this many lines gets the biggest warning. */
const FULL_ATTACK = 8;

function layerOf(className: string, path?: string): Layer {
  return new Layer(h("div", { className }, path && icon(path)));
}

function middleOf(cells: readonly Cell[], axis: number): number {
  return cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / cells.length;
}

export class Motion {
  private readonly walls: Layer = layerOf("walls");
  private readonly beam: Layer = layerOf("beam");
  private readonly sweep: Layer = layerOf("sweep");
  private readonly threat: Layer = layerOf("threat");
  private readonly spinRing: Layer = layerOf("ring", RING);
  private readonly wave: Layer = layerOf("ring wave", RING);
  /** Left and right by turns. */
  private readonly sprays: Layer[] = SPRAYS.flatMap((path) => [
    layerOf("spray", path),
    layerOf("spray", path),
  ]);
  private readonly jolt: Layer;
  private readonly words: Layer;
  private readonly layers: Layer[] = [
    this.walls,
    this.beam,
    this.sweep,
    this.threat,
    this.spinRing,
    this.wave,
    ...this.sprays,
  ];
  readonly elements: HTMLElement[] = this.layers.map(({ element }) => element);

  constructor(
    private readonly canvas: FieldCanvas,
    callout: HTMLElement,
  ) {
    this.jolt = new Layer(canvas.element);
    this.words = new Layer(callout);
    this.layers.push(this.jolt, this.words);
  }

  playFeat(feat: Feat, now: number): void {
    const { worth, lines, rows, piece, spin, combo, backToBack, perfect } = feat;
    if (spin !== "none") this.playSpin(feat, now);
    if (lines === 0 || !isNotable(feat)) return;
    const colour = backToBack || perfect ? "accent" : piece;
    const ms = 400 + 110 * worth;
    const row = (rows[0] + rows[lines - 1] + 1) / 2;
    this.throwChips(feat, row, ms, now);
    if (worth >= Worth.Fair) {
      const at = this.at(5, row);
      this.beam.play(now, ms, `${at} scaleY(${lines})`, `${at} scaleY(0)`, BEAM_OPACITY, colour);
    }
    if (worth >= Worth.Great) {
      this.walls.play(now, ms + 200, "scaleY(.3)", "none", 0.8, colour);
      this.jolt.play(now, 260, this.at(0, -worth / 16), "none");
    } else if (combo > 1) {
      this.walls.play(
        now,
        ms + 200,
        "scaleY(.1)",
        `scaleY(${Math.min(1, combo / FULL_COMBO)})`,
        0.8,
        "accent",
      );
    }
    if (worth >= Worth.Superb) {
      const at = this.at(5, perfect ? VISIBLE_HEIGHT / 2 : row);
      this.wave.play(now, ms + 200, `${at} scale(.1)`, `${at} rotate(90deg)`, 0.9, colour);
    }
  }

  /** A line of light climbs the well. */
  playLevel(now: number): void {
    this.sweep.play(now, 1100, "none", this.at(0, VISIBLE_HEIGHT - 3));
  }

  /** Red light strikes the meter, as high as the lines that wait, and as far into the well as the attack is big. */
  playAttack(added: number, waiting: number, now: number): void {
    const height = Math.min(1, waiting / VISIBLE_HEIGHT);
    const reach = 0.4 + 0.6 * Math.min(1, added / FULL_ATTACK);
    this.threat.play(now, 800, `scale(${reach},${height})`, `scale(${reach / 2},${height})`);
  }

  /** The garbage shoves the field up, over a red beam. */
  playRise(lines: number, now: number): void {
    const at = this.at(5, lines / 2);
    this.beam.play(now, 600, `${at} scaleY(0)`, `${at} scaleY(${lines + 1})`, BEAM_OPACITY, "danger");
    this.jolt.play(now, 260, this.at(0, Math.min(lines, FULL_ATTACK) / 24), "none");
  }

  playWords(worth: Worth, now: number): void {
    this.words.play(now, 300, `scale(${1.1 + worth / 12})`, "none");
  }

  stop(): void {
    for (const layer of this.layers) layer.stop();
  }

  private playSpin({ cells, piece, spin, lines }: Feat, now: number): void {
    const at = this.at(middleOf(cells, 0), middleOf(cells, 1));
    const size = (spin === "mini" ? 0.55 : 0.75) + lines / 10;
    this.spinRing.play(now, 700, `${at} scale(.3)`, `${at} scale(${size}) rotate(225deg)`, 1, piece);
  }

  /** Chips fly out through both walls. */
  private throwChips({ worth, piece }: Feat, row: number, ms: number, now: number): void {
    const count = 2 * (worth >= Worth.Great ? 3 : worth >= Worth.Fair ? 2 : 1);
    for (let index = 0; index < count; index++) {
      const side = index & 1 ? 1 : -1;
      const pair = index >> 1;
      const size = 0.6 + 0.11 * worth + 0.1 * pair;
      const from = `${this.at(5 + 5 * side, row)} scale(${0.2 * side},.2)`;
      const to = `${this.at(5 + (4.6 + 2 * size) * side, row + 0.6 + (pair * worth) / 2)} scale(${size * side},${size})`;
      this.sprays[index].play(now, ms + 100 * pair, from, to, 1, pair === 2 ? "accent" : piece);
    }
  }

  /** Moves a layer from the well's lower left corner, by so many cells to the right and up. */
  private at(x: number, y: number): string {
    return `translate(${x * this.canvas.cellSize}px,${-y * this.canvas.cellSize}px)`;
  }
}

/** A longer gap is a pause, or a field that had nothing to draw. */
const LONGEST_GAP_MS = 120;
/** At 60 frames a second, a frame is late beyond this. A display that is alsides slower is not late. */
const LATE_MS = 24;
const LATE_RATIO = 1.5;
/** A late frame counts for half after this long. */
const HALF_LIFE_MS = 8000;
const MOST_LATE = 1.5;

/** Watches whether the device keeps up, so that effects can give side to the game where it does not. */
export class LateFrames {
  private frameAt = 0;
  private gap = 0;
  private recent = 0;

  /** Call it in each frame. */
  note(now: number): void {
    const gap = now - this.frameAt;
    this.frameAt = now;
    if (gap <= 0 || gap > LONGEST_GAP_MS) return;
    this.recent *= 0.5 ** (gap / HALF_LIFE_MS);
    if (gap > LATE_MS && gap > LATE_RATIO * this.gap) this.recent++;
    this.gap = gap;
  }

  get areMany(): boolean {
    return this.recent > MOST_LATE;
  }
}
