// @ts-check
// The slider of a replay. In a review, the chart of the lead is its track.

import { h } from "../../ui/js/dom.js";

const [WIDTH, HEIGHT, EDGE] = [100, 100, 12];

/**
 * @param {Screens.Timeline} block
 * @param {number[]} leads
 */
function chart({ last, mistakes = [], swings = [] }, leads) {
  const reach = Math.max(1, ...leads.map(Math.abs));
  /** @param {number} turn */
  const x = (turn) => ((turn * WIDTH) / Math.max(1, last)).toFixed(1);
  /** @param {number} lead */
  const y = (lead) => (HEIGHT / 2 - (lead * (HEIGHT / 2 - EDGE)) / reach).toFixed(1);
  /** @param {string} look */
  const dot = (look) => (/** @type {number} */ turn) => h(`i.${look}`, { style: `left:${x(turn)}%;top:${y(leads[turn])}%` });
  const line = leads.map((lead, turn) => `${turn ? "L" : "M"}${x(turn)} ${y(lead)}`).join("");
  return [
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" },
      h("path.swing-area", { d: `${line}V${y(0)}H${x(0)}z` }),
      h("path.swing", { d: line }),
    ),
    swings.map(dot("swing-dot")),
    mistakes.map(dot("mistake-dot")),
  ];
}

/**
 * @param {Screens.Timeline} block
 * @param {{ root: HTMLElement, tap: (name: string, typed: string) => void }} app
 */
export function timeline(block, app) {
  const { label, text, at, last, tap, leads } = block;
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) => tap && app.tap(tap, target.value);
  // While the tutor is busy, only the place where the slider comes to rest is sent.
  /** @param {{ target: HTMLInputElement }} event */
  const input = (event) => "waiting" in app.root.dataset || change(event);
  const range = { type: "range", min: 0, max: last, value: String(at), on: { input, change } };
  return h(
    "div.timeline",
    { is: { charted: leads } },
    h("div.track", { "aria-hidden": "true" }, leads && chart(block, leads)),
    h("input", { ...range, "data-id": "slide", "aria-label": label, "aria-valuetext": text }),
  );
}
