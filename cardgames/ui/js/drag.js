// @ts-check
// Dragging. A copy of the card follows the finger, with no word to the tutor until it is let go. The
// tutor is then told only which card was dropped where, and its answer says where the card lands.

import { all } from "./card-room.js";

/** Pixels that a press may wander and still be a tap. */
const SLOP = { mouse: 5, finger: 10 };
/** A pile or a meld catches a card that is let go this near to it. */
const REACH = 14;
/** The part of a card, at each side, that means "beside it" rather than "with it". */
const EDGE = 0.22;
const FAN = 0.36;
const SLIDE = { duration: 200, easing: "ease-out" };
const SOURCES = ":is([data-arrange], [data-drop]) .cg-card[data-tap], [data-pull]";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ part: HTMLElement, tap: string, typed: string, look: string }} Landing */

/**
 * @param {Point} point
 * @param {{ left: number, right: number, top: number, bottom: number }} box
 */
const distance = ({ x, y }, box) => Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

/**
 * Of two that overlap, the later one lies on top.
 * @param {HTMLElement[]} parts
 * @param {Point} point
 * @param {number} within
 */
function nearest(parts, point, within) {
  let found = null;
  for (const part of parts) {
    const away = distance(point, part.getBoundingClientRect());
    if (away <= within) [found, within] = [part, away];
  }
  return found;
}

/**
 * Where a card would land, as the tap that would say so.
 * @param {HTMLElement} source
 * @param {Point} point
 * @returns {Landing | null}
 */
function landing(source, point) {
  const cloth = /** @type {HTMLElement} */ (source.closest(".cg-cloth"));
  const [[hand], [zone]] = [all(cloth, ".cg-hand"), all(cloth, ".cg-zone-hand")];
  // The strip above a hand that can be arranged is part of it, so that a high drag plays nothing.
  const [edge] = zone.dataset.arrange ? all(cloth, ".cg-strip") : [hand];
  const inHand = point.y > edge.getBoundingClientRect().top;
  if (distance(point, cloth.getBoundingClientRect()) > 2 * REACH) return null;
  if (source.matches(".cg-stack")) return inHand && source.dataset.tap ? { part: hand, tap: source.dataset.tap, typed: "", look: "onto" } : null;
  const tap = inHand ? zone.dataset.arrange : zone.dataset.drop;
  if (!tap) return null;
  const [area] = all(cloth, ".cg-melds, .cg-spread");
  const inView = (/** @type {HTMLElement} */ part) => !part.matches(".cg-meld") || distance(point, area.getBoundingClientRect()) === 0;
  const part = inHand
    ? nearest(all(zone, ".cg-card"), point, Infinity)
    : nearest(all(cloth, '.cg-meld, .cg-zone-table .cg-card, [data-id="discards"]').filter(inView), point, area.matches(".cg-melds") ? REACH : 0);
  if (!part) return { part: area, tap, typed: `${source.dataset.id} cloth after onto`, look: "cloth" };
  const box = part.getBoundingClientRect();
  const along = (point.x - box.left) / (parseFloat(part.style.getPropertyValue("--shown")) || box.width);
  const side = along > 0.5 ? "after" : "before";
  // Just inside the end of a group is still in it.
  const margin = part.dataset.group ? 0.05 : EDGE;
  const onto = !inHand || (along > margin && along < 1 - margin);
  return { part, tap, typed: `${source.dataset.id} ${part.dataset.id} ${side} ${onto ? "onto" : "edge"}`, look: onto ? "onto" : side };
}

/**
 * The cards that go with the one in the fingers: the chosen ones or, to the open table, its group.
 * @param {HTMLElement} source
 * @param {boolean} toCloth
 */
function carriedWith(source, toCloth) {
  const zone = source.closest(".cg-zone-hand");
  if (!zone) return all(source, ".cg-card");
  const chosen = source.matches('[aria-pressed="true"]') ? all(zone, '[aria-pressed="true"]') : [];
  if (chosen.length > 1) return chosen;
  return toCloth && source.dataset.group ? all(zone, `[data-group="${source.dataset.group}"]`) : [source];
}

