// @ts-check
// The blocks behind a match's table: the log, the cards seen so far, and two plays side by side.

import { isItalian, picture, rich } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { share } from "./sharing.js";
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

/** @param {Screens.PicturedMove} move */
const pictured = ({ cards, verb, label }) =>
  h(
    "div.pictured",
    { role: "img", "aria-label": label },
    h("span.pictures", { is: { "many-pictures": !isItalian(cards[0].face) } }, cards.map(({ face }) => picture(face))),
    h("span", null, verb),
  );

/** @param {Screens.Beside} block */
const beside = ({ plays }) =>
  h(
    "div.two-plays",
    null,
    plays.map(({ title, look, moves }) => h("div.one-play", { "data-look": look }, h("h3", null, title), moves.map(pictured))),
  );

export const kinds = { beside, log, share, timeline, tracker };
