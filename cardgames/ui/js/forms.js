// Carrying things in and out: a link to copy, a box to paste in, and files.

import { control } from "./controls.js";
import { h } from "./dom.js";

/** The tutor's address up to the "#", with no token. From JupyterLab it leads to Voila's page there. */
export function tutorPage(standsAlone) {
  const lab = location.pathname.match(/^(.*?\/)(lab|notebooks|doc)(\/|$)/);
  return location.origin + (standsAlone || !lab ? location.pathname : `${lab[1]}voila/render/lessons/index.ipynb`);
}

export function copyLink({ id, label, button, link, audience }, app) {
  const copy = async (event) => {
    const box = event.currentTarget.closest(".cg-field").querySelector("input");
    box.select();
    // Over plain http there is no clipboard, and a browser may refuse it anyway.
    const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    app.notify(app.words[copied ? "copied" : "copy-by-hand"]);
  };
  return h(
    "div.field",
    { key: id },
    h("label", null, label, h("input", { readonly: "", value: link, "data-id": id })),
    h("button.button", { type: "button", "data-id": `copy-${id}`, on: { click: copy } }, button),
    audience && h("p.about", null, audience),
  );
}

/** What is typed is still there after a look at another page. */
export function field({ id, label, button, tap, hint, value }, app) {
  const input = ({ target }) => app.drafts.set(id, target.value);
  const typed = { "data-id": `typed-${id}`, "data-typed-for": tap, placeholder: hint, autocomplete: "off", value: app.drafts.get(id) ?? value, on: { input } };
  return h(
    "div.field",
    { key: id },
    h("label", null, label, h("input", typed)),
    h("button.button", { type: "button", "data-id": id, "data-tap": tap }, button),
  );
}

export function files({ save: label, name, text, open, limit, tap, beside, type = "application/json" }, app) {
  const chosen = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    if (file.size > limit) app.notify(app.words["file-too-large"]);
    else app.tap(tap, await file.text());
    target.value = "";
  };
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  return h(
    "div.buttons",
    { key: "files" },
    beside ? control(beside) : h("a.button", { href, download: name, "data-id": "save" }, label),
    open && h("label.button.upload", null, open, h("input.unseen", { type: "file", "data-id": tap, on: { change: chosen } })),
  );
}

/** Hands the browser a file that the tutor has just made. */
export function download({ name, type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  save(name, new Blob([bytes], { type }));
}

export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A box that tells the tutor each key. Enter goes to the next empty box, and then taps `enter`. */
export function box({ id, tap, value }, enter, app, looks) {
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

export const boxes = ({ boxes: each, enter }, app) =>
  h(
    "div.boxes",
    { "data-boxes": "" },
    each.map((item) =>
      h("label", { key: item.id }, h("span.switch-label", null, item.label), box(item, enter, app, { dir: "auto", placeholder: item.hint })),
    ),
  );

/** The settings would otherwise stay open over the page that the link leads to. */
export function rulesSwitch({ label, buttons, link, about }, app) {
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

/** A switch with too many choices for one row of a phone. */
export function dropdown({ label, buttons }, app) {
  const change = ({ target }) => app.tap(target.value);
  return h(
    "label.switch",
    { key: buttons[0].id },
    h("span.switch-label", null, label),
    h("select.box", { on: { change } }, buttons.map(({ id, tap, label: name, pressed }) => h("option", { key: `${id} ${pressed}`, value: tap, selected: pressed ? "" : null }, name))),
  );
}
