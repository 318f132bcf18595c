// @ts-check
// Sheets that the browser prints. printing.css leaves all else on the page out of the print.

import { picture, rich } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";

/** @param {Screens.PrintButton} block */
const printButton = ({ label }) =>
  h("div.buttons", null, h("button.button.primary", { type: "button", "data-id": "print", on: { click: () => window.print() } }, label));

/**
 * @param {Screens.SheetRow} row
 * @param {boolean} boxed Whether each card has a box under it.
 * @param {string} none
 */
function cardRow({ label, cards }, boxed, none) {
  const card = (/** @type {Screens.CardView} */ each) =>
    h("span.sheet-card", { role: "img", "aria-label": each.label }, picture(each.face), boxed && h("span.blank", null));
  return h("div.sheet-row", null, h("p.sheet-small", null, label), h("div", null, cards.length ? cards.map(card) : none));
}

/** @param {Screens.SheetSeat[]} seats */
const ring = (seats) =>
  h("div.sheet-ring", null, seats.map(({ name, x, y }) => h("span", { style: `left:${50 + 50 * x}%;top:${50 + 50 * y}%` }, name)));

/** @param {string[][]} lines */
function totals([head, ...lines]) {
  const line = (/** @type {string[]} */ [name, ...numbers]) =>
    h("tr", null, h("th", { scope: "row" }, name), numbers.map((each) => h("td", null, each)));
  const top = head.map((label) => h(label ? "th" : "td", null, label));
  return h("table.sheet-totals", null, h("thead", null, h("tr", null, top)), h("tbody", null, lines.map(line)));
}

/**
 * @param {Screens.SheetProblem} each
 * @param {Screens.PrintedSheet} block
 */
function problem(each, block) {
  const { rows, seats, ticks, blanks, answers } = each;
  const boxes = ticks.map((tick) => h("p.sheet-tick", null, tick));
  const count = rows.reduce((sum, row) => sum + row.cards.length, 0);
  return h(
    "li",
    { is: { many: count > 10 } },
    h("span.sheet-number", null, each.number),
    each.words && h("p.sheet-words", { dir: "auto" }, each.words),
    h("p", null, rich(each.ask)),
    h(
      "div.sheet-shown",
      null,
      rows.map((row) => cardRow(row, blanks > 1, block.no_cards)),
      seats.length > 0 && ring(seats),
      each.totals.length > 0 && totals(each.totals),
      blanks === 1 && h("div.sheet-answer", null, h("p.sheet-small", null, block.answer), h("span.blank", null)),
      ticks.length > 0 && !each.working && h("div.sheet-answer", null, boxes),
    ),
    each.working && h("div.sheet-working", null, boxes, h("p.sheet-line", null, ticks.length ? block.working : block.answer)),
    answers.length > 0 && h("p.sheet-right", null, rich(answers.join(" "))),
    each.why && h("p", null, rich(each.why)),
    each.warnings && h("p.sheet-small", null, rich(each.warnings)),
  );
}

/** @param {Screens.PrintedSheet} block */
const sheet = (block) =>
  h(
    "section.paper",
    null,
    h("h2.heading", { dir: "auto" }, block.title),
    h("p.sheet-about", null, block.about),
    block.fill_in.length > 0 && h("div.fill-in", null, block.fill_in.map((label) => h("p.sheet-line", null, label))),
    h("ul", null, block.problems.map((each) => problem(each, block))),
    block.foot && h("p.sheet-small", null, block.foot),
  );

export const kinds = { "print-button": printButton, sheet };
