// The cloth. It draws whichever parts the scene has, so every game and question shares it.

import { card, control, icon, isItalian, overlapped, tappable } from "./controls.js";
import { h } from "./dom.js";
import { ring, seat, stack } from "./seats.js";

export function cloth(scene, words, tone) {
  const zone = (item, labelled = false) => cardZone(item, words, labelled);
  const { zone: taken, theirs } = scene.strip ?? {};
  const took = taken && [h("p.taker", { "aria-hidden": "true" }, taken.title), zone(taken)];
  const top = scene.seats && h("div.seats", { is: { crowd: scene.seats.length > 1 } }, scene.seats.map(seat));
  const middle =
    scene.stacks &&
    h(
      "div.middle",
      null,
      h("div.stacks", { "data-zone": "" }, scene.stacks.map(stack)),
      scene.spread && room("spread", zone(scene.spread)),
      scene.melds && melds(scene.melds),
    );
  return h(
    "section.cloth",
    { "aria-label": scene.title, "data-tone": tone, is: { "many-cards": scene.hand?.large } },
    top,
    scene.open_hands && h("div.open-hands", null, scene.open_hands.map((hand) => zone(hand, true))),
    theirs && h("div.their-take", null, took),
    scene.others && h("div.others", null, scene.others.map((hand) => room("other", hand && zone(hand)))),
    middle,
    scene.ring && room("round", ring(scene.ring, zone)),
    scene.you &&
      h(
        "div.strip",
        null,
        seat({ ...scene.you, count: 0 }),
        strip(scene.strip),
        !theirs && took,
        scene.tools && h("div.tools", null, scene.tools.map(control)),
      ),
    scene.hand && room("hand", zone(scene.hand)),
    (scene.rows?.length > 0 || scene.totals) && room("rows", scene.rows?.map((row) => zone(row, true)), scene.totals && totals(scene.totals)),
    scene.choices?.length > 0 && h("div.choices", { "data-zone": "" }, scene.choices.map(control)),
    scene.number && keypad(scene.number),
    scene.answer && h("p.given", null, scene.answer),
    scene.ways && ways(scene.ways),
    scene.arrow && h("svg.arrow", { "aria-hidden": "true", "data-tails": scene.arrow.tails.join(" "), "data-heads": scene.arrow.heads.join(" "), html: "" }),
  );
}

// A part of the cloth that card-room.js fills, with cards up to `most` ems wide.
const room = (name, ...contents) => h(`div.${name}.room`, { "data-most": name === "spread" ? 6 : 7.5 }, h("div.contents", null, contents));

function cardZone(item, words, labelled) {
  return h(
    "div.zone",
    { key: item.id, role: "group", "aria-label": item.title, "data-arrange": item.arrange, "data-drop": item.drop, is: { [`zone-${item.id}`]: true } },
    h(labelled ? "h2.label" : "h2.unseen", null, item.title),
    h(
      "div.cards",
      { "data-zone": "", "data-deck": isItalian(item.cards[0]?.face ?? "") ? "italian" : "french" },
      item.cards.map((each, place) => card(each, words, { reachable: place === 0 })),
      !item.cards.length && item.empty && h("p.empty", null, item.empty),
    ),
  );
}

function melds({ title, empty, melds: laid }) {
  return h(
    "div.melds.room",
    { role: "group", "aria-label": title, "data-zone": "", "data-most": 5 },
    h(
      "div.contents",
      null,
      h("h2.unseen", null, title),
      laid.map((meld, place) =>
        h(
          "button.meld",
          { ...tappable(meld), "aria-label": meld.label, tabindex: place ? -1 : 0, is: { new: meld.points !== null } },
          overlapped(meld.cards),
          meld.points !== null && h("span.worth", null, meld.points),
        ),
      ),
      !laid.length && h("p.empty", null, empty),
    ),
  );
}

function strip({ text, meter }) {
  return [
    meter &&
      h(
        "div.meter",
        { role: "img", "aria-label": meter.label, is: { full: meter.value >= meter.max } },
        h("span.fill.in-hand", { key: "held", style: `width:${Math.min(100, (100 * (meter.value + meter.held)) / meter.max)}%` }),
        h("span.fill", { style: `width:${Math.min(100, (100 * meter.value) / meter.max)}%` }),
        h("span.reading", null, meter.label),
      ),
    text && h("p.sum", null, text),
  ];
}

export function totals({ title, head, lines }) {
  return h(
    "div.totals",
    null,
    h("h2.unseen", null, title),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, h("td", null), head.map((name) => h("th", { scope: "col" }, name)))),
      h(
        "tbody",
        null,
        lines.map(({ label, numbers }) => h("tr", null, h("th", { scope: "row" }, label), numbers.map((n) => h("td", null, n)))),
      ),
    ),
  );
}

// Our own keys, because a phone's keyboard would cover the cards being counted.
function keypad({ label, rub_out: rubOut, tap, tries }) {
  const edit = (change) => (event) => {
    const field = event.currentTarget.closest(".cg-keypad").querySelector("input");
    if (tap) field.value = change(field.value).slice(0, 4);
  };
  const key = (digit) =>
    h("button.button.key", { key: digit, type: "button", tabindex: -1, on: { click: edit((old) => old + digit) } }, digit);
  return h(
    "div.keypad",
    { is: { spent: !tap } },
    h("input.answer", {
      key: tries,
      "data-id": "answer",
      "data-typed-for": "check",
      "aria-label": label,
      placeholder: "?",
      inputmode: "none",
      autocomplete: "off",
      maxlength: 40,
      readonly: tap ? null : "",
    }),
    [..."1234567890"].map(key),
    h(
      "button.button.key",
      { key: "rub", type: "button", tabindex: -1, "aria-label": rubOut, on: { click: edit((old) => old.slice(0, -1)) } },
      icon("rub-out"),
    ),
  );
}

function ways({ title, buttons, cancel }) {
  return h(
    "div.ways",
    { role: "group", "aria-label": title, "data-zone": "", "data-escape": cancel.tap },
    h("h2.label", null, title),
    buttons.map((way) => h("button.button.way", tappable(way), overlapped(way.cards), h("span", null, way.label))),
    control(cancel),
  );
}
