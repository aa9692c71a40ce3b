import type { FieldView } from "../field/field-view.ts";
import type { KeySet } from "../input/bindings.ts";
import { ACTION_LABELS, PLAYER_NAMES } from "../input/bindings.ts";
import { guard } from "../input/guard.ts";
import { keyHelp } from "../input/key-labels.ts";
import type { Settings } from "../store/settings.ts";
import { type Child, h, listen, setChildren } from "../widgets/dom.ts";
import { ICONS, iconButton } from "../widgets/widgets.ts";

export interface StageLayout {
  title: string;
  /** The first is the one that touch controls. */
  fields: readonly FieldView[];
  /** The keys of each local player: one by default, and none to watch. */
  players?: readonly KeySet[];
  /** Shown at the start and at the end of the top bar. */
  lead?: Child;
  tools?: readonly Child[];
  /** False where the clock must run on, as in a room. */
  pausable?: boolean;
  onRetry?(): void;
}

/** The stage's elements: a top bar, the fields, help, the countdown and a panel over them. */
export class StageView {
  readonly element: HTMLElement;
  readonly arena: HTMLElement;
  private readonly count: HTMLElement = h("div", { className: "count", "aria-live": "assertive" });
  private readonly help: HTMLElement = h("div", { className: "help" });
  readonly cover: HTMLElement = h("div", { className: "cover", hidden: true });
  private shownCount = 0;
  private unguard: (() => void) | undefined = undefined;

  constructor(
    private readonly layout: StageLayout,
    settings: Settings,
    /** False for a stage set among other things: it has no heading, and never takes the focus unasked. */
    private readonly ownsPage: boolean,
    private readonly stage: { pause(): void; retry(): void; isGameKey(code: string): boolean },
  ) {
    const { pause, retry } = stage;
    const { title, fields, lead, tools = [], pausable, onRetry } = layout;
    const pauseButton = iconButton(ACTION_LABELS.pause, ICONS.pause, pause);
    // A second finger makes no click.
    pauseButton.onpointerup = ({ isPrimary }) => isPrimary || pause();
    const retryButton = onRetry && iconButton(ACTION_LABELS.retry, ICONS.restart, retry);
    for (const button of [retryButton, pauseButton]) button?.classList.add("clock-control");
    const bar = h(
      ownsPage ? "header" : "div",
      { className: "bar" },
      lead,
      h(ownsPage ? "h1" : "b", { className: "title" }, title),
      ...tools,
      retryButton,
      pausable !== false && pauseButton,
    );
    this.showHelp(settings);
    this.arena = h(
      "div",
      { className: "arena", tabIndex: -1 },
      ...fields.map((field) => field.element),
      this.count,
    );
    this.element = h(
      "div",
      { className: ownsPage ? "stage whole-page spread" : "stage" },
      bar,
      this.arena,
      this.help,
      this.cover,
    );
    // A key that is still held from the game repeats, and would press whichever button has the focus.
    listen<KeyboardEvent>(this.cover, "keydown", (event) => {
      if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    });
  }

  /** Lists the controls under the fields. */
  showHelp(settings: Settings): void {
    const { players = ["keys"], pausable, onRetry } = this.layout;
    const unused = { ...(pausable === false && { pause: [] }), ...(!onRetry && { retry: [] }) };
    setChildren(
      this.help,
      ...players.map((keys) => keyHelp({ ...settings[keys], ...unused }, PLAYER_NAMES[keys])),
    );
  }

  /** Shows 3, 2, 1 or nothing, and tells whether that is a change. */
  showCount(count: number): boolean {
    if (count === this.shownCount) return false;
    this.shownCount = count;
    setChildren(this.count, count > 0 && h("span", { className: "tile" }, String(count)));
    return true;
  }

  /** Shows a panel, or takes it away and gives the keys back to the game. */
  showPanel(panel: HTMLElement | undefined): void {
    this.setPanel(panel);
    if (panel) this.focusPanel();
  }

  /** Its main button takes the focus late, so that a drop meant for the game just ended does not press it. */
  showGuarded(panel: HTMLElement): void {
    this.setPanel(panel);
    this.unguard = guard({
      guarded: this.cover,
      scope: this.element,
      isGameKey: this.stage.isGameKey,
      onQuiet: () => this.focusPanel(),
    });
  }

  get hasPanel(): boolean {
    return !this.cover.hidden;
  }

  private setPanel(panel: HTMLElement | undefined): void {
    const hadFocus = this.ownsPage || this.element.matches(":focus-within");
    if (hadFocus) this.arena.focus({ preventScroll: true });
    setChildren(this.cover, panel);
    this.cover.hidden = !panel;
    this.unguard?.();
  }

  private focusPanel(): void {
    const target =
      this.cover.querySelector<HTMLElement>(".primary") ?? this.cover.querySelector<HTMLElement>(".panel");
    if (this.arena.matches(":focus-within")) target?.focus({ preventScroll: true });
  }
}
