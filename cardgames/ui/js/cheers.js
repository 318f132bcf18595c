// @ts-check
// The moment of a scopa, an opening or a close: a banner, confetti, a tune and a buzz.

import { h, patch } from "./dom.js";
import { playTune } from "./sound.js";

const LASTS = 1900;
/** @type {Record<string, { tune: number[][], buzz: number[], confetti: number }>} */
const MOMENTS = {
  scopa: { tune: [[0, 7], [1, 12], [2, 16], [3, 19], [4, 24]], buzz: [40, 50, 120], confetti: 28 },
  open: { tune: [[0, 12], [1.5, 16], [3, 19]], buzz: [70], confetti: 18 },
  close: { tune: [[0, 7], [1, 12], [2, 16], [3, 19], [5, 16], [6, 12], [6, 19], [6, 24]], buzz: [40, 50, 40, 50, 180], confetti: 44 },
};
/** Someone else's is noticed, but not celebrated. */
const THEIRS = { tune: [[0, 7], [2, 4]], buzz: [], confetti: 0 };

/** @param {number} count */
const confetti = (count) =>
  Array.from({ length: count }, (_, n) => {
    // The golden angle spreads any number of pieces evenly.
    const [angle, reach] = [n * 2.4, Math.sqrt((n + 4) / (count + 4))];
    return h("i", { style: `--x:${reach * Math.cos(angle)};--y:${reach * Math.sin(angle)}` });
  });

export class Cheers {
  #last = "";
  /** @type {Element | null} */
  #cloth = null;

  /**
   * Celebrates once, however often the same table is drawn, and not on coming back to it.
   * @param {HTMLElement} root
   * @param {Screens.Screen} screen
   */
  follow(root, { stage, cause, sound }) {
    const cloth = root.querySelector(".cg-cloth");
    if (cloth !== this.#cloth) root.querySelector(".cg-cheer")?.remove();
    // Someone else's banner must not hide the cards once the learner is playing again.
    if (cause === "tap") root.querySelector(".cg-cheer.cg-theirs")?.remove();
    this.#cloth = cloth;
    if (!stage || !cloth) return;
    const { cheer } = stage.scene;
    const before = this.#last;
    this.#last = cheer ? JSON.stringify(cheer) : "";
    if (!cheer || this.#last === before || cause === "open") return;

    const moment = cheer.who ? THEIRS : (MOMENTS[cheer.kind] ?? MOMENTS.open);
    // It lies over the cloth, not in it, so that the next move does not cut it short.
    const layer = document.createElement("div");
    const [inner, outer] = [cloth.getBoundingClientRect(), root.getBoundingClientRect()];
    layer.className = cheer.who ? "cg-cheer cg-theirs" : "cg-cheer";
    layer.setAttribute("aria-hidden", "true");
    layer.style.inset = `${inner.top - outer.top}px ${outer.right - inner.right}px ${outer.bottom - inner.bottom}px ${inner.left - outer.left}px`;
    patch(layer, [...confetti(moment.confetti), h("p", null, cheer.who && h("small", null, cheer.who), cheer.text)]);
    root.querySelector(".cg-cheer")?.remove();
    root.append(layer);
    setTimeout(() => layer.remove(), LASTS);
    if (!sound) return;
    playTune(moment.tune);
    if (moment.buzz.length) navigator.vibrate?.(moment.buzz);
  }
}
