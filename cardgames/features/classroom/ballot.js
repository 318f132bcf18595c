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

export const kinds = { ballot };

/**
 * @param {Screens.Screen} screen
 * @param {object} app
 * @param {object} settingsButton
 */
export function frame({ greeting }, app, settingsButton) {
  const [first] = greeting ?? [];
  if (first?.kind === "ballot") return ballot(/** @type {Screens.BallotPaper} */ (first));
  if (first?.kind !== "cover") return null;
  const { id, title, blocks: inside } = /** @type {Screens.Cover} */ (first);
  return h("div.name-cover", { key: id }, h("div.cover-top", null, h("h1.heading", { tabindex: -1 }, title), settingsButton), blocks(inside, app));
}
