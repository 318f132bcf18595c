// @ts-check
// The page that is shown until the tutor has started: its state, its bar, and early taps.

const page = /** @type {HTMLElement} */ (document.getElementById("cg-loading"));
const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (page.querySelector(selector));
const STEPS = 40;
let lastShown = "";

/**
 * @param {string} state One of the `data-when` names in index.html.
 * @param {string} cause
 * @param {number} [fraction] Of the bytes. Without it the bar claims nothing.
 */
export function show(state, cause, fraction) {
  // A download that goes on after a failure must not put the progress bar back.
  if (["broken", "too-old"].includes(page.dataset.state ?? "")) return;
  // Each repaint takes time from the start that the bar is waiting for.
  const shown = `${state} ${Math.ceil((fraction ?? 0) * STEPS)}`;
  if (shown === lastShown) return;
  lastShown = shown;
  page.dataset.state = state;
  part("#cg-cause").textContent = cause;
  if (fraction === undefined) part("progress").removeAttribute("value");
  else part("progress").setAttribute("value", String(fraction));
}

export function listen() {
  // The rules and language of the link that was opened go along to wherever is tapped.
  const [, settings] = location.hash.split("?");
  const links = [...page.querySelectorAll("a")];
  if (settings) for (const link of links) link.hash += `?${settings}`;
  const mark = () => {
    for (const link of links) {
      if (link.hash === location.hash) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
    part("#cg-noted span").hidden = !/^#[^?]/.test(location.hash);
  };
  addEventListener("hashchange", mark);
  mark();
}

/** Recorded screens are showing, so this page is now seen only while a tap waits, or on a failure. */
export const stepAside = () => page.toggleAttribute("data-aside", true);

export const remove = () => page.remove();
