// Makes the cards of each zone as large as will fit without hiding one another.

import { isItalian } from "./controls.js";

const GAP = 6;

function widest(box, count, shape) {
  let best = 0;
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const across = (box.width - GAP * (columns - 1)) / columns;
    const down = (box.height - GAP * (rows - 1)) / rows / shape;
    if (Math.min(across, down) > (best.width ?? 0)) best = { width: Math.min(across, down), columns };
  }
  return best;
}

export function fit(root) {
  const zones = [...root.querySelectorAll("[data-fit]")].filter((zone) => zone.querySelector(".cg-card"));
  const sizes = zones.map((zone) => {
    const cards = zone.querySelectorAll(".cg-card");
    const shape = isItalian(cards[0].dataset.face) ? 410 / 255 : 350 / 250;
    return widest({ width: zone.clientWidth, height: zone.clientHeight }, cards.length, shape);
  });
  zones.forEach((zone, n) => {
    zone.style.setProperty("--fit", `${Math.floor(sizes[n].width ?? 0)}px`);
    zone.style.setProperty("--columns", sizes[n].columns ?? 1);
  });
}

/** When the melds have to scroll, bring those that a ruling speaks of into view. */
export function showMarked(root) {
  const marked = root.querySelector(".cg-melds .cg-marked")?.closest(".cg-meld");
  if (!marked) return;
  const melds = marked.parentElement;
  const [inner, outer] = [marked.getBoundingClientRect(), melds.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) melds.scrollTop += inner.top - outer.top - GAP;
}
