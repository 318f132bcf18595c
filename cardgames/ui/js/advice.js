// @ts-check
// Advice that shows: the checklist of a plan, and an arrow from the cards to move to where they go.

import { all } from "./card-room.js";
import { icon, rich } from "./controls.js";
import { h } from "./dom.js";

/** The places that are not one card, meld, pile or button. */
const AREAS = new Map([
  ["hand", ".cg-hand"],
  ["cloth", ".cg-melds, .cg-spread"],
]);

/** @param {Screens.PlanStep[]} steps */
export const checklist = (steps) =>
  h(
    "ol.plan",
    null,
    steps.map(({ text, state }) =>
      h("li", { "data-state": state, "aria-current": state === "now" ? "step" : null }, state === "done" && icon("right-mark"), rich(text.replace(/\.$/, ""))),
    ),
  );

/**
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 * @param {number} thick
 */
function arrow(from, to, thick) {
  const [length, turn] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
  const [neck, half, barb] = [Math.max(0, length - 2.4 * thick), thick / 2, 1.5 * thick];
  const outline = `M0 ${-half}H${neck}V${-barb}L${length} 0L${neck} ${barb}V${half}H0Z`;
  return `<path d="${outline}" transform="translate(${from.x} ${from.y}) rotate(${(turn * 180) / Math.PI})"/>`;
}

/**
 * Lights the advised move, once the cards are in their places.
 * @param {HTMLElement} root
 */
export function aim(root) {
  for (const part of all(root, "[data-lit], [data-aimed]")) {
    delete part.dataset.lit;
    delete part.dataset.aimed;
  }
  const [layer] = all(root, ".cg-arrow");
  const cloth = layer?.parentElement;
  if (!cloth) return;
  const named = (names = "") => names.split(" ").flatMap((name) => all(cloth, AREAS.get(name) ?? `[data-id="${name}"]`));
  const [tails, heads] = [named(layer.dataset.tails), named(layer.dataset.heads)];
  for (const tail of tails) tail.dataset.lit = "";
  for (const head of heads) head.dataset.aimed = "";
  const origin = cloth.getBoundingClientRect();
  const boxes = tails.map((tail) => tail.getBoundingClientRect());
  const start = boxes[Math.floor((boxes.length - 1) / 2)];
  const drawn = heads.map((head) => {
    const end = head.getBoundingClientRect();
    if (!start) return "";
    const upward = end.top < start.top;
    const isArea = head.matches(".cg-room");
    // An arrow stays near the edges of cards, where it hides no index.
    const from = { x: start.left + 0.62 * start.width, y: start.top + (upward ? 0.08 : 0.6) * start.height };
    const x = isArea ? Math.max(end.left + 0.25 * end.width, Math.min(from.x, end.right - 0.25 * end.width)) : end.left + 0.55 * end.width;
    const y = upward ? end.bottom - Math.min(0.35 * end.height, isArea && head.querySelector(".cg-card") ? 8 : Infinity) : end.top + 8;
    const within = (/** @type {{ x: number, y: number }} */ point) => ({ x: point.x - origin.left, y: point.y - origin.top });
    return arrow(within(from), within({ x, y }), Math.max(6, origin.width / 90));
  });
  layer.innerHTML = drawn.join("");
}
