// Defines <bitfall-game>.

import type { Lock, View } from "../../engine/types.ts";
import { learnKeyLabels } from "../input/key-layout.ts";
import field from "../style/field.css?raw";
import stage from "../style/stage.css?raw";
import touch from "../style/touch.css?raw";
import { ATTRIBUTES } from "./attributes.ts";
import own from "./element.css?raw";
import { attachFrame, define } from "./host.ts";
import { type MountedGame, mountGame } from "./mounted.ts";

interface GameMethods {
  /** Deals a new game, which waits for Play. */
  restart(): void;
  /** The game as it stands, or `null` before `bitfall-ready` and after an error. */
  view(): View | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "bitfall-game": HTMLElement & GameMethods;
  }
  interface HTMLElementEventMap {
    "bitfall-ready": CustomEvent<View>;
    "bitfall-lock": CustomEvent<Lock>;
    "bitfall-clear": CustomEvent<Lock>;
    "bitfall-solved": CustomEvent<View>;
    "bitfall-end": CustomEvent<View>;
    "bitfall-error": CustomEvent<Error>;
  }
}

define(
  "bitfall-game",
  () =>
    class extends HTMLElement implements GameMethods {
      static readonly observedAttributes = ATTRIBUTES;
      private readonly frame: HTMLElement = attachFrame(this, field, stage, touch, own);
      private mounted: MountedGame | undefined = undefined;

      constructor() {
        super();
        learnKeyLabels(this.frame);
      }

      restart(): void {
        this.mounted?.game?.reset();
      }

      view(): View | null {
        return this.mounted?.game?.current.view() ?? null;
      }

      connectedCallback(): void {
        this.mounted ??= mountGame(this, this.frame);
      }

      disconnectedCallback(): void {
        this.mounted?.remove();
        this.mounted = undefined;
      }

      attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
        if (!this.mounted || before === after) return;
        this.disconnectedCallback();
        this.connectedCallback();
      }
    },
);
