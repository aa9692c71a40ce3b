import "./versus.css";
import type { CoreGame } from "../../engine/game.ts";
import { t } from "../../language/t.ts";
import type { Speaker } from "../audio/sound.ts";
import { FieldView } from "../field/field-view.ts";
import { h, setChildren } from "../widgets/dom.ts";

/** Someone in a battle, as they are shown. */
export interface Contender {
  name: string;
  /** A new picture each time, as it may be shown in several places. */
  face(): SVGSVGElement;
}

/** Two fields under their players' faces, names and wins. Give `fields` to a stage. */
export class Versus {
  readonly fields: FieldView[];
  private readonly tags: HTMLElement[];

  /** On a narrow screen the second field shrinks to make room for the first, unless `equal`. */
  constructor(
    private players: readonly Contender[],
    equal: boolean,
  ) {
    this.fields = players.map(({ name }) => new FieldView(t("Board of {name}", { name }), "sent"));
    this.tags = players.map(() => h("p", { className: "player-tag" }));
    for (const [side, { element, frame }] of this.fields.entries()) {
      element.classList.add("versus", equal ? "equal" : side === 0 ? "own" : "rival");
      frame.append(this.tags[side]);
    }
  }

  /** `speakers` says whose moves are heard. */
  show(games: readonly CoreGame[], speakers: readonly (Speaker | undefined)[] = []): void {
    for (const [side, field] of this.fields.entries()) {
      field.show(games[side], speakers[side]);
      field.opponent = games.find((_, other) => other !== side)?.state;
    }
  }

  /** The next `showWins` shows these players. */
  rename(players: readonly Contender[]): void {
    this.players = players;
    for (const [side, { canvas }] of this.fields.entries())
      canvas.element.setAttribute("aria-label", t("Board of {name}", { name: players[side].name }));
  }

  showWins(score: readonly number[], winsNeeded: number): void {
    for (const [side, wins] of score.entries()) {
      const pips = "◆".repeat(wins) + "◇".repeat(Math.max(0, winsNeeded - wins));
      const tally = h(
        "span",
        {
          role: "img",
          "aria-label": t("{wins, number} of {needed, plural, one {# win} other {# wins}}", {
            wins,
            needed: winsNeeded,
          }),
        },
        pips,
      );
      const { name, face } = this.players[side];
      setChildren(this.tags[side], face(), h("b", { translate: false }, name), tally);
    }
  }
}
