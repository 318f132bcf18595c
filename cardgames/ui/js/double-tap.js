// @ts-check
// Tells the second half of a double tap, which would undo a choice or hit whatever took its
// place, from a quick tap that is meant.

const WITHIN = { ms: 300, px: 24 };
const TARGETS = '[data-tap], a[href^="#"]';
const MEANT_IN_A_ROW = '[data-repeats], [data-id="choice-onward"]';
const STEPPERS = ["forward", "backward", "skip"];

export class DoubleTap {
  /** @type {{ time: number, x: number, y: number, target: HTMLElement | null } | null} */
  #last = null;

  /**
   * @param {MouseEvent} event every click, whether or not it is on a target
   * @param {HTMLElement | null} target
   */
  isSecond(event, target) {
    const last = this.#last;
    // A key press has no place on the screen.
    if (!event.detail) return false;
    this.#last = { time: event.timeStamp, x: event.clientX, y: event.clientY, target };
    if (!target || !last?.target || STEPPERS.includes(target.dataset.id ?? "")) return false;
    if (target === last.target && target.matches(MEANT_IN_A_ROW)) return false;
    const quick = event.detail > 1 || event.timeStamp - last.time < WITHIN.ms;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < WITHIN.px;
    const sameSpot = target === last.target || document.elementFromPoint(last.x, last.y)?.closest(TARGETS) === target;
    return quick && near && sameSpot;
  }
}
