// Pages without a table, and the prose beside one.

import { chart } from "./chart.js";
import { card, control, icon, picture, rich } from "./controls.js";
import { h } from "./dom.js";
import { copyLink, field, files } from "./forms.js";
import { padKinds } from "./pad.js";
import { refereeKinds } from "./referee.js";
import { totals } from "./table.js";
import { teachKinds } from "./teach.js";

const KINDS = {
  heading: ({ text, level }) => h(`h${level}.heading`, null, text),
  text: ({ text, look }) => h("p.text", { is: { [look]: look } }, rich(text)),
  markdown: ({ html }) => h("div.markdown", { html }),
  rule: ({ text }) => h("p.rule", null, rich(text)),
  buttons: ({ buttons }) => h("div.buttons", null, buttons.map(control)),
  fan: ({ faces }) => h("div.fan", null, faces.map(picture)),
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
  log: ({ label, lines }) => h("ul.log", { tabindex: 0, "aria-label": label }, lines.map((line) => h("li", null, rich(line)))),
  tracker: ({ suits }) =>
    h(
      "div.tracker",
      null,
      suits.map(({ label, cards }) =>
        h(
          "div.suit",
          { role: "img", "aria-label": label },
          cards.map(({ face, left, note }) => h("span", { is: { gone: !left } }, picture(face), note)),
        ),
      ),
    ),
  totals,
  chart,
  ...refereeKinds,
  ...padKinds,
  ...teachKinds,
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
