// Buttons, links and cards. Each carries the name of its tap, which the tutor acts on.

import { h } from "./dom.js";
import { faceAddress } from "./faces.js";
import { italian } from "./italian.js";
import { drawable, faceSize, isItalian } from "./patterns.js";

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("use", { href: `#cg-icon-${name}` }));

export { isItalian };

export function picture(face) {
  const [width, height] = faceSize(face);
  return h("img.face", { src: faceAddress(drawable(face)), width, height, alt: "", draggable: "false" });
}

/** What makes an element a button for the tutor. Greyed out, it keeps its place and its focus. */
export const tappable = ({ id, tap }) => ({
  key: id,
  type: "button",
  "data-id": id,
  "data-tap": tap,
  "aria-disabled": tap ? null : "true",
});

export function control(item) {
  const is = { primary: item.primary, danger: item.danger, right: item.verdict, wrong: item.verdict === false };
  if (item.href) return h("a.button", { key: item.id, href: item.href, "data-id": item.id, is }, item.label);
  const bare = item.icon && item.rung === undefined;
  return h(
    "button.button",
    {
      ...tappable(item),
      is: { ...is, bare, hint: item.rung !== undefined },
      lang: item.lang,
      "aria-pressed": item.pressed,
      "aria-label": bare ? item.label : null,
      title: bare ? item.label : null,
    },
    item.icon && icon(item.icon),
    verdict(item),
    !bare && item.label,
  );
}

export const verdict = (item) => typeof item.verdict === "boolean" && icon(item.verdict ? "right-mark" : "wrong-mark");

/** A card that cannot be chosen is still a button, so that arrow keys can read the whole table. */
export function card(item, words, { reachable = true, draw = picture } = {}) {
  return h(
    "button.card",
    {
      ...tappable(item),
      is: { marked: item.marked },
      "data-face": item.face,
      "data-group": item.group,
      tabindex: reachable ? 0 : -1,
      "aria-label": item.marked ? `${item.label}, ${words.marked}` : item.label,
      "aria-pressed": item.pressed,
    },
    draw(item.face),
    item.badge && h("span.badge", null, item.badge),
    item.points && h("span.worth", null, item.points),
    item.fresh && h("span.fresh", null, item.fresh),
  );
}

/** Cards inside something that is one target as a whole, such as a meld or a pile. */
export const overlapped = (cards) =>
  h(
    "span.overlap",
    { "aria-hidden": "true" },
    cards.map((item) =>
      h("span.card", { key: item.id, "data-face": item.face, is: { marked: item.marked } }, picture(item.face)),
    ),
  );

/** A sentence in which cards such as Q♥ stand out, and a short sum stays on one line. */
export const rich = (text) =>
  text
    .replace(/\d+( [+=] \d+){1,3}/g, (sum) => sum.replaceAll(" ", "\u00a0"))
    .split(/((?:10|[2-9AJQK])[♥♦♣♠]|«[^»]+»)/)
    .map((part, n) => (n % 2 ? standingOut(part) : part));

const standingOut = (part) => (part[0] === "«" ? italian(part) : h("span.code", { is: { red: /[♥♦]/.test(part) } }, part));

const REMARK_ICONS = { right: "right-mark", wrong: "wrong-mark", hint: "hint" };

/** What the tutor says, led by its sign and its verdict. */
export const spoken = ({ tone, lead, text }) =>
  h("p", null, REMARK_ICONS[tone] && icon(REMARK_ICONS[tone]), lead && h("strong", null, `${lead} `), rich(text));
