// The blocks of the referee: a deck to tap, a fact to choose, boxes to type in, and the answer.

import { card, control, icon, isItalian, picture, rich, tappable } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { totals } from "../../ui/js/table.js";
import { backdrop } from "./quick-paint.js";

const SIGNS = { hearts: "♥", diamonds: "♦", clubs: "♣", spades: "♠" };
const LONGEST_FAN = 14;

const prompt = (text) => h("h2.task.prompt", { tabindex: -1 }, text);
const row = (buttons, ...more) => h("div.buttons.steering", null, buttons.map(control), more);

function key(item, place) {
  const sign = SIGNS[item.suit];
  return h(
    "button.deck-key",
    {
      ...tappable(item),
      is: { pictured: isItalian(item.face) || !item.index },
      tabindex: place ? -1 : 0,
      "aria-label": item.label,
      "data-suit": item.suit,
      "data-repeats": "",
    },
    picture(item.face),
    item.index && h("span.index", null, item.index, sign && h("span.sign", null, sign)),
    item.held && icon("right-mark"),
  );
}

function cardsStep(step, app) {
  const count = step.groups.reduce((sum, group) => sum + group.cards.length + 1, 0);
  const before = Number(app.root.querySelector(".cg-tray")?.dataset.count ?? 0);
  queueMicrotask(() => {
    const tray = app.root.querySelector(".cg-tray");
    if (tray && count > before) tray.scrollTop = tray.scrollHeight;
  });
  const group = ({ label, cards }, nth) =>
    h(
      "div.entered",
      { key: nth, role: label && "group", "aria-label": label, is: { apart: label } },
      cards.map((each, place) => card(each, app.words, { reachable: !nth && !place })),
      !cards.length && h("span.slot", null, label),
    );
  return h(
    "div.entry-step",
    null,
    prompt(step.prompt),
    h(
      "div.tray.baize",
      { role: "group", "aria-label": step.label, "data-zone": "", "data-count": count },
      count ? step.groups.map(group) : h("p.empty", null, step.empty),
    ),
    h(
      "div.deck",
      { role: "group", "aria-label": step.deck, is: { whole: step.whole, "long-suits": step.suits[0].length > 10 } },
      step.suits.map((keys, nth) => h("div.deck-suit", { key: nth, "data-zone": "" }, keys.map(key))),
    ),
    row(step.buttons),
  );
}

function factStep(step, app) {
  return h(
    "div.fact-step",
    null,
    prompt(step.prompt),
    h("div.answers", { role: "group", "aria-label": step.prompt, "data-zone": "", is: { numbers: step.numbers } }, step.choices.map(control)),
    step.read && asRead(step.read, app),
    row(step.buttons),
  );
}

/** Cards with a corner index may overlap, as long as one row holds them. */
const canFan = (cards) => cards.length <= LONGEST_FAN && cards.every((each) => !isItalian(each.face) && !each.badge);

function asRead({ label, rows, laid, facts }, app) {
  const cards = ({ id, title, groups }, heading) =>
    h(
      "div.read-row",
      { key: id, role: "group", "aria-label": title, "data-zone": "" },
      heading,
      h(
        "div.read-cards",
        null,
        groups.map((group, nth) =>
          h(
            "div.read-group",
            { key: nth, is: { fanned: canFan(group) } },
            group.map((each, place) => card(each, app.words, { reachable: !nth && !place, draw: backdrop })),
          ),
        ),
      ),
    );
  const change = (item) =>
    h(
      "button.change",
      { ...tappable(item), "aria-label": item.value ? `${item.label} ${item.value}` : item.label, is: { told: item.value } },
      h("span", null, item.title),
      item.value && h("strong", null, item.value),
      h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: "M4 20l1-4L16 5l3 3L8 19z" })),
    );
  return h(
    "div.read.baize",
    { role: "group", "aria-label": label },
    rows.map((each) => cards(each, change(each))),
    laid.length > 0 && h("div.read-laid", null, laid.map((each) => cards(each, h("p.read-name", null, each.title)))),
    facts.length > 0 && h("div.read-facts", null, facts.map(change)),
  );
}

