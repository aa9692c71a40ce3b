// What is kept of a finished review: its summary for Insights, and its mistakes as puzzles.

import { t } from "../../../language/t.ts";
import type { Replay } from "../../../replay/replay.ts";
import { puzzlesFrom } from "../../../study/puzzles/puzzle.ts";
import type { Review } from "../../../study/review/types.ts";
import { ownSeat } from "../../store/own-name.ts";
import { addMistakes } from "../../store/puzzles.ts";
import type { Entry } from "../../store/replay-library.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { actions, button, linkButton } from "../../widgets/widgets.ts";
import { keepReview } from "../../workers/summaries.ts";
import type { Seat } from "./reviewed-game.ts";

/** The mistakes of a game that may be somebody else's are kept only when asked for. */
function puzzlesView(review: Review, isOwn: boolean, game: Parameters<typeof addMistakes>[1]): Child {
  if (puzzlesFrom(review).length === 0) return undefined;
  const view = actions();
  function keep(): void {
    const waiting = addMistakes(review, game);
    const label =
      waiting === undefined
        ? t("Your mistakes: solve some to make room for these")
        : t("Your mistakes: {count, number} from this game", { count: waiting });
    const link = linkButton(label, "#/puzzles/mistakes");
    setChildren(
      view,
      waiting !== 0 ? link : h("p", {}, t("You have solved this game's mistakes as puzzles.")),
    );
    if (!isOwn) link.focus();
  }
  if (isOwn) keep();
  else view.append(button(t("Keep these mistakes as puzzles"), keep));
  return view;
}

/** `kept` is the replay's entry in the library. Gives the way to the puzzles. */
export function keepFindings(review: Review, replay: Replay, kept: Entry | undefined, seat: Seat): Child {
  const isOwn = kept !== undefined && ownSeat(replay, kept) === seat.player;
  if (isOwn) keepReview(replay, kept, seat.player, seat.round, review);
  return puzzlesView(review, isOwn, kept && { kept: kept.id, ...seat });
}
