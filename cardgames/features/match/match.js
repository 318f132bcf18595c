// @ts-check
// The blocks behind a match's table: the log, and the cards seen so far.

import { picture, rich } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { chart } from "./chart.js";
import { timeline } from "./timeline.js";

/** @param {Screens.MoveLog} block */
const log = ({ label, lines }) => h("ul.log", { tabindex: 0, "aria-label": label }, lines.map((line) => h("li", null, rich(line))));

/** @param {Screens.TrackedSuit} row */
const suit = ({ label, cards }) =>
  h(
    "div.suit",
    { role: "img", "aria-label": label },
    cards.map(({ face, left, note }) => h("span", { is: { gone: !left } }, picture(face), note)),
  );

/** @param {Screens.CardTracker} block */
const tracker = ({ suits }) => h("div.tracker", null, suits.map(suit));

export const kinds = { chart, log, timeline, tracker };
