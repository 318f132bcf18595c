// The line to the tutor. Messages are numbered, so one that is sent twice counts once,
// and a silence is noticed within a few seconds.

import { everything } from "./storage.js";

const PING_EVERY = 1500;
const PATIENCE = 3500;
// Binder and hubs end idle kernels, and would take endless pings for a learner at work.
const REST_AFTER = 60_000;

export class Line {
  #view = Math.random().toString(36).slice(2);
  #number = 0;
  #waitingSince = null;
  #restsAt = Infinity;

  /** `pinging` is off in JupyterLab, where a kernel busy with another cell is no fault. */
  constructor(model, { pinging, onScreen, onLost, onFailure, signal }) {
    this.model = model;
    const hear = (message) => {
      this.#waitingSince = null;
      onLost(false);
      if (message.way_back) {
        this.#restsAt = performance.now() + REST_AFTER;
        // The page keeps it, and asks the server whether the time has come to offer it.
        dispatchEvent(new CustomEvent("cg-way-back", { detail: { ...message.way_back, everything } }));
      }
      if (message.kind === "screen") onScreen(message, message.answers[0] === this.#view);
      if (message.kind === "failure") onFailure(message.text);
    };
    model.on("msg:custom", hear);
    let ticked = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      // After a sleep or in a hidden tab, the silence was ours.
      if (document.hidden || now - ticked > PATIENCE) this.#waitingSince &&= now;
      ticked = now;
      const watching = pinging && !document.hidden && now < this.#restsAt;
      if (!this.#waitingSince) {
        if (watching && now - this.lastSent > PING_EVERY) this.#post({ kind: "ping" });
      } else if (now - this.#waitingSince > PATIENCE) onLost(true);
      else if (now - this.#waitingSince > PING_EVERY) dispatchEvent(new Event("cg-silence"));
    }, 500);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      model.off("msg:custom", hear);
    });
  }

  send(message) {
    this.#post({ ...message, view: this.#view, number: this.#number++ });
  }

  get sent() {
    return this.#number;
  }

  #post(message) {
    this.lastSent = performance.now();
    this.#waitingSince ??= this.lastSent;
    try {
      this.model.send(message);
    } catch (error) {
      console.warn("cardgames: the kernel cannot be reached", error); // The silence announces it.
    }
  }
}
