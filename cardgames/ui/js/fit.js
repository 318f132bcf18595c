// @ts-check
// Fits a step to the screen. The words take what they need, and the cards get the rest. If that is
// too little the words are set smaller, then the cards overlap, and only then does the page scroll.

import { aim } from "./advice.js";
import { all, fill } from "./card-room.js";
import { hold } from "./held-hand.js";

/** The least room that a card gets, for each of the three sizes of text. */
const LEAST = [36, 27, 13];
const TIGHTEST = LEAST.length - 1;
const USUAL_RULING_EMS = 5.5;
const PLAN_EMS = 1.6;
const ROW_OF_MELDS = 64;
const CROWD_OF_MELDS = 8;
const LEAST_SQUEEZE = 0.6;

/**
 * A projector cannot scroll, so whatever is too long gives up a little size.
 * @param {HTMLElement} box
 */
function squeeze(box) {
  for (let scale = 1; scale > LEAST_SQUEEZE; scale -= 0.04) {
    box.style.setProperty("--squeeze", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
}

/**
 * The words go above the cloth (`tall`) or beside it, and a phone on its side is `low`.
 * @param {HTMLElement} root
 */
function shapeOf(root) {
  if (root.matches(".cg-page") && root.offsetWidth >= 560 && document.documentElement.clientHeight < 480) return "low";
  return root.offsetWidth >= 760 ? "wide" : "tall";
}

/**
 * @param {HTMLElement} stage
 * @param {number} tight
 * @returns {number} the height that the cloth lacks
 */
function fillRooms(stage, tight) {
  const [bubble] = all(stage, ".cg-bubble");
  const em = parseFloat(getComputedStyle(stage).fontSize);
  const forRuling = stage.closest("[data-shape=tall]") ? Math.max(0, USUAL_RULING_EMS * em - bubble.offsetHeight) : 0;
  const lacking = all(stage, ".cg-room").map((room) => {
    if (room.matches(".cg-many-cards .cg-hand")) return hold(room);
    if (room.matches(".cg-hand")) return fill(room, LEAST[1]) && 0;
    const lacks = fill(room, LEAST[tight], forRuling);
    // The melds alone may scroll: a few as a last resort, and a crowd sooner.
    const scrolls = room.matches(".cg-melds") && tight >= (all(room, ".cg-meld").length > CROWD_OF_MELDS ? 1 : TIGHTEST);
    return lacks && scrolls ? ROW_OF_MELDS - room.clientHeight : lacks;
  });
  const piles = all(stage, ".cg-stacks .cg-stack").map((pile) => pile.offsetHeight - all(stage, ".cg-middle")[0].clientHeight);
  return Math.max(0, ...lacking, ...piles);
}

/** @type {WeakMap<HTMLElement, { of: string, held: number, lent: number }>} */
const loans = new WeakMap();

/**
 * While there are no melds, the hand has their room, apart from what a ruling may yet need.
 * It grows only when a card comes or goes, so that the hand does not move under a ruling.
 * @param {HTMLElement} stage
 */
function lendRoom(stage) {
  const [middle] = all(stage, ".cg-middle:has(.cg-melds .cg-empty)");
  const of = `${Boolean(middle)} ${stage.offsetWidth} ${document.documentElement.clientHeight}`;
  const [before, held] = [loans.get(stage), all(stage, ".cg-hand .cg-card").length];
  if (before?.of !== of || (middle && before.held !== held)) {
    stage.style.removeProperty("--lent");
    stage.dataset.tight = "0";
    const em = parseFloat(getComputedStyle(stage).fontSize);
    const forWords = stage.closest("[data-shape=tall]") ? PLAN_EMS * em + Math.max(0, (USUAL_RULING_EMS - 1) * em - all(stage, ".cg-bubble")[0].offsetHeight) : 0;
    const spare = middle ? middle.clientHeight - all(middle, ".cg-stack")[0].offsetHeight * (forWords ? 1 : 2.3) - forWords : 0;
    loans.set(stage, { of, held, lent: Math.max(before?.of === of ? before.lent : 0, Math.floor(spare)) });
  }
  stage.style.setProperty("--lent", `${loans.get(stage)?.lent}px`);
}

/** @param {HTMLElement} stage */
function overflows(stage) {
  const floor = stage.getBoundingClientRect().bottom - parseFloat(getComputedStyle(stage).paddingBottom);
  return all(stage, ".cg-talk, .cg-actions").some((part) => part.getBoundingClientRect().bottom > floor + 0.1);
}

/** @param {HTMLElement} stage */
function fitStage(stage) {
  const scrolled = scrollY;
  stage.style.minHeight = "";
  delete stage.dataset.grows;
  // A hand keeps the most room that it has needed, so that the table does not shift as it is played.
  const [held, manyCards] = [all(stage, ".cg-hand .cg-card").length, stage.querySelector(".cg-many-cards")];
  if (held > 7) stage.dataset.hand = "two-rows";
  else if ((held > 3 || manyCards) && stage.dataset.hand !== "two-rows") stage.dataset.hand = "row";
  else stage.dataset.hand ??= "few";
  stage.toggleAttribute("data-flanked", !manyCards && stage.dataset.hand !== "row");
  lendRoom(stage);
  for (let step = 0; step <= TIGHTEST + 2; step++) {
    const tight = Math.min(step, TIGHTEST);
    if (step > TIGHTEST + 1) stage.style.removeProperty("--lent");
    stage.dataset.tight = String(tight);
    // Last of all, even a note takes the place of the words before the task.
    stage.toggleAttribute("data-remark-only", step > TIGHTEST && stage.querySelector(".cg-remark") !== null);
    if (!fillRooms(stage, tight) && !overflows(stage)) return;
  }
  stage.dataset.grows = "";
  let lacking = fillRooms(stage, TIGHTEST);
  for (let tries = 0; lacking && tries < 5; tries++) {
    stage.style.minHeight = `${stage.offsetHeight + lacking}px`;
    lacking = fillRooms(stage, TIGHTEST);
  }
  if (scrollY !== scrolled) scrollTo(scrollX, scrolled);
}

/** @param {HTMLElement} melds */
function showMore(melds) {
  melds.toggleAttribute("data-above", melds.scrollTop > 8);
  melds.toggleAttribute("data-below", contentBelow(melds) > 8);
}

/** @param {HTMLElement} melds */
const contentBelow = (melds) => all(melds, ".cg-contents")[0].offsetHeight - melds.clientHeight - melds.scrollTop;

/** @param {HTMLElement} root */
export function fit(root) {
  all(root, ".cg-show :is(.cg-telling, .cg-interlude)").forEach(squeeze);
  const [stage] = all(root, ".cg-stage");
  const shape = stage ? shapeOf(root) : "none";
  if (root.dataset.shape !== shape) root.dataset.shape = shape;
  if (stage) fitStage(stage);
  else for (const room of all(root, ".cg-room")) room.matches(".cg-many-cards .cg-hand") ? hold(room) : fill(room, LEAST[TIGHTEST]);
  for (const melds of all(root, ".cg-melds")) {
    melds.onscroll = () => {
      showMore(melds);
      aim(root);
    };
    showMore(melds);
  }
  aim(root);
}

/**
 * Where anything has to scroll, brings a new ruling and the melds that it speaks of into view.
 * @param {HTMLElement} root
 * @param {boolean} isNew
 */
export function showRuling(root, isNew) {
  if (isNew && root.matches(".cg-page")) root.querySelector(".cg-stage .cg-remark")?.scrollIntoView({ block: "nearest" });
  const marked = (root.querySelector(".cg-melds [data-aimed]") ?? root.querySelector(".cg-melds .cg-marked"))?.closest(".cg-meld");
  const [melds] = all(root, ".cg-melds");
  if (!marked) return;
  const [inner, outer] = [marked.getBoundingClientRect(), melds.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) melds.scrollTop += inner.top - outer.top - 10;
  showMore(melds);
}
