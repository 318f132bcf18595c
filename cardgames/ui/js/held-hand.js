// @ts-check
// Lays out a large hand as people hold it: in groups, with gaps between them. Its cards are as large
// as the room allows, and a group is split between two rows only if its cards could not be tapped.

import { all } from "./card-room.js";

const TARGET = 44;
/** The least of a card's width that its neighbour leaves showing. */
const LEAST_PITCH = 43;
const SHAPE = 350 / 250;
/** A card is known by its index, so the next row may cover the rest of it. */
const SHOWN = { down: 0.62, across: 0.66 };
const GAP = { least: 5, share: 0.25 };
const MOST_ROWS = 3;

/** @param {number} width */
const leastGap = (width) => Math.max(GAP.least, (width - 280) / 30);

/** @typedef {{ group: string | undefined, card: HTMLElement }[]} Row */

/**
 * @param {Row} row
 * @param {number} place
 */
const startsGroup = (row, place) => place > 0 && row[place].group !== row[place - 1].group;

/** @param {Row} row */
const gapsIn = (row) => row.filter((_, place) => startsGroup(row, place)).length;

/** @param {Row} row */
const overlapsIn = (row) => row.length - 1 - gapsIn(row);

/**
 * Every way to cut the cards into so many rows.
 * @param {Row} cards
 * @param {number} count
 * @returns {Row[][]}
 */
function cuts(cards, count) {
  if (count === 1) return [[cards]];
  return cards.slice(1).flatMap((_, n) => cuts(cards.slice(n + 1), count - 1).map((rest) => [cards.slice(0, n + 1), ...rest]));
}

/**
 * How well some rows use a room, and the width of their cards.
 * @param {Row[]} rows
 * @param {number} width
 * @param {number} height
 * @param {number} most
 */
function judged(rows, width, height, most) {
  const forCards = (/** @type {Row} */ row) => width - gapsIn(row) * leastGap(width);
  const across = Math.min(...rows.map((row) => forCards(row) / (row.length - (1 - SHOWN.across) * overlapsIn(row))));
  const tappable = Math.min(...rows.map((row) => (forCards(row) - LEAST_PITCH * overlapsIn(row)) / (gapsIn(row) + 1)));
  const below = rows.length - 1;
  const down = Math.min(height / (SHAPE * (1 + SHOWN.down * below)), (height - TARGET * below) / SHAPE);
  const size = Math.min(most, across, tappable, down);
  const splits = rows.filter((row, n) => n && row[0].group && row[0].group === rows[n - 1].at(-1)?.group).length;
  const longest = Math.max(...rows.map((row) => row.length));
  // Cards that can be tapped come first, then whole groups, then large cards in few, even rows.
  const score = (size < TARGET ? size - 1000 : size * 0.85 ** below) - 100 * splits - longest / 100;
  return { rows, size: Math.max(TARGET, Math.floor(size)), score };
}

/** @type {WeakMap<HTMLElement, { of: string, space: string, size: number }>} */
const laidOut = new WeakMap();

/**
 * @param {HTMLElement} room
 * @returns {number} the height that is lacking, which for a hand is none
 */
export function hold(room) {
  const [box] = all(room, ".cg-cards");
  const cards = all(box, ".cg-card").map((card) => ({ card, group: card.dataset.group }));
  const [width, tall] = [room.clientWidth, room.clientHeight];
  const of = `${width} ${tall} ${cards.map(({ card, group }) => [card.dataset.id, group, card.style.left !== ""])}`;
  const [before, space] = [laidOut.get(room), `${width} ${tall} ${cards.length}`];
  if (before?.of === of || !cards.length) return 0;
  const em = parseFloat(getComputedStyle(room).fontSize);
  const height = tall - 0.5 * em;
  // While it is being arranged, a hand does not swell and shrink with each gap.
  const most = before?.space === space ? before.size : Number(room.dataset.most) * em;
  const ways = Array.from({ length: MOST_ROWS }, (_, n) => cuts(cards, n + 1)).flat();
  const { rows, size } = ways.map((way) => judged(way, width, height, most)).reduce((best, way) => (way.score > best.score ? way : best));
  const cardHeight = size * SHAPE;
  const down = rows.length > 1 ? Math.min(cardHeight + 0.6 * em, (height - cardHeight) / (rows.length - 1)) : 0;
  const top = (height - cardHeight - down * (rows.length - 1)) / 2;
  box.style.cssText = `--width:${size}px;--height:${cardHeight}px;height:${height}px`;
  const grouped = cards.some(({ group }) => group);
  rows.forEach((row, level) => {
    const [gaps, overlaps] = [gapsIn(row), overlapsIn(row)];
    const free = width - size * (gaps + 1);
    const roomy = (free - overlaps * Math.max(LEAST_PITCH, SHOWN.across * size)) / Math.max(1, gaps);
    const gap = Math.floor(Math.max(GAP.least, Math.min(size * GAP.share, roomy)));
    const pitch = Math.floor(Math.min(grouped ? Math.max(LEAST_PITCH, 0.85 * size) : size + 3, (free - gaps * gap) / Math.max(1, overlaps)));
    let left = Math.floor((free - gaps * gap - pitch * overlaps) / 2) - pitch;
    row.forEach(({ card }, place) => {
      left += startsGroup(row, place) ? size + gap : pitch;
      const isLast = place === row.length - 1 || startsGroup(row, place + 1);
      const covered = level < rows.length - 1 ? Math.max(0, cardHeight - down + 5) : 0;
      card.style.cssText = `left:${left}px;top:${Math.round(top + level * down)}px;--covered:${covered || -12}px;--shown:${isLast ? size : Math.min(size, pitch)}px`;
    });
  });
  laidOut.set(room, { of: `${width} ${tall} ${cards.map(({ card, group }) => [card.dataset.id, group, true])}`, space, size });
  return 0;
}
