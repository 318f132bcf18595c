// @ts-check
// The pictures of the progress page: tiles with stars, and bars.

import { h } from "../../ui/js/dom.js";

/** @param {Screens.Tile} tile */
const tile = ({ id, href, label, stars, state, look }) =>
  h(
    "li",
    { key: id },
    h(
      "a.feat",
      { href, "data-id": id, "data-look": look },
      h("strong", null, label),
      h("span.feat-stars", { "aria-hidden": "true" }, stars.map((won) => h("span", { is: { earned: won } }, won ? "★" : "☆"))),
      h("span.feat-state", null, state),
    ),
  );

/** @param {Screens.Bar} bar */
const bar = ({ label, share, text }) =>
  h(
    "li",
    { style: `--share: ${share}` },
    h("span.gauge-label", null, label),
    " ",
    h("span.gauge-text", null, text),
    h("span.gauge-fill", { "aria-hidden": "true" }),
  );

export const kinds = {
  /** @param {Screens.Tiles} block */
  tiles: ({ tiles }) => h("ul.feats", null, tiles.map(tile)),
  /** @param {Screens.Bars} block */
  bars: ({ bars, upright }) => h(upright ? "ul.gauges-upright" : "ul.gauges", null, bars.map(bar)),
};
