// An element's game on the stage, and its events. A challenge has its goal in words, undo, and panels that leave
// the board in sight.

import type { CoreEngine } from "../../engine/engine.ts";
import { describeGoal } from "../../study/puzzles/words.ts";
import { StageCommands } from "../stage/commands.ts";
import { InsetGame } from "../stage/inset-game.ts";
import { QUICK_COUNTDOWN_MS } from "../stage/stage.ts";
import { h, listen } from "../widgets/dom.ts";
import { counted, formatCount } from "../widgets/format.ts";
import { actions, button, muted, panel } from "../widgets/widgets.ts";
import type { GameAttributes } from "./attributes.ts";
import { Challenge } from "./challenge.ts";
import { fire } from "./host.ts";

export function showGame(
  engine: CoreEngine,
  element: HTMLElement,
  frame: HTMLElement,
  setup: GameAttributes,
): InsetGame<Challenge> {
  const { title, settings, options, goal, pieces } = setup;
  const isChallenge = Boolean(goal || pieces || setup.undo);
  const tally = h("span", { role: "status" });
  const commands = new StageCommands(setup.undo ? { undo } : {});

  function showTally({ piecesLeft }: Challenge): void {
    if (pieces) tally.textContent = `${counted(piecesLeft, "piece")} left`;
  }

  function deal(): Challenge {
    const challenge = new Challenge(engine, setup);
    challenge.game.onLock((lock) => {
      fire(element, "lock", lock);
      if (lock.lines > 0) fire(element, "clear", lock);
      showTally(challenge);
    });
    showTally(challenge);
    return challenge;
  }

  function undo(): void {
    inset.current.undo();
    inset.field.clearEffects();
    showTally(inset.current);
    // Safari gives a button no focus when it is clicked.
    inset.stage.view.arena.focus({ preventScroll: true });
    inset.play(0);
  }

  function results(playAgain: () => void): HTMLElement {
    const { status, score, lines } = inset.current.view();
    const [won, lost] = goal ? ["Solved", "Not solved"] : ["Complete", "Game over"];
    return panel(
      status === "won" ? won : lost,
      !goal && muted(`${formatCount(score)} points, ${counted(lines, "line")}`),
      actions(
        button(status === "won" ? "Play again" : "Try again", playAgain, true),
        setup.undo && status === "lost" && button("Undo", undo),
      ),
    );
  }

  const inset: InsetGame<Challenge> = new InsetGame(
    { settings: { current: settings }, focusScope: frame },
    {
      title,
      deal,
      // A piece that does not fall needs no warning.
      countdownMs: isChallenge && options.gravity === 0 ? 0 : QUICK_COUNTDOWN_MS,
      tools: Object.values(commands.buttons),
      pauseActions: () => commands.pauseButtons(),
      ...(isChallenge && { lead: "none", results }),
      onOver() {
        const view = inset.current.view();
        if (goal && view.status === "won") fire(element, "solved", view);
        fire(element, "end", view);
      },
    },
  );
  const stage = inset.stage.element;
  stage.classList.toggle("challenge", isChallenge);
  inset.field.shape.showsSent = false;
  if (goal) stage.dataset.goal = goal.kind;
  stage.querySelector(".key-help")?.append(...commands.keyHelp(settings.keys));
  listen<KeyboardEvent>(stage, "keydown", (event) => commands.keyDown(event, settings.keys));
  if (goal || pieces)
    stage.before(h("p", { className: "goal" }, goal && h("b", {}, describeGoal(goal)), " ", tally));
  return inset;
}
