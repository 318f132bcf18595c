// @ts-check
// The grid of pupils by tasks.

import { control } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";

/** @param {Screens.GridCell} cell */
const result = ({ text, spoken, look }) => h("td", { is: { [look]: true }, title: spoken }, text);

/** @param {Screens.GridLine} line */
const pupil = ({ id, name, cells, remove }) =>
  h("tr", { key: id }, h("th", { scope: "row" }, h("bdi", null, name)), cells.map(result), h("td.row-tools", null, remove && control(remove)));

/** @param {Screens.GridTable} table */
const grid = ({ label, head, rows }) =>
  h(
    "div.grid-frame",
    { role: "region", "aria-label": label, tabindex: 0 },
    h(
      "table.homework-grid",
      null,
      h("thead", null, h("tr", null, head.map((name) => h("th", { scope: "col" }, name)), h("td", null))),
      h("tbody", null, rows.map(pupil)),
    ),
  );

export const kinds = { grid };
