// @ts-check
// A teacher's own words. They are only ever text.

import { h } from "../../ui/js/dom.js";

/** @param {Screens.OwnWords} block */
const ownWords = ({ text }) => h("p.own-words", { dir: "auto" }, text);

export const kinds = { "own-words": ownWords };
