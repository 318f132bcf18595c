// @ts-check
// The decks side by side, each as a button with three of its cards.

import { picture, tappable } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";

/** @param {Screens.DeckChoices} block */
const decks = ({ label, decks: offered }) =>
  h(
    "div.decks",
    { role: "group", "aria-label": label },
    offered.map((deck) =>
      h(
        "button.button.deck-choice",
        { ...tappable({ id: deck.id, tap: deck.tap }), "aria-pressed": deck.pressed },
        h("span.deck-sample", null, deck.faces.map(picture)),
        deck.label,
      ),
    ),
  );

export const kinds = { decks };
