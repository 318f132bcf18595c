// The blocks of the teacher's pages.

import { control } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";

function register({ label, head, rows }, app, blocks) {
  const pupil = ({ id, name, here, state, cells, edit, erase, asking }) =>
    h(
      "tbody",
      { key: id, is: { present: here } },
      h(
        "tr",
        null,
        h("th", { scope: "row" }, h("bdi", null, name), " ", h("small", null, state)),
        cells.map((text, n) => h("td", { "data-label": head[n + 1] }, text)),
        h("td", null, control(edit), control(erase)),
      ),
      asking && h("tr.asking-row", null, h("td", { colspan: head.length + 1 }, blocks([asking], app))),
    );
  return h(
    "table.register",
    { "aria-label": label },
    h("thead", null, h("tr", null, head.map((name) => h("th", { scope: "col" }, name)), h("td", null))),
    rows.map(pupil),
  );
}

const BATCH = 500_000; // Characters in one message.

function drop({ label, limit, most, too_many: tooMany, tap }, app) {
  const take = async (files) => {
    if (files.length > most) return app.notify(tooMany);
    // With no text, the tutor names the file as skipped. A folder cannot be read.
    const read = async (file) => ({
      name: file.name,
      text: file.size > limit ? null : await file.text().catch(() => null),
      modified: Math.floor(file.lastModified / 1000),
    });
    const batches = [[]];
    let size = 0;
    for (const file of await Promise.all(files.map(read))) {
      if (size > BATCH) (size = 0), batches.push([]);
      size += JSON.stringify(file).length;
      batches.at(-1).push(file);
    }
    batches.forEach((batch, n) => app.tap(tap, JSON.stringify({ files: batch, first: n === 0 })));
  };
  const change = async ({ target }) => {
    await take([...target.files]);
    target.value = "";
  };
  const dropped = (event) => {
    event.preventDefault();
    take([...event.dataTransfer.files]);
  };
  return h(
    "label.drop.upload",
    { on: { dragover: (event) => event.preventDefault(), drop: dropped } },
    label,
    h("input", { type: "file", multiple: "", "data-id": tap, on: { change } }),
  );
}

/** Many lines at once. What is typed is still there after a look at another page. */
function lines({ id, label, hint, button, value, serial, tap }, app) {
  const draft = `${id} ${app.screen.address}`;
  const input = ({ target }) => app.drafts.set(draft, target.value);
  const send = ({ currentTarget }) => {
    const typed = currentTarget.parentElement.querySelector("textarea").value;
    app.drafts.delete(draft);
    app.tap(tap, typed);
  };
  const typed = { "data-id": `typed-${id}`, rows: 5, placeholder: hint, spellcheck: "false", autocomplete: "off", value: app.drafts.get(draft) ?? value, on: { input } };
  return h(
    "div.lines",
    { key: `${id} ${serial}` },
    h("label", null, label, h("textarea", typed)),
    h("button.button.primary", { type: "button", "data-id": id, on: { click: send } }, button),
  );
}

export const kinds = { register, drop, lines };
