// @ts-check
// The teacher's question, or the question of a pupil's name, in place of whatever page the pupil is on.

import { blocks } from "../../ui/js/blocks.js";
import { rich, tappable, verdict } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";

/** @param {Screens.BallotChoice} item */
const choice = (item) =>
  h(
    "button.option",
    { ...tappable({ id: item.id, tap: item.tap }), "aria-pressed": item.pressed, is: { right: item.verdict, wrong: item.verdict === false } },
    h("span.letter", null, item.letter),
    h("span.wording", null, h("span", null, rich(item.label))),
    verdict(item),
  );

/** @param {Screens.BallotPaper} paper */
const ballot = ({ id, title, question, options, status }) =>
  h(
    "div.ballot-paper",
    { key: id },
    h("h1.kicker", null, title),
    h("h2.task", { tabindex: -1 }, rich(question)),
    h("div.ballot", { role: "group", "aria-label": question }, options.map(choice)),
    h("p.vote-status", { role: "status" }, status),
  );

/**
 * @param {Screens.Cover} block
 * @param {object} app
 * @param {typeof blocks} draw
 * @param {object} [settingsButton]
 */
const cover = ({ id, title, blocks: inside }, app, draw, settingsButton) =>
  h("div.name-cover", { key: id }, h("div.cover-top", null, h("h1.heading", { tabindex: -1 }, title), settingsButton), draw(inside, app));

export const kinds = { ballot, cover };

/**
 * @param {Screens.Screen} screen
 * @param {object} app
 * @param {object} settingsButton
 */
export function frame({ greeting }, app, settingsButton) {
  const [first] = greeting ?? [];
  if (first?.kind === "ballot") return ballot(/** @type {Screens.BallotPaper} */ (first));
  return first?.kind === "cover" ? cover(/** @type {Screens.Cover} */ (first), app, blocks, settingsButton) : null;
}
