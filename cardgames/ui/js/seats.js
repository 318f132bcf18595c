// The players: along the top of a table, or all the way round it for a deal.

import { icon, overlapped, picture, tappable, verdict } from "./controls.js";
import { h } from "./dom.js";

const MOST_BACKS = 3;

function insides(seat) {
  const backs = Array.from({ length: Math.min(seat.count, MOST_BACKS) }, () => picture(seat.back));
  return [
    h("span.avatar", null, icon(seat.animal), seat.ticked && h("span.tick", null, icon("right-mark"))),
    h(
      "span.who",
      null,
      h("span.name", null, seat.name, seat.points !== undefined && h("span.points", null, seat.points)),
      seat.notes.map((note) => h("span.note", { is: { spare: seat.ticked !== undefined } }, note)),
    ),
    seat.count > 0 && h("span.held", null, backs, h("span.number", null, seat.count)),
    seat.pile &&
      h("span.pile", null, seat.pile.sweeps.slice(-MOST_BACKS).map(picture), picture(seat.back), h("span.number", null, seat.pile.count)),
    seat.dealer && h("span.dealer", null, seat.dealer),
  ];
}

export const seat = (item) =>
  h(
    "div.seat",
    { key: item.id, role: "img", "aria-label": item.label, "data-anchor": item.id, is: { turn: item.turn } },
    insides(item),
  );

export function stack(item) {
  return h(
    "button.stack",
    { ...tappable(item), "aria-label": item.label, "data-anchor": item.id, "data-pull": item.pull ? "" : null, is: { empty: !item.cards.length } },
    overlapped(item.cards),
    h("span.caption", null, item.title, item.count !== undefined && h("span.number", null, item.count)),
  );
}

export function ring({ seats, clockwise, stock, middle }, zone) {
  const placed = seats.map((item, number) => {
    // Seat 0 is at the bottom. On a screen, clockwise from the bottom goes to the left.
    const angle = (2 * Math.PI * number) / seats.length;
    const x = (clockwise ? -1 : 1) * Math.sin(angle);
    return h(
      "button.seat",
      {
        ...tappable(item),
        "aria-label": `${item.label}, ${item.where}`,
        "data-anchor": item.id,
        style: `--x:${x.toFixed(3)};--y:${Math.cos(angle).toFixed(3)}`,
        is: { right: item.verdict, wrong: item.verdict === false },
      },
      insides(item),
      verdict(item),
    );
  });
  const centre = middle.tap ? h("button.spot", tappable(middle), middle.title) : middle.cards.length > 0 && zone(middle);
  return h("div.ring", { "data-zone": "" }, placed, h("div.centre", null, stack(stock), centre));
}
