// Cards travel. The page changes at once, and each card is then slid in from where it was,
// so a tap during the animation always meets the true table.

const TRAVEL = { duration: 380, easing: "cubic-bezier(.2,.7,.2,1)", fill: "backwards" };
const LANDING = { duration: 220 };
const STAGGER = 45;
const MOST_STAGGERED = 12;

const cardsOn = (root) => [...root.querySelectorAll(".cg-cloth .cg-card")].filter((card) => !card.closest(".cg-ways"));
const heldBy = (seat) => Number(seat.querySelector(".cg-held .cg-number")?.textContent ?? 0);
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where everything is before a redraw. `dropped` has the boxes of cards that were let go somewhere else. */
export function snapshot(root, dropped = new Map()) {
  return {
    cloth: root.querySelector(".cg-cloth"),
    cards: new Map(cardsOn(root).map((card) => [card, { face: card.dataset.face, box: dropped.get(card) ?? card.getBoundingClientRect(), dropped: dropped.has(card) }])),
    held: new Map([...root.querySelectorAll(".cg-seat")].map((seat) => [seat, heldBy(seat)])),
  };
}

export function travel(root, before, source) {
  const cloth = root.querySelector(".cg-cloth");
  if (!cloth || calm()) return;
  const anchor = (name) => cloth.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();
  const left = cloth === before.cloth ? [...before.cards].filter(([card]) => !card.isConnected) : [];
  const journeys = cardsOn(root).map((card) => {
    const twin = left.findIndex(([, old]) => old.face === card.dataset.face);
    const old = before.cards.get(card) ?? (twin < 0 ? null : left.splice(twin, 1)[0][1]);
    return { card, dealt: !old, dropped: old?.dropped, from: old?.box ?? anchor(source), to: card.getBoundingClientRect() };
  });
  for (const seat of cloth.querySelectorAll(".cg-seat")) {
    const back = seat.querySelector(".cg-held .cg-face:last-of-type");
    if (back && heldBy(seat) > (before.held.get(seat) ?? Infinity)) {
      journeys.push({ card: back, from: anchor("stock"), to: back.getBoundingClientRect() });
    }
  }
  // Asked between one animation and the next, this would restyle the page each time.
  const moving = new Set(cloth.getAnimations({ subtree: true }).map(({ effect }) => !effect.pseudoElement && effect.target));
  let dealtSoFar = 0;
  for (const { card, dealt, dropped, from, to } of journeys) {
    if (!from || !to.width) continue;
    const x = from.left + from.width / 2 - to.left - to.width / 2;
    const y = from.top + from.height / 2 - to.top - to.height / 2;
    const scale = dealt ? 0.5 : from.width / to.width;
    // A card that is only being lifted, or is still on its way, is left to finish.
    const stays = !dropped && before.cards.has(card) && (Math.hypot(x, y) < 16 || moving.has(card));
    if (stays) continue;
    const delay = dealt ? STAGGER * Math.min(dealtSoFar++, MOST_STAGGERED) : 0;
    const start = { transform: `translate(${x}px,${y}px) scale(${scale})`, opacity: dealt ? 0 : 1 };
    // The picture travels while its button stays put, so the target is never a moving one.
    for (const part of card.matches("img") ? [card] : card.children) {
      part.animate([start, { opacity: 1, offset: 0.2 }, { transform: "none" }], { ...TRAVEL, delay, ...(dropped && LANDING) });
    }
  }
}
