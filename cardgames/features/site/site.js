// @ts-check
// What is true of this device. hosts/browser/web/offline.js finds out, and site.css shows it.

import { h } from "../../ui/js/dom.js";

/** @param {Screens.DeviceNotes} block */
const device = ({ notes, licences }) =>
  h(
    "div.device-notes",
    null,
    Object.entries(notes).map(([name, text]) => h("p", { key: name, "data-note": name }, text)),
    h("a.about", { href: "licences.txt", target: "_blank" }, licences),
  );

export const kinds = { device };
