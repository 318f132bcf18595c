// The projector's screen, and the keys that step it.

import { blocks } from "../../ui/js/blocks.js";
import { control, icon, rich, spoken, tappable, verdict } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { cloth } from "../../ui/js/table.js";

const KEYS = {
  forward: ["ArrowRight", "ArrowDown", "PageDown", " "],
  backward: ["ArrowLeft", "ArrowUp", "PageUp"],
  skip: ["S"],
  ask: ["A"],
  follow: ["M"],
  hide: ["H"],
  others: ["O"],
  share: ["Q"],
  full: ["F"],
};

export function frame(screen, app, settingsButton) {
  if (!screen.present) return null;
  const { present, stage, title, rules, greeting } = screen;
  const body = stage ? slide(screen, app) : h("div.interlude", { key: screen.view }, blocks(screen.blocks, app));
  const full = { id: "full", label: present.full, icon: "full", pressed: Boolean(document.fullscreenElement) };
  return h(
    "div.show",
    null,
    body,
    greeting && h("div.greeting", { key: "greeting" }, blocks(greeting, app)),
    h(
      "div.remote",
      { role: "group", "aria-label": present.label },
      h("a.button.bare", { href: present.leave.href, "data-id": "leave", "aria-label": present.leave.label, title: present.leave.label }, icon("home")),
      h("div.titles", null, h(app.wholePage ? "h1.title" : "p.title", { tabindex: -1 }, title), h("p.rules-name", null, [present.count, rules].filter(Boolean).join(" · "))),
      h("div.switches", null, present.switches.map((each) => key(each)), key(full, { "aria-disabled": null, on: { click: () => fillScreen(app) } }), settingsButton),
      h("div.moves", null, present.moves.map((each) => key(each))),
    ),
  );
}

function key(item, more) {
  const [shortcut] = KEYS[item.id];
  const title = shortcut.length === 1 ? `${item.label} (${shortcut})` : item.label;
  return h(
    "button.button",
    { ...tappable(item), "aria-label": item.label, "aria-pressed": item.pressed, "aria-keyshortcuts": shortcut, title, ...more },
    icon(item.icon),
    ["ask", "follow", "share"].includes(item.id) && h("span.named", null, item.label),
  );
}

function slide({ stage, words, visit, view }, app) {
  const { remark, ballot } = stage;
  const ruling = remark && h("div.remark", { "data-tone": remark.tone, role: "group", "aria-label": words.ruling, tabindex: 0 }, spoken(remark));
  // The options keep their place while the answer is read, so then the ruling goes under the cloth.
  const below = ballot?.options.length > 0;
  const prose = !remark && h("div.lead", null, blocks(stage.prose, app));
  return h(
    "div.slide",
    { key: `${visit} ${view} ${stage.serial}` },
    h(
      "div.telling",
      null,
      prose,
      h("h2.task", { tabindex: -1 }, rich(stage.task)),
      !remark && stage.asides.map((text) => h("p.aside", null, text)),
      ballot && h("div.ballot", { role: "group", "aria-label": ballot.prompt }, h("p.kicker", null, ballot.prompt), ballot.options.map(option), ballot.answered && h("p.answered", { role: "status" }, ballot.answered)),
      !below && ruling,
      stage.buttons.length > 0 && h("div.buttons.tries", null, stage.buttons.map(control)),
    ),
    h("div.felt", null, cloth(stage.scene, words, stage.tone), below && ruling),
  );
}

// A line breaks between moves before it breaks inside one.
const moves = (label) => label.replaceAll(". ", ". \n").split("\n").map((move) => h("span.move", null, rich(move)));

const bar = ({ count, share, label }) =>
  h("span.votes", { role: "img", "aria-label": label }, h("span.vote-track", null, h("span.vote-bar", { style: `width: ${100 * share}%` })), h("b", null, String(count)));

const option = (item) =>
  h(
    "button.option",
    { ...tappable(item), is: { right: item.verdict, wrong: item.verdict === false, queried: item.queried } },
    h("span.letter", null, item.letter),
    h("span.wording", null, h("span", null, moves(item.label)), item.spoken && h("span.unseen", null, item.spoken), item.mistake && h("em", null, item.mistake), item.votes && bar(item.votes)),
    verdict(item),
  );

async function fillScreen(app) {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await (app.ownsAddress ? document.documentElement : app.root).requestFullscreen();
  } catch {
    app.notify(app.screen.present.refused); // An iPhone has no such thing, and a frame may forbid it.
  }
}

/** What a key does, if anything. With Shift the arrows move among the cards, as elsewhere. */
function meaning({ key: pressed, target, shiftKey, ctrlKey, metaKey, altKey }, present) {
  if (ctrlKey || metaKey || altKey || (shiftKey && pressed.length > 1)) return null;
  // A clicker's keys type nothing, so they work even from a box.
  if (target.matches("input:not([readonly]), textarea") && !pressed.startsWith("Page")) return null;
  if (pressed === "Escape") return present.switches.some(({ id, pressed: on }) => id === "share" && on) ? "share" : null;
  const name = pressed.length === 1 ? pressed.toUpperCase() : pressed;
  return Object.keys(KEYS).find((each) => KEYS[each].includes(name));
}

export function listen(app, signal) {
  const heard = (event) => {
    const name = app.screen?.present && meaning(event, app.screen.present);
    if (!name) return;
    // Also on the way up, when Space would press whichever button has the focus.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keyup" || event.repeat || app.lost) return;
    if (name === "full") fillScreen(app);
    else app.tap(name, "");
  };
  // In a notebook the other cells' keys are not ours.
  for (const type of ["keydown", "keyup"]) (app.ownsAddress ? window : app.root).addEventListener(type, heard, { capture: true, signal });
  document.addEventListener("fullscreenchange", () => app.screen?.present && app.notify(null), { signal });
}
