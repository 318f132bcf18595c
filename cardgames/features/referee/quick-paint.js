// @ts-check
// An answer can show sixty cards, which should not keep the verdict waiting.

import { h } from "../../ui/js/dom.js";
import { faceAddress } from "../../ui/js/faces.js";
import { drawable, faceSize } from "../../ui/js/patterns.js";

const styles = document.head.appendChild(document.createElement("style"));
/** @type {Map<string, number>} */
const numbers = new Map();

/**
 * A card's picture as a background. Each `img` makes a request and an event of its own, even for
 * a picture that is ready, where a style rule makes one for good.
 * @param {string} face
 */
export function backdrop(face) {
  const address = faceAddress(drawable(face));
  if (!numbers.has(address)) {
    const shape = faceSize(face).join(" / ");
    const rule = `{ aspect-ratio: ${shape}; background-image: url("${address}"); }`;
    styles.sheet?.insertRule(`.cg .cg-read .cg-face[data-art="${numbers.size}"] ${rule}`);
    numbers.set(address, numbers.size);
  }
  return h("span.face", { "data-art": numbers.get(address) });
}