export class Drag {
  /** @type {{ source: HTMLElement, pointer: number, start: Point, at: Point, slop: number, farthest: number, grip: Point } | null} */
  #press = null;
  /** @type {HTMLElement | null} The copies, while they are carried or wait where they were dropped. */
  #layer = null;
  /** @type {Map<HTMLElement, HTMLElement>} Each carried card's copy. */
  #copies = new Map();
  /** @type {Landing | null} */
  #over = null;
  #endedAt = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {(tap: string, typed: string) => boolean} send false if the tutor cannot be reached
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.root = root;
    this.send = send;
    root.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    window.addEventListener("pointermove", (event) => this.#move(event), { signal });
    window.addEventListener("pointerup", (event) => this.#up(event), { signal });
    window.addEventListener("pointercancel", (event) => event.pointerId === this.#press?.pointer && this.#cancel(), { signal });
    window.addEventListener("keydown", ({ key }) => key === "Escape" && this.#press && this.#cancel(), { signal });
    // Chrome would take a quick drag for a fling, and swallow the next tap as the one that stops it.
    root.addEventListener("touchmove", (event) => this.#carrying && event.cancelable && event.preventDefault(), { passive: false, signal });
    // The click that ends a drag is no tap. A key's click has no `detail`.
    root.addEventListener("click", (event) => event.detail && event.timeStamp - this.#endedAt < 50 && event.stopImmediatePropagation(), { capture: true, signal });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#endedAt = -Infinity;
    const source = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(SOURCES));
    if (!source || event.button || !event.isPrimary) return;
    const [at, box] = [{ x: event.clientX, y: event.clientY }, source.getBoundingClientRect()];
    const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    this.#press = { source, pointer: event.pointerId, start: at, at, slop, farthest: 0, grip: { x: at.x - box.left, y: at.y - box.top } };
  }

  get #carrying() {
    return this.root.dataset.dragging !== undefined;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    press.at = { x: event.clientX, y: event.clientY };
    press.farthest = Math.max(press.farthest, Math.hypot(press.at.x - press.start.x, press.at.y - press.start.y));
    if (!this.#carrying) {
      if (press.farthest < press.slop) return;
      this.#clear();
      this.#layer = Object.assign(document.createElement("div"), { className: "cg-carried", ariaHidden: "true" });
      this.root.append(this.#layer);
      this.root.dataset.dragging = press.source.closest("[data-drop]") ? "play" : "";
    }
    this.redrawn();
  }

  /** Follows the finger. The table may also change under it, as when an opponent moves. */
  redrawn() {
    const [press, layer] = [this.#press, this.#layer];
    if (!press || !layer || !this.#carrying) return;
    if (!press.source.isConnected) return this.#cancel();
    const [over, origin] = [landing(press.source, press.at), this.root.getBoundingClientRect()];
    this.#carry(carriedWith(press.source, over?.look === "cloth"), press.source, layer);
    layer.style.translate = `${press.at.x - press.grip.x - origin.left}px ${press.at.y - press.grip.y - origin.top}px`;
    const near = !over?.part.matches("button") || over.part === press.source ? "" : over.part.closest(".cg-hand") ? "hand" : "target";
    if (layer.dataset.near !== near) layer.dataset.near = near;
    if (this.#over && this.#over.part !== over?.part) delete this.#over.part.dataset.over;
    if (over && over.part.dataset.over !== over.look) over.part.dataset.over = over.look;
    this.#over = over;
  }

  /**
   * @param {HTMLElement[]} cards
   * @param {HTMLElement} source
   * @param {HTMLElement} layer
   */
  #carry(cards, source, layer) {
    if (cards.length === this.#copies.size && cards.every((card) => this.#copies.has(card))) return;
    this.#putBack();
    const [first, width] = [Math.max(0, cards.indexOf(source)), cards[0].offsetWidth];
    cards.forEach((card, place) => {
      const copy = /** @type {HTMLElement} */ (all(card, ".cg-face")[0].cloneNode());
      copy.style.cssText = `width:${width}px;left:${(place - first) * FAN * width}px`;
      card.dataset.lifted = "";
      this.#copies.set(card, copy);
    });
    layer.replaceChildren(...this.#copies.values());
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    if (!this.#carrying) return void (this.#press = null);
    this.#move(event);
    this.#endedAt = event.timeStamp;
    const over = this.#over;
    // A finger that slid a little, and never left its card, meant a tap.
    const slipped = event.pointerType !== "mouse" && press.farthest < 2 * press.slop;
    const sent = slipped ? this.send(press.source.dataset.tap ?? "", "") : over && this.send(over.tap, over.typed);
    if (sent) this.#letGo();
    else this.#cancel();
  }

  #letGo() {
    if (this.#over) delete this.#over.part.dataset.over;
    delete this.root.dataset.dragging;
    this.#press = this.#over = null;
  }

  /** The cards slide back to where they came from. */
  #cancel() {
    this.#letGo();
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [card, from] of this.land()) {
      const to = card.getBoundingClientRect();
      const start = { transform: `translate(${from.left - to.left}px,${from.top - to.top}px)`, clipPath: "none" };
      if (!calm) card.firstElementChild?.animate([start, { transform: "none", clipPath: "none" }], SLIDE);
    }
  }

  /** Takes the dropped copies away, and says where each card is to travel from. */
  land() {
    /** @type {Map<HTMLElement, DOMRect>} */
    const boxes = new Map();
    if (this.#carrying) return boxes;
    for (const [card, copy] of this.#copies) boxes.set(card, copy.getBoundingClientRect());
    this.#clear();
    return boxes;
  }

  #putBack() {
    for (const card of this.#copies.keys()) delete card.dataset.lifted;
    this.#copies.clear();
  }

  #clear() {
    this.#putBack();
    this.#layer?.remove();
    this.#layer = null;
  }
}
