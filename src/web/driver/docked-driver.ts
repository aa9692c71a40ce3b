// The driver of a screen for learning: one field with no countdown, commands, and a strip of its own under it.

import "../style/dock.css";
import type { Practice } from "../../study/practice/practice.ts";
import { FieldView } from "../field/field-view.ts";
import type { Shell } from "../shell/shell.ts";
import { type CommandActions, StageCommands } from "../stage/commands.ts";
import type { Session } from "../stage/stage.ts";
import { type Child, h, listen, setText, stopAll } from "../widgets/dom.ts";
import { Driver } from "./driver.ts";
import type { DriverOptions } from "./page-stage.ts";

const MAKES_CHORD = ["Tab", "Control", "Meta", "Alt"];

/**
 * Shift is a key of the game, and also the first key of Shift+Tab and of Shift+Ctrl+Z.
 * Takes back what Shift did, once the next key shows that it began a chord. Call this before the game
 * listens for keys, so that it hears Shift first. Returns the function that stops it.
 */
function forgiveChords(practice: Pick<Practice, "checkpoint">): () => void {
  let takeBack: (() => void) | undefined;
  const forget = (): void => {
    takeBack = undefined;
  };
  function beforeGame({ key, repeat }: KeyboardEvent): void {
    if (key === "Shift" && !repeat) takeBack = practice.checkpoint();
    else if (key !== "Shift" && !MAKES_CHORD.includes(key)) forget();
  }
  function afterGame({ key, shiftKey, defaultPrevented }: KeyboardEvent): void {
    if (!MAKES_CHORD.includes(key)) return;
    if (shiftKey && !defaultPrevented) takeBack?.();
    forget();
  }
  return stopAll(
    listen(window, "keydown", beforeGame, { capture: true }),
    listen(window, "keydown", afterGame),
    listen(window, "pointerdown", forget, { capture: true }),
  );
}

interface DockedOptions extends Omit<DriverOptions, "fields"> {
  commands?: CommandActions;
  /** The game, if its moves can be taken back. */
  practice?: Pick<Practice, "checkpoint">;
  /** Hears each key before the commands do, and tells whether it took it. */
  takesKey?(event: KeyboardEvent): boolean;
}

export class DockedDriver extends Driver {
  readonly field: FieldView;
  readonly commands: StageCommands;
  /** For the dock. See `say`. */
  readonly status: HTMLElement = h("p", { className: "status", role: "status" });

  constructor(shell: Shell, { practice, takesKey, ...options }: DockedOptions) {
    const field = new FieldView(undefined, "none");
    const commands = new StageCommands(options.commands ?? {});
    const stopForgiving = practice && forgiveChords(practice);
    super(shell, {
      ...options,
      fields: [field],
      needsEveryTurn: true,
      resumeMs: 0,
      tools: [...Object.values(commands.buttons), ...(options.tools ?? [])],
      pauseActions: () => [...commands.pauseButtons(), ...(options.pauseActions?.() ?? [])],
    });
    this.field = field;
    this.commands = commands;
    if (stopForgiving) this.onDispose(stopForgiving);
    this.onDispose(
      listen<KeyboardEvent>(window, "keydown", (event) => {
        if (!this.isStandingBy && !takesKey?.(event)) commands.keyDown(event, shell.settings.current.keys);
      }),
    );
  }

  /** Fills the strip under the field. */
  dock(...children: Child[]): void {
    this.element.classList.add("docked");
    this.element.append(h("div", { className: "dock" }, ...children));
  }

  /** Gives the keys to the game at once, and goes on from the present time. */
  carryOn(session: Session): void {
    this.start(session, 0, this.time);
  }

  /** Whether the player moves the piece by dragging. */
  get usesGestures(): boolean {
    return this.element.dataset.touch === "gestures";
  }

  /** A screen reader would read the same words again if they were written again. */
  say(text: string): void {
    setText(this.status, text);
  }
}
