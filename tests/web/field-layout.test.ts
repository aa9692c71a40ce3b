import fc from "fast-check";
import { expect, it } from "vitest";
import { Field } from "#spec/game.ts";
import { FieldShape, fitLayout } from "../../src/web/field/layout.ts";
import { sameGame } from "../support/page.ts";

it.each([
  ["one field on a phone", 352, 460, "beside", true],
  ["one of two on a phone", 176, 460, "below", true],
  ["one on a phone on its side", 350, 286, "beside", true],
  ["one of two in a small replay", 160, 225, "none", true],
  ["a rival's small field", 70, 460, "none", false],
])("places the figures of %s", (_, width, height, figures, hasTrays) => {
  const layout = fitLayout(width, height, 2, 22, "none");
  expect([layout.figures, layout.side > 0]).toEqual([figures, hasTrays]);
});

it.each([
  ["above the well on an upright phone", 352, 460, "score", "score", true],
  ["above the well on a tall phone that is 320 wide", 312, 470, "score", "score", true],
  ["beside the well on a phone on its side", 370, 286, "race", "race", false],
  ["beside the well on a tablet", 760, 900, "score", "score", false],
  ["under the bar in a battle", 352, 460, "sent", "sent", false],
  ["nowhere in a very small field", 300, 220, "score", "none", false],
])("puts the large figures %s", (_, width, height, wanted, lead, leadAbove) => {
  expect(fitLayout(width, height, 2, 22, wanted)).toMatchObject({ lead, leadAbove });
});

it("keeps the canvas, and the room for its figures, inside any box", () => {
  const length = fc.integer({ min: 60, max: 2000 });
  fc.assert(
    fc.property(
      length,
      length,
      fc.constantFrom(1, 1.5, 2, 3),
      fc.integer({ min: 22, max: 28 }),
      fc.constantFrom("score", "sent"),
      (boxWidth, boxHeight, ratio, rows, lead) => {
        const { left, top, width, height, side, figures, leadAbove } = fitLayout(
          boxWidth,
          boxHeight,
          ratio,
          rows,
          lead,
        );
        const [roomBeside, roomBelow] = [(left + side) / ratio, boxHeight - (top + height) / ratio];
        expect(Math.min(left, top)).toBeGreaterThanOrEqual(0);
        expect(top / ratio).toBeGreaterThanOrEqual(leadAbove ? 35 : 0);
        expect(top + height).toBeLessThanOrEqual(boxHeight * ratio);
        expect(left + width).toBeLessThanOrEqual(boxWidth * ratio);
        expect(roomBeside).toBeGreaterThanOrEqual(figures === "beside" ? 63 : 0);
        expect(roomBelow).toBeGreaterThanOrEqual(figures === "below" ? 31 : 0);
      },
    ),
  );
});

it.each([
  ["standard", { rows: 22, previews: 5, hasHold: true }],
  ["league", { rows: 23, previews: 5, hasHold: true }],
  [
    { spawnRow: 36, previews: 8 },
    { rows: 38, previews: 8, hasHold: true },
  ],
  [
    { previews: 0, hold: false },
    { rows: 22, previews: 0, hasHold: false },
  ],
])("shows what the rules %j ask for", (rules, expected) => {
  const shape = new FieldShape();
  const { state } = sameGame({ rules });
  expect(shape.update(state)).toBe(rules !== "standard");
  expect(shape).toMatchObject(expected);
  expect(shape.update(state)).toBe(false);
});

it("grows for a piece that spawns over a high stack, until the next game", () => {
  const shape = new FieldShape();
  const game = sameGame({ rules: "league" });
  shape.reset(game.state);
  const raised = Object.create(game.state, {
    field: { value: (field) => (field === Field.Y ? 24 : game.state.field(field)) },
  });
  expect([shape.update(raised), shape.rows]).toEqual([true, 26]);
  expect([shape.update(game.state), shape.rows]).toEqual([false, 26]);
  expect([shape.reset(game.state), shape.rows]).toEqual([true, 23]);
});
