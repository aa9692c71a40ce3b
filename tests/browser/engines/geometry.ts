/**
 * Runs in the page, and lists what is wrong with its layout. `main`, if any, selects what must be in view.
 * The fields' figures are first given the longest values that a game reaches.
 */
export function layoutFaults(main) {
  const SMALLEST_TEXT = 11;
  /** iOS zooms in on a field with smaller text. */
  const SMALLEST_INPUT = 16;
  const SLACK = 1;
  /** These lie over the screen by design, so each is compared only with itself. */
  const LAYERS =
    "dialog, [role=dialog], .tools, .notices, .count, .callout, .confetti, .how-to-play > .actions";
  /** A player's name may be of any length, so it may end in an ellipsis. */
  const NAMES = ".player-tag b, .name-tag span, .standing thead th, .mini span, .ranked-name";
  const LONGEST = { score: "1,888,888", time: "188:58", lines: "148", level: "15", sent: "188" };

  for (const [name, text] of Object.entries(LONGEST))
    for (const value of document.querySelectorAll(`[data-figure="${name}"] dd`)) {
      value.firstChild.data = text;
      value.parentElement.style.setProperty("--length", text.length);
    }
  for (const tenths of document.querySelectorAll('[data-figure="time"] small')) tenths.firstChild.data = "";

  const faults = new Set();
  const root = document.documentElement;
  const view = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${(element.ariaLabel ?? element.textContent).slice(0, 24)}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const outX = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const outY = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });

  const parts = [];
  /** Notes the part of a box that can be seen, and whether scrolling could bring the rest into view. */
  function add(element, box, firstFrame) {
    let scrolls = false;
    let seen = box;
    for (let frame = firstFrame; frame !== document.body; frame = frame.parentElement) {
      const { overflowY, contain } = getComputedStyle(frame);
      if (overflowY === "visible" && !/strict|paint/.test(contain)) continue;
      const edges = frame.getBoundingClientRect();
      scrolls ||= /auto|scroll/.test(overflowY);
      const isCut = outX(seen, edges) || (!scrolls && outY(seen, edges));
      if (isCut && !frame.matches(NAMES)) faults.add(`${nameOf(element)} is cut off`);
      seen = shared(seen, edges);
    }
    if (outX(seen, view)) faults.add(`${nameOf(element)} is cut off`);
    parts.push({ element, seen, layer: element.closest(LAYERS) });
  }

  function addText(element, node) {
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < SMALLEST_TEXT) faults.add(`${nameOf(element)} is ${size} px high`);
    const range = document.createRange();
    range.selectNode(node);
    // A line's box is taller than its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects())
      add(element, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, element);
  }

  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  for (const element of [...document.body.querySelectorAll("*")].filter(isShown)) {
    const { overflowX, fontSize } = getComputedStyle(element);
    // A field's effects fly across its figures by design.
    if (element.matches("a, button, input, select, textarea, canvas, svg:not(.effects svg)"))
      add(element, element.getBoundingClientRect(), element.parentElement);
    if (element.matches("button") && element.scrollHeight > element.clientHeight + SLACK)
      faults.add(`${nameOf(element)} is too low for its text`);
    if (element.matches("select, textarea, input:not([type=checkbox], [type=radio], [type=range])")) {
      if (Number.parseFloat(fontSize) < SMALLEST_INPUT) faults.add(`${nameOf(element)} would zoom on iOS`);
    } else if (!element.closest("select")) {
      if (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth + SLACK)
        faults.add(`${nameOf(element)} scrolls sideways`);
      for (const node of element.childNodes)
        if (node instanceof Text && node.data.trim()) addText(element, node);
    }
  }

  // A field's text stands on its canvas.
  const holds = (a, b) => (a.matches(".field canvas, .minis canvas") ? a.parentElement : a).contains(b);
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(0, index)) {
      if (a.layer !== b.layer || holds(a.element, b.element) || holds(b.element, a.element)) continue;
      const { left, top, right, bottom } = shared(a.seen, b.seen);
      if (right - left > SLACK && bottom - top > SLACK)
        faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  }

  if (!main) return [...faults];
  const actions = [...document.querySelectorAll(main)].filter(isShown);
  if (actions.length === 0) faults.add(`${main} is not shown`);
  for (const action of actions) {
    const box = action.getBoundingClientRect();
    const frame = shared(view, action.closest(LAYERS)?.getBoundingClientRect() ?? view);
    if (box.width * box.height === 0 || outX(box, frame) || outY(box, frame))
      faults.add(`${main} is out of view`);
  }
  return [...faults];
}
