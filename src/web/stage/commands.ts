// What a player does besides moving the piece, such as Undo and Hint. Each has a key, and most have a button.
// A key that the player has bound to the game is left to the game.

import { t } from "../../language/t.ts";
import { actionOf, type Bindings } from "../input/bindings.ts";
import { keyCap } from "../input/key-labels.ts";
import { type Child, h, isTyping } from "../widgets/dom.ts";
import { button, iconButton } from "../widgets/widgets.ts";

interface CommandLook {
  code: string;
  label: string;
  /** In place of the label, in the list of keys. */
  help?: string;
  /** Only a command with one has a button in the top bar. */
  icon?: string;
}

const COMMANDS = {
  undo: { code: "KeyU", label: t("Undo"), icon: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3" },
  redo: { code: "KeyY", label: t("Redo"), icon: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3" },
  hint: { code: "KeyH", label: t("Hint"), icon: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z" },
  paint: {
    code: "KeyP",
    label: t("Paint | verb: draw on the board"),
    icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  },
  gravity: { code: "KeyG", label: t("Gravity") },
  tools: {
    code: "KeyQ",
    label: t("Tools"),
    help: t("Queue"),
    icon: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  },
  previousPage: { code: "PageUp", label: t("Previous page") },
  nextPage: { code: "PageDown", label: t("Next page") },
};

type Command = keyof typeof COMMANDS;
/** What each of a screen's commands does. */
export type CommandActions = Partial<Record<Command, () => void>>;

const LOOKS = Object.entries(COMMANDS) as [Command, CommandLook][];
const REPEATING: readonly Command[] = ["undo", "redo", "previousPage", "nextPage"];

/** Ctrl+Z goes by the letter on the key, as in any editor, and by position only on a layout without one. */
function editingCommand({ key, code, shiftKey }: KeyboardEvent): Command | undefined {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : undefined;
}

function commandOf(event: KeyboardEvent, keys: Bindings): Command | undefined {
  if (event.defaultPrevented || event.altKey || isTyping(event.target)) return undefined;
  if (event.ctrlKey || event.metaKey) return editingCommand(event);
  if (actionOf(keys, event.code) >= 0) return undefined;
  const command = LOOKS.find(([, { code }]) => code === event.code)?.[0];
  return command && (!event.repeat || REPEATING.includes(command)) ? command : undefined;
}

/** The buttons and keys of the commands that a screen has. */
export class StageCommands {
  /** For the top bar. */
  readonly buttons: Partial<Record<Command, HTMLButtonElement>> = {};

  constructor(private readonly actions: CommandActions) {
    for (const [command, { label, icon }] of LOOKS) {
      const action = actions[command];
      if (action && icon) this.buttons[command] = iconButton(label, icon, action);
    }
  }

  /** A pad has no other way to these. */
  pauseButtons(): Child[] {
    const { undo, hint } = this.actions;
    return [undo && button(COMMANDS.undo.label, undo), hint && button(COMMANDS.hint.label, hint)];
  }

  /** Items for a list of keys. */
  keyHelp(keys: Bindings): HTMLElement[] {
    return LOOKS.filter(([command, { code }]) => this.actions[command] && actionOf(keys, code) < 0).map(
      ([, { code, label, help = label }]) => h("li", {}, keyCap(code), help),
    );
  }

  keyDown(event: KeyboardEvent, keys: Bindings): void {
    const command = commandOf(event, keys);
    const action = command && this.actions[command];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
