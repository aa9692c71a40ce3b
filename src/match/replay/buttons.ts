import { Edge } from "../edges.ts";

/** The button that an edge puts down, if it does. */
export function pressedButton(edge: number): number | undefined {
  if (edge < Edge.Release) return edge - Edge.Press;
  return edge >= Edge.PressCharged && edge < Edge.StepDown ? edge - Edge.PressCharged : undefined;
}
