// One whole screen: the bar, any notice, and then a stage or a page of blocks.

import { blocks } from "./blocks.js";
import { control, icon, rich, spoken } from "./controls.js";
import { checklist } from "./advice.js";
import { h } from "./dom.js";
import { cloth } from "./table.js";

export function page(screen, app) {
  const linkBar = screen.link_bar && h("div.link-bar", null, blocks(screen.link_bar, app));
  const show = app.features.map((each) => each.frame?.(screen, app, settingsButton(screen.words, app))).find(Boolean);
  if (show) {
    return [app.settingsOpen && settings(screen, app), trouble(screen, app), linkBar, show].filter(Boolean);
  }
  const body = screen.stage
    ? stage(screen, app)
    : h("div.sheet", { key: `${screen.visit} ${screen.view}`, is: { front: screen.front, wide: screen.front || screen.wide } }, h("div.column", null, blocks(screen.blocks, app)));
  const greeting = screen.greeting && h("div.greeting", null, blocks(screen.greeting, app));
  return [bar(screen, app), app.settingsOpen && settings(screen, app), trouble(screen, app), linkBar, greeting, body].filter(Boolean);
}

function bar({ title, rules, steps = {}, front, home, words }, app) {
  const arrow = (link, name) =>
    link && h("a.button.bare", { key: name, href: link.href, "aria-label": link.label, title: link.label, "data-id": `step-${name}` }, icon(name));
  return h(
    "div.bar",
    { is: { front } },
    home && !front && h("a.button.bare", { key: "home", href: home, "aria-label": words.home, title: words.home, "data-id": "home" }, icon("home")),
    h(
      "div.titles",
      null,
      h(app.wholePage ? "h1.title" : "p.title", { tabindex: -1 }, title),
      rules && h("p.rules-name", null, h("span", null, rules), steps.count && h("span", { role: "img", "aria-label": steps.label }, ` · ${steps.count}`)),
    ),
    arrow(steps.back, "left"),
    arrow(steps.skip, "right"),
    settingsButton(words, app),
    steps.done && h("div.trail", { "aria-hidden": "true" }, steps.done.map((done, n) => h("span", { is: { done, here: n === steps.at } }))),
  );
}

const settingsButton = (words, app) =>
  h(
    "button.button.bare",
    {
      key: "settings",
      type: "button",
      "data-id": "settings",
      "aria-label": words.settings,
      "aria-expanded": app.settingsOpen,
      title: words.settings,
      on: { click: () => app.showSettings(!app.settingsOpen) },
    },
    icon("settings"),
  );

function settings({ settings: switches, share_link: share, words }, app) {
  const on = { click: () => app.showSettings(false) };
  return h(
    "div.settings",
    { role: "group", "aria-label": words.settings },
    h("div.settings-list", null, blocks(switches, app)),
    h(
      "div.settings-foot",
      null,
      share && h("a.button", { href: share.href, "data-id": share.id, on }, share.label),
      h("button.button.primary", { type: "button", "data-id": "close-settings", on }, words.close),
    ),
  );
}

function trouble({ words }, app) {
  if (app.lost) {
    return h(
      "div.notice.lost",
      null,
      h("p", null, words[app.canReload ? "lost" : "lost-notebook"]),
      app.canReload && h("button.button.primary", { type: "button", "data-id": "reconnect", on: { click: app.reload } }, words.reconnect),
    );
  }
  return (
    app.notice &&
    h(
      "div.notice",
      null,
      h("p", null, app.notice),
      h("button.button.bare", { key: "dismiss", type: "button", "data-id": "dismiss", "aria-label": words.close, on: { click: () => app.notify(null) } }, icon("wrong-mark")),
    )
  );
}

function stage({ stage: step, words, visit, view }, app) {
  const remark = step.remark?.text ? step.remark : null;
  // What others do before the learner's first tap must not hide words that have yet to be read.
  const remarked = remark && (remark.tone !== "note" || app.tappedHere);
  const lead = h(
    "div.lead",
    null,
    step.kicker && h("p.kicker", null, step.kicker),
    blocks(step.prose, app),
    step.asides.map((text) => h("p.aside", null, text)),
  );
  const said = remark
    ? h(
        "div.remark",
        { key: "remark", "data-tone": remark.tone, role: "group", "aria-label": words.ruling },
        spoken(remark),
        remark.links.length > 0 && h("p.see", null, remark.links.map(({ href, label }) => [" ", h("a", { href }, label)])),
      )
    : null;
  return h(
    "div.stage",
    { key: `${visit} ${view} ${step.serial}`, "data-prose": step.prose?.[0]?.look, is: { remarked } },
    h(
      "div.talk",
      null,
      h("div.bubble", null, lead, said),
      h("div.asking", null, h("h2.task", { tabindex: -1 }, rich(step.task)), step.extras?.map(control)),
      step.guide && h("p.guide", null, icon("hint"), rich(step.guide)),
      step.scene.plan && checklist(step.scene.plan),
    ),
    cloth(step.scene, words, step.tone),
    h("div.buttons.actions", null, step.buttons.map(control)),
  );
}