function answer(found, app, blocks) {
  const tone = { true: "right", false: "wrong", null: "note" }[found.ok];
  const houses = (list) => h("ul", null, list.map((each) => h("li", null, `${each.if} `, h("strong", null, rich(each.verdict)))));
  const working = found.working.map((line) => h("p", null, rich(line)));
  const verdict = h(
    "div.verdict",
    { "data-tone": tone },
    h("h2.task", { tabindex: -1 }, found.ok !== null && icon(`${tone}-mark`), h("span", null, rich(found.verdict))),
    found.totals ? h("div", { is: { "named-sides": found.totals.head.some((name) => name.length > 1) } }, totals(found.totals)) : working,
  );
  const pad = blocks(found.pad, app);
  const read = found.read && asRead(found.read, app);
  const elsewhere = found.houses.length
    ? h(
        "div.elsewhere",
        null,
        h("h3", null, found.elsewhere),
        houses(found.houses),
        found.folded.length > 0 && h("details", null, h("summary", { "data-id": "more-houses" }, found.more), houses(found.folded)),
      )
    : h("p.everywhere", null, found.elsewhere);
  // A table full of cards would push what other houses say off a phone's screen.
  if (found.totals) return [verdict, pad, elsewhere, h("div.working", null, working), read];
  return found.crowded ? [verdict, pad, elsewhere, read] : [verdict, pad, read, elsewhere];
}

function boxes(form, app) {
  const all = () => [...app.root.querySelectorAll(".cg-typed-box textarea")];
  const send = (tap) => app.tap(tap, JSON.stringify(Object.fromEntries(all().map((box) => [box.name, box.value]))));
  // On the answer's screen, the answer has seen to the focus.
  if (form.prompt && !app.root.querySelector(".cg-typed-box")) {
    // On arriving, and after the page has put focus on its heading.
    queueMicrotask(() => {
      const faulty = app.root.querySelector(".cg-typed-box [aria-invalid]");
      (faulty ?? all().find((box) => !box.value) ?? all()[0]).focus();
    });
  }
  const keydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const next = all()[all().indexOf(event.target) + 1];
    if (next && !next.value) next.focus();
    else send(form.ask.tap);
  };
  const box = ({ id, label, text, fault, readings }) =>
    h(
      "div.typed-box",
      { key: id },
      h(
        "label",
        null,
        h("span", null, label),
        h(
          "textarea",
          {
            key: form.rewrites,
            name: id,
            rows: 2,
            dir: "auto",
            autocomplete: "off",
            autocapitalize: "off",
            spellcheck: "false",
            "data-id": `typed-${id}`,
            "aria-label": label,
            "aria-invalid": fault && "true",
            "aria-describedby": fault && "cg-box-fault",
            on: { keydown, input: () => form.answered && send(form.keep), change: () => send(form.keep) },
          },
          text,
        ),
      ),
      fault && h("p.fault", { id: "cg-box-fault" }, icon("wrong-mark"), h("span", null, fault)),
      readings.length > 0 && h("div.buttons", null, readings.map(control)),
    );
  return h(
    "div.typed-form",
    null,
    form.prompt && prompt(form.prompt),
    h("p.about", null, form.tip),
    form.boxes.map(box),
    row(form.buttons, h("button.button.primary", { type: "button", "data-id": "ask", on: { click: () => send(form.ask.tap) } }, form.ask.label)),
  );
}

/** What other named games would rule, out of sight until it is asked for. */
const otherGames = ({ label, games }) =>
  h(
    "details.other-games",
    null,
    h("summary", { "data-id": "other-games" }, label),
    games.map((game) => h("p", null, game.if, " ", rich(game.verdict))),
  );

export const kinds = {
  "other-games": otherGames,
  "referee-cards": cardsStep,
  "referee-fact": factStep,
  "referee-boxes": boxes,
  "referee-answer": answer,
};
