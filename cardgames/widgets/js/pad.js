// The blocks of the score pad and of the house rules.

import { control, icon, overlapped, rich, tappable } from "./controls.js";
import { h } from "./dom.js";

/** A box that tells the tutor each key. Enter goes to the next empty box, and then taps `enter`. */
function box({ id, tap, value }, enter, app, looks) {
  const keydown = (event) => {
    if (event.key !== "Enter" || event.repeat || event.isComposing) return;
    const boxes = [...event.target.closest("[data-boxes]").querySelectorAll("input")];
    const later = boxes.slice(boxes.indexOf(event.target) + 1);
    const next = later.find((each) => !each.value && !("marked" in each.dataset));
    if (next) next.focus();
    else app.tap(enter);
  };
  const input = ({ target }) => app.tap(tap, target.value);
  return h("input.box", { value, "data-id": id, autocomplete: "off", spellcheck: "false", on: { input, keydown }, ...looks });
}

const boxes = ({ boxes: each, enter }, app) =>
  h(
    "div.boxes",
    { "data-boxes": "" },
    each.map((item) =>
      h("label", { key: item.id }, h("span.switch-label", null, item.label), box(item, enter, app, { dir: "auto", placeholder: item.hint })),
    ),
  );

function entry(row, enter, app) {
  const marked = row.marks.some((mark) => mark.pressed);
  const looks = {
    "aria-label": row.label,
    "aria-invalid": row.invalid || null,
    "data-marked": marked ? "" : null,
    inputmode: "tel", // The one phone keypad that has a plus sign, for adding up a hand.
    placeholder: marked ? "–" : row.quick.length ? "…" : null,
  };
  // Safari leaves the focus in a box when a button is tapped, and a box in use is never redrawn.
  const leaveBox = ({ target }) => {
    if (target.closest("button") && document.activeElement.matches("input")) document.activeElement.blur();
  };
  return h(
    "div.side",
    { key: row.id, role: "group", "aria-label": row.name, is: { roomy: row.quick.length + row.marks.length > 2 }, on: { click: leaveBox } },
    h("span.side-name", { "aria-hidden": "true" }, h("bdi", null, row.name)),
    row.quick.map(control),
    box(row, enter, app, looks),
    row.marks.length > 0 && h("span.side-marks", null, row.marks.map(control)),
    h("span.side-sum", null, row.sum),
  );
}

const board = ({ label, sides, ruling }) =>
  h(
    "div.board",
    null,
    h("h2.unseen", null, label),
    h(
      "ul.standings",
      { "data-sides": sides.length },
      sides.map(({ name, total, state, note }) =>
        h("li", { "data-state": state }, h("bdi", null, name), " ", h("span.standing", null, h("strong", null, total), " ", note && h("small", null, note))),
      ),
    ),
    h("p", { "data-id": "ruling" }, ruling),
  );

function round(row, names) {
  const number = h("button.button", { ...tappable(row), "aria-label": row.label, title: row.label }, row.number);
  const cell = ({ points, total }) => h("td", null, h("span", null, points), " ", total && h("small", null, total));
  return h(
    "tbody",
    { key: row.id, is: { uncounted: !row.counted } },
    h("tr", null, h("th", { scope: "row" }, number), row.cells.map(cell)),
    row.notes.map((note) => h("tr", null, h("td.about", { colspan: names.length + 1 }, note))),
  );
}

const rounds = ({ label, corner, names, rows }) =>
  h(
    "table.rounds",
    { "aria-label": label, "data-sides": names.length },
    h(
      "thead",
      null,
      h("tr", null, h("th", { scope: "col" }, h("span.unseen", null, corner)), names.map((name) => h("th", { scope: "col", title: name, dir: "auto" }, name))),
    ),
    rows.map((row) => round(row, names)),
  );

const answer = (item) => [
  h(
    "button.custom",
    { ...tappable(item), "aria-pressed": item.pressed },
    h("span.radio", null, item.pressed && icon("right-mark")),
    h("strong", null, item.label),
    " ",
    h("span.entry-note", null, rich(item.ruled)),
    item.cards.length > 0 && overlapped(item.cards),
  ),
  item.refused && h("p.problem", { key: item.id }, item.refused),
];

/** The settings would otherwise stay open over the page that the link leads to. */
function rulesSwitch({ label, buttons, link, about }, app) {
  const click = () => {
    if (app.settingsOpen) app.showSettings(false);
  };
  return h(
    "div.switch",
    { key: buttons[0].id, role: "group", "aria-label": label },
    h("span.switch-label", { "aria-hidden": "true" }, label),
    h("div.options.houses", null, buttons.map(control), h("a.button", { href: link.href, "data-id": link.id, on: { click } }, link.label)),
    about && h("p.about", null, about),
  );
}

export const padKinds = {
  answers: ({ label, answers }) => h("div.customs", { role: "group", "aria-label": label, "data-zone": "" }, answers.map(answer)),
  board,
  boxes,
  compared: ({ pairs }) => h("ul.compared", null, pairs.map(({ ours, theirs }) => h("li", null, h("strong", null, ours), " ", h("span.entry-note", null, theirs)))),
  entries: ({ rows, enter }, app) => h("div.sides", { "data-boxes": "" }, rows.map((row) => entry(row, enter, app))),
  rounds,
  "rules-switch": rulesSwitch,
};
