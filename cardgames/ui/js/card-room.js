// @ts-check
// Fills one part of the cloth, its `.cg-room`, with cards as large as will fit. Below the least
// size at which they can be read or tapped, they overlap instead of shrinking.

const TARGET = 44;
const READABLE = 36;
const AMPLE_EMS = 3.8;
const NEAPOLITAN = 410 / 255;
const LEAST_ROW = 36;

/** @typedef {{ size: number, lift: number }} Placing `lift` is the gap under the cards. */
/** @type {WeakMap<HTMLElement, Placing & { of: string }>} */
const usual = new WeakMap();
/** @type {WeakMap<HTMLElement, Map<string, Placing>>} */
const found = new WeakMap();

/**
 * @param {Element} within
 * @param {string} selector
 */
export const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {HTMLElement} room */
const contents = (room) => /** @type {HTMLElement} */ (room.firstElementChild);

/** @param {number} size */
const gapAt = (size) => (size > 60 ? 6 : 3);

/**
 * The height of a group's cards, as a multiple of their width.
 * @param {HTMLElement} group
 */
function shapeOf(group) {
  const face = group.querySelector("img");
  return face ? Number(face.getAttribute("height")) / Number(face.getAttribute("width")) : 1.4;
}

/**
 * Lays a group of cards out in even rows.
 * @param {HTMLElement} group
 * @param {number} size
 * @param {number} space the width that it may take
 */
function layOut(group, size, space) {
  const count = group.children.length;
  const italian = group.dataset.deck === "italian";
  const shape = shapeOf(group);
  const targets = group.matches("[data-targets]");
  const width = Math.max(size, targets ? TARGET : READABLE);
  const leastAcross = (targets ? width : size) + gapAt(size);
  // A French card in the hand is known by its index, so the next row may cover the rest.
  const shown = !italian && group.closest(".cg-zone-hand") ? 0.66 : 1;
  const down = Math.max(shown * size * shape + gapAt(size), targets ? TARGET : LEAST_ROW);
  const rows = Math.ceil(count / Math.max(1, 1 + Math.floor((space - width) / leastAcross)));
  const columns = Math.ceil(count / rows);
  const across = Math.min(width + gapAt(size), columns > 1 ? Math.floor((space - width) / (columns - 1)) : Infinity);
  // A long card would be too tall at a target's width, so it may be narrower than its button.
  const face = shape > NEAPOLITAN ? Math.max(size, READABLE) : width;
  // Below that size its foot is hidden, as by the next row, until it takes a Neapolitan card's room.
  const height = Math.min(face * shape, Math.max(size * shape, width * NEAPOLITAN));
  group.toggleAttribute("data-long", shape > NEAPOLITAN);
  const lengths = { width, face, across, down, height, span: columns * across + 1 };
  for (const [name, length] of Object.entries(lengths)) group.style.setProperty(`--${name}`, `${length}px`);
}

/**
 * @param {HTMLElement} room
 * @param {number} size
 * @returns {number} the height to spare, which is negative if the cards do not fit
 */
function spareAt(room, size) {
  const inner = contents(room);
  const space = inner.clientWidth;
  room.style.setProperty("--size", `${size}px`);
  for (const group of all(room, ".cg-zone:not(.cg-zone-middle) > .cg-cards:has(.cg-card)")) layOut(group, size, space);
  const spare = room.clientHeight - inner.offsetHeight;
  return all(inner, ":scope > *").some((part) => part.offsetWidth > space + 1) ? Math.min(-1, spare) : spare;
}

/**
 * @param {HTMLElement} room
 * @param {number} least
 * @param {number} most
 * @param {number} keepFree
 */
function largest(room, least, most, keepFree = 0) {
  if (spareAt(room, most) >= keepFree) return most;
  if (spareAt(room, least) < keepFree) return least;
  while (most - least > 1 + most / 32) {
    const middle = Math.floor((least + most) / 2);
    if (spareAt(room, middle) >= keepFree) least = middle;
    else most = middle;
  }
  return least;
}

/**
 * @param {HTMLElement} room
 * @param {number} least
 * @param {number} wanted the height to leave above the cards, if they are ample without it
 * @returns {Placing}
 */
function afresh(room, least, wanted) {
  const em = parseFloat(getComputedStyle(room).fontSize);
  const [ample, space] = [Math.round(AMPLE_EMS * em), contents(room).clientWidth];
  // Cards that are ample in one row do not take two.
  const inOneRow = all(room, ".cg-cards").map((group) => (space - 8) / group.children.length - 6);
  const most = Math.floor(Math.min(Number(room.dataset.most) * em, ...inOneRow.filter((size) => size >= ample)));
  let size = largest(room, least, most);
  if (wanted && size > ample) size = largest(room, ample, size, wanted);
  return { size, lift: Math.max(0, Math.floor((spareAt(room, size) - wanted) / 2)) };
}

/**
 * A search lays the page out several times, and in a round the same few cases keep coming back.
 * @param {HTMLElement} room
 * @param {string} of what the room holds, and how wide it is
 * @param {number} least
 * @param {number} wanted
 * @returns {Placing}
 */
function placingFor(room, of, least, wanted) {
  const known = found.get(room) ?? new Map();
  const key = `${of} ${room.clientHeight} ${least} ${wanted}`;
  if (!known.has(key)) found.set(room, known.set(key, afresh(room, least, wanted)));
  return known.get(key);
}

/**
 * While a room holds the same cards they stay where they are, as long as they still fit.
 * @param {HTMLElement} room
 * @param {number} least
 * @param {number} wanted the height that a ruling may yet take from the top of the room
 * @returns {number} the height that is lacking
 */
export function fill(room, least, wanted = 0) {
  // Cards that could once be tapped keep their size when their task is done.
  for (const group of all(room, ".cg-cards:has([data-tap]), :is(.cg-zone-hand, .cg-zone-table) > .cg-cards")) group.dataset.targets = "";
  const counts = all(room, ".cg-cards, .cg-overlap, tbody").map((group) => `${group.children.length} ${group.dataset.deck} ${shapeOf(group)}`);
  const of = `${counts} ${room.offsetWidth} ${document.documentElement.clientHeight}`;
  let placing = usual.get(room);
  const isNew = placing?.of !== of;
  if (!placing || isNew) usual.set(room, (placing = { ...placingFor(room, of, least, wanted), of }));
  const size = largest(room, least, Math.max(least, placing.size));
  const spare = spareAt(room, size);
  room.style.setProperty("--lift", `${Math.max(0, Math.min(placing.lift, spare))}px`);
  // A placing that never fitted is no use to come back to.
  if (spare < 0 && isNew) usual.delete(room);
  return Math.max(0, -spare);
}
