import { Button } from "#spec/rules.ts";
import { t } from "../../../language/t.ts";
import { Edge } from "../../../play/edges.ts";
import { memberName } from "../../../play/names.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { ClientRound } from "../../../rooms/client/client-round.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import { FieldView } from "../../field/field-view.ts";
import type { Shell } from "../../shell/shell.ts";
import type { Stage } from "../../stage/stage.ts";
import { h, setChildren, setText } from "../../widgets/dom.ts";
import { type AimChoice, aimChoice } from "./aim-choice.ts";
import { contenderAt, matchTable, memberAt, standingOf, tableBox } from "./match-table.ts";
import { MiniFields } from "./mini-fields.ts";
import type { RoundView } from "./round-view.ts";

const PHONE = matchMedia("(max-width: 599px), (max-height: 500px)");
/** More of them would be slivers beside a player's own field. */
const RIVALS_ON_A_PHONE = 6;

/** A round of more than two: one field at full size, the rivals' small, and the running table. */
export class CrowdView implements RoundView {
  readonly fields: FieldView[] = [new FieldView(undefined, "sent")];
  readonly tools: HTMLElement[];
  private readonly minis: MiniFields = new MiniFields();
  private readonly table: HTMLElement = tableBox();
  private readonly tag: HTMLElement = h("p", { className: "player-tag" });
  private readonly count: HTMLElement = h("span");
  private readonly aim: AimChoice;
  private stopAiming: (() => void) | undefined = undefined;
  private stage: Stage | undefined = undefined;
  /** The one over each small field, by its side. */
  private readonly buttons: Map<number, HTMLElement> = new Map();
  // What is on the screen.
  private round: ClientRound | undefined = undefined;
  private names = "";
  private rivals = "";
  private focus: number | undefined = undefined;
  private attacker: HTMLElement | undefined = undefined;
  private news: unknown[] = [];

  constructor(
    private readonly shell: Shell,
    private readonly client: RoomClient,
  ) {
    this.aim = aimChoice(shell, client);
    const toggle = h(
      "button",
      { type: "button", className: "table-toggle", "aria-expanded": "false" },
      t("Standings | the table of players by rank; at most 12 letters"),
    );
    toggle.onclick = () =>
      toggle.setAttribute("aria-expanded", String(this.table.classList.toggle("opened")));
    this.tools = [this.aim.element, toggle];
    this.fields[0].element.classList.add("versus");
    this.fields[0].frame.append(this.tag);
  }

  furnish(stage: Stage): void {
    this.stage = stage;
    stage.element.classList.add("crowded");
    stage.view.arena.after(this.minis.element, this.table);
    this.stopAiming = this.aim.takeInput();
  }

  update(round: ClientRound, match: MatchView): void {
    const { client } = this;
    const focus = client.focus ?? round.entrants[0];
    const names = match.names.join("\n");
    const attacks = round.attacksOn(focus);
    const attacker: number | undefined = attacks[attacks.length - 1]?.[2];
    const rivals = this.rivalsToShow(round, attacker);
    const isNew = round !== this.round || names !== this.names;
    if (isNew) this.focus = undefined;
    if (isNew || rivals.join() !== this.rivals) this.showRivals(round, match, rivals);
    this.round = round;
    this.names = names;
    if (focus !== this.focus) this.showFocus(round, match, focus);
    const news = [
      round,
      match,
      focus,
      round.knockouts.length,
      round.end,
      client.rounds.filter(({ end }) => end).length,
    ];
    if (news.some((each, at) => each !== this.news[at])) this.showStandings(round, match, focus);
    this.news = news;
    this.markAttacker(this.buttons.get(attacker));
    this.minis.draw();
  }

  /** Left and right step through those who are still in. */
  act(edge: number): void {
    const { round, focus } = this;
    const step = edge === Edge.Press + Button.Left ? -1 : Number(edge === Edge.Press + Button.Right);
    if (step === 0 || !round || focus === undefined || (focus === this.client.side && round.isIn(focus)))
      return;
    const sides = round.entrants.filter((side) => side === focus || round.isIn(side));
    this.follow(sides[(sides.indexOf(focus) + step + sides.length) % sides.length]);
  }

  dispose(): void {
    this.minis.dispose();
    this.stopAiming?.();
  }

  private follow(side: number): void {
    const { client } = this;
    client.follow(side);
    if (client.round && client.room?.match) this.update(client.round, client.room.match);
  }

  /** All of them, except while playing on a phone: then the last attacker and a few others who are still in. */
  private rivalsToShow(round: ClientRound, attacker: number | undefined): number[] {
    const { side } = this.client;
    const rivals = round.entrants.filter((each) => each !== side);
    if (!PHONE.matches || side === undefined || !round.isIn(side)) return rivals;
    const interest = (each: number): number => (round.isIn(each) ? 1 + Number(each === attacker) : 0);
    const chosen = [...rivals].sort((a, b) => interest(b) - interest(a)).slice(0, RIVALS_ON_A_PHONE);
    return rivals.filter((each) => chosen.includes(each));
  }

  private showRivals(round: ClientRound, { names }: MatchView, rivals: number[]): void {
    this.rivals = rivals.join();
    this.news = [];
    this.buttons.clear();
    this.minis.show(
      rivals.map((side) => {
        const name = memberName(names[side]);
        const mini = h("button", {
          type: "button",
          className: "mini night",
          title: name,
          onclick: () => this.follow(side),
        });
        this.buttons.set(side, mini);
        const tile = h("div", {}, mini, h("span", { "aria-hidden": "true", translate: false }, name));
        return { state: round.sides[side].game.state, tile };
      }),
    );
  }

  private showFocus(round: ClientRound, match: MatchView, focus: number): void {
    const [field] = this.fields;
    this.focus = focus;
    field.show(round.sides[focus].game, this.shell.sound);
    const { name, face } = contenderAt(match, focus);
    field.canvas.element.setAttribute("aria-label", t("Board of {name}", { name }));
    setChildren(this.tag, face(), h("b", { translate: false }, name), this.count);
    this.stage?.redraw();
  }

  private showStandings(round: ClientRound, match: MatchView, focus: number): void {
    for (const [side, mini] of this.buttons) {
      const standing = standingOf(this.client, side);
      mini.dataset.standing = standing;
      mini.dataset.place = String(round.placeOf(side) ?? "");
      mini.classList.toggle("away", !mini.dataset.place && !!memberAt(this.client, side)?.away);
      const follow = t("Follow {name} | button: watch this player", { name: memberName(match.names[side]) });
      mini.setAttribute("aria-label", standing ? `${follow}, ${standing}` : follow);
      mini.setAttribute("aria-pressed", String(side === focus));
    }
    setText(
      this.count,
      t("{count, plural, other {# left}} | players still in the round; very short", {
        count: round.entrants.length - round.knockouts.length,
      }),
    );
    setChildren(this.table, matchTable(this.client, match));
  }

  private markAttacker(attacker: HTMLElement | undefined): void {
    if (attacker === this.attacker) return;
    this.attacker?.classList.remove("attacker");
    attacker?.classList.add("attacker");
    this.attacker = attacker;
  }
}
