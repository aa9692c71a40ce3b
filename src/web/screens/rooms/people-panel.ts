import { t } from "../../../language/t.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import { actionOf, PAUSE } from "../../input/bindings.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import { pressInMenu } from "../../input/menu-steps.ts";
import type { Shell } from "../../shell/shell.ts";
import { h, listen, stopAll } from "../../widgets/dom.ts";
import { actions, button, iconButton, panel } from "../../widgets/widgets.ts";
import { lockControl } from "./host-controls.ts";
import { memberLists } from "./member-list.ts";
import {
  isInMatch,
  leaveButton,
  nameField,
  type RoomPart,
  readyButton,
  roleButton,
  setHidden,
} from "./parts.ts";

const PEOPLE =
  "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 20c0-4 2-6 6-6s6 2 6 6M16 5a3 3 0 0 1 0 6M18 14c2 1 3 3 3 6";

/** What the lobby offers, over a match that goes on: who is here, one's own role, and the host's controls. */
export class PeoplePanel {
  /** Opens and closes the panel, as a pad's Pause button does. */
  readonly opener: HTMLElement = iconButton(t("People | those who are in a room"), PEOPLE, () =>
    this.toggle(),
  );
  private readonly element: HTMLElement;
  private readonly close: HTMLElement = button(t("Close"), () => this.toggle(), true);
  private readonly parts: RoomPart[];
  /** A player in the match keeps their name and their seat. */
  private readonly forOnlookers: HTMLElement;
  /** Stops taking input. */
  dispose: () => void = () => {};

  constructor(
    private readonly shell: Shell,
    private readonly client: RoomClient,
    private readonly parent: HTMLElement,
  ) {
    const own = [readyButton(shell, client, t("Ready")), roleButton(client)];
    const shared = [lockControl(client), ...memberLists(client)];
    this.parts = [...own, ...shared];
    this.forOnlookers = h(
      "div",
      {},
      nameField((name) => client.rename(name)),
      actions(...own.map(({ element }) => element), leaveButton(client)),
    );
    this.opener.classList.add("people-opener");
    this.close.dataset.back = "";
    this.element = panel(
      t("People | those who are in a room"),
      this.close,
      this.forOnlookers,
      ...shared.map(({ element }) => element),
    );
    this.element.classList.add("people");
  }

  /** Call for each new stage, to hear pads ahead of its game. */
  takeInput(): void {
    this.dispose();
    this.dispose = stopAll(
      onPadEdge(({ input, down }) => down && this.pressPad(input)),
      listen<KeyboardEvent>(document, "keydown", (event) => {
        if (event.code !== "Escape" || !this.element.isConnected) return;
        event.preventDefault();
        this.toggle();
      }),
    );
  }

  update(): void {
    if (!this.element.isConnected) return;
    setHidden(this.forOnlookers, isInMatch(this.client));
    for (const part of this.parts) part.update();
  }

  private toggle(): void {
    if (this.element.isConnected) {
      this.element.remove();
      (this.parent.querySelector<HTMLElement>(".panel .primary:not([hidden])") ?? this.opener).focus();
      return;
    }
    // Menus work the first dialog in the page, and results may be showing.
    this.parent.prepend(this.element);
    this.update();
    this.close.focus();
  }

  private pressPad(input: string): boolean {
    if (actionOf(this.shell.settings.current.pad, input) === PAUSE) this.toggle();
    else if (this.element.isConnected) pressInMenu(input);
    else return false;
    return true;
  }
}
