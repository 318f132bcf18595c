// @ts-check
// A teacher's own exercises. Their words are only ever text.

import { picture } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";

/** @param {Screens.OwnWords} block */
const ownWords = ({ text }) => h("p.own-words", { dir: "auto" }, text);

/** @param {Screens.Glance} block */
const glance = ({ rows }) =>
  h(
    "div.glance",
    null,
    rows.map(({ label, faces, spoken }) =>
      h("div", null, h("p.switch-label", null, label), h("div", { role: "img", "aria-label": spoken }, faces.map(picture))),
    ),
  );

/** @param {string} id */
function visit(id) {
  const box = /** @type {HTMLElement | null} */ (document.querySelector(`[data-id="${id}"]`));
  box?.scrollIntoView({ block: "center" });
  box?.focus({ preventScroll: true });
}

/**
 * @param {Screens.WordsBox} block
 * @param {{tap: (name: string | null, typed: string) => void}} app
 */
function wordsBox({ id, label, value, hint, tap, wanted }, app) {
  if (wanted && !document.querySelector(`[data-id="${id}"]`)) setTimeout(visit, 0, id);
  const input = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => app.tap(tap, target.value);
  const box = h("textarea.box", { value, "data-id": id, rows: 2, dir: "auto", placeholder: hint, on: { input } });
  return h("label.words-box", { key: id }, h("span.switch-label", null, label), box);
}

export const kinds = { "own-words": ownWords, glance, "words-box": wordsBox };
