// Pages without a table, and the prose beside one.

import { card, control, icon, picture, rich } from "./controls.js";
import { h } from "./dom.js";
import { boxes, copyLink, dropdown, field, files, rulesSwitch } from "./forms.js";
import { faceSize, inPattern } from "./patterns.js";
import { totals } from "./table.js";

// Long cards are drawn narrower, so that every fan takes the same room.
function fan(faces) {
  const [width, height] = faceSize(faces[0]);
  return h("div.fan", { style: `--slim: ${Math.min(1, (1.61 * width) / height).toFixed(2)}` }, faces.map(picture));
}

const qr = ({ label, link, size, path }) =>
  h(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label, "data-link": link, "shape-rendering": "crispEdges" },
    h("path", { d: path }),
  );

export const KINDS = {
  heading: ({ text, level }) => h(`h${level}.heading`, null, text),
  text: ({ text, look }) => h("p.text", { is: { [look]: look } }, rich(text)),
  markdown: ({ html }) => h("div.markdown", { html }),
  rule: ({ text }) => h("p.rule", null, rich(text)),
  buttons: ({ buttons }) => h("div.buttons", null, buttons.map(control)),
  fan: ({ faces }, app) => fan(faces.map((face) => inPattern(face, app.screen.pattern))),
  section: ({ look, blocks: inside }, app) => h(`div.${look}`, null, blocks(inside, app)),
  links: ({ links }) => h("ul.links", null, links.map(listed)),
  switch: ({ label, buttons, about }) =>
    h(
      "div.switch",
      { key: buttons[0].id, role: "group", "aria-label": label },
      h("span.switch-label", { "aria-hidden": "true" }, label),
      h("div.options", null, buttons.map(control)),
      about && h("p.about", null, about),
    ),
  cards: ({ id, title, cards }, app) =>
    h(
      "div.laid",
      { key: id, role: "group", "aria-label": title, "data-zone": "" },
      title && h("p.switch-label", { "aria-hidden": "true" }, title),
      cards.map((each, place) => card(each, app.words, { reachable: place === 0 })),
    ),
  totals,
  qr,
  boxes,
  "rules-switch": rulesSwitch,
  dropdown,
  copy: copyLink,
  field,
  files,
};

export const blocks = (list, app) => (list ?? []).map((block) => KINDS[block.kind](block, app, blocks));

function listed({ id, href, label, note, mark, state, good }) {
  return h(
    "li",
    { key: id },
    h(
      "a.entry",
      { href, "data-id": id },
      mark && h("span.mark", null, mark),
      h("span.entry-text", null, h("strong", null, label), note && h("span.entry-note", null, note)),
      state && h("span.state", { is: { good } }, good && icon("right-mark"), state),
    ),
  );
}
