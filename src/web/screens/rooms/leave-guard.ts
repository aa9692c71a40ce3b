import { t } from "../../../language/t.ts";
import { readTabSeat, writeTabSeat } from "../../store/rooms.ts";
import { h, listen, stopAll } from "../../widgets/dom.ts";
import { actions, button } from "../../widgets/widgets.ts";
import type { RoomConnection } from "./connection.ts";
import { isInMatch, leaveButton } from "./parts.ts";

/**
 * Asks before a link or the browser's Back takes a player out of a match. The question is part of the page,
 * as `confirm` would stop the game's reports and so drop the connection.
 */
export function leaveGuard(
  root: HTMLElement,
  connection: RoomConnection,
): { update(): void; dispose(): void } {
  const { href } = location;
  const stay = button(t("Stay | button: do not leave the match"), () => question.remove(), true);
  const question = h(
    "div",
    { className: "group room-question", role: "alertdialog", "aria-label": t("Leave the match?") },
    h(
      "p",
      {},
      h("b", {}, t("Leave the match?")),
      " ",
      t("You would forfeit it. The game goes on while you choose."),
    ),
    actions(stay, leaveButton(connection.client)),
  );

  function ask(): void {
    root.append(question);
    stay.focus();
  }

  /** A page cannot refuse Back, so it gives Back a second entry of the same address to use up. */
  function update(): void {
    const seat = isInMatch(connection.client) ? readTabSeat() : undefined;
    if (!seat) {
      question.remove();
    } else if (!seat.guard) {
      history.pushState(null, "");
      writeTabSeat({ ...seat, guard: true });
    }
  }

  function followLink(event: MouseEvent): void {
    if (!isInMatch(connection.client) || !(event.target as Element).closest("a[href]")) return;
    event.preventDefault();
    event.stopPropagation();
    ask();
  }

  function goBack(): void {
    if (location.href !== href || readTabSeat()?.guard) return;
    update();
    if (isInMatch(connection.client)) ask();
    else history.back();
  }

  return {
    update,
    dispose: stopAll(
      listen(root, "click", followLink, { capture: true }),
      listen(window, "popstate", goBack),
      () => question.remove(),
    ),
  };
}
