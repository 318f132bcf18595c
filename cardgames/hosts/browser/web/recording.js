// @ts-check
// Answers a newcomer from the screens that recorder.py recorded, until Python has caught up.
// Python is sent every message all the same, and only what Python answers is ever stored.

/** @typedef {{kind: string, view: string, number: number, stored: object, address?: string, page?: string, returning?: boolean, tap?: string, typed?: string, screen?: number}} Message */
/** @typedef {{kind: string, answers?: [string, number], store?: Record<string, string>}} Answer */
/** @typedef {[state: number, screens: number, visits: number]} Move */
/** @typedef {{starts: Record<string, Move>, moves: Record<string, Move>[], screens: number[], parts: unknown[], page: string}} Recorded */

const UNSAVED = `cardgames-early-taps ${location.pathname}`;

/** The settings in an address may come in any order. */
function plain(/** @type {string} */ address) {
  const [place, settings] = address.replace(/^#/, "").split("?");
  return settings ? `${place}?${decodeURI(settings).replaceAll("%2C", ",").split("&").sort().join("&")}` : place;
}

export class Recording {
  #recorded;
  #lang;
  /** @type {number | null} Null once a move has left the recording. */
  #state = null;
  #counters = { screen: 0, visit: 0 };
  #page = "";

  /**
   * @param {Recorded} recorded
   * @param {string} lang The language of a visitor who has chosen none.
   */
  constructor(recorded, lang) {
    this.#recorded = recorded;
    this.#lang = lang;
  }

  /** @param {string} address */
  start(address) {
    return this.#recorded.starts[`${this.#lang} ${plain(address)}`];
  }

  /** @param {Message} message */
  #move({ kind, stored, address, returning, tap, typed, screen }) {
    if (Object.keys(stored).length) return undefined; // Another tab has saved something.
    if (kind === "hello") return this.start(address ?? "");
    if (this.#state === null) return undefined;
    const moves = new Map(Object.entries(this.#recorded.moves[this.#state]));
    if (kind === "go" && !returning) return moves.get(address ?? "");
    return kind === "tap" && !typed && screen === this.#counters.screen ? moves.get(tap ?? "") : undefined;
  }

  /**
   * @param {number} place
   * @returns {any}
   */
  #part(place) {
    const part = this.#recorded.parts[place];
    if (typeof part === "string") return part.replaceAll(this.#recorded.page, this.#page);
    if (Array.isArray(part)) return part.map((each) => this.#part(each));
    return part && typeof part === "object" ? Object.fromEntries(Object.entries(part).map(([name, each]) => [name, this.#part(each)])) : part;
  }

  /** @param {Message} message */
  answer(message) {
    const move = this.#move(message);
    this.#state = move ? move[0] : null;
    if (!move) return null;
    this.#page ||= message.page ?? "";
    this.#counters.screen += move[1];
    this.#counters.visit += move[2];
    return { ...this.#part(this.#recorded.screens[move[0]]), ...this.#counters, kind: "screen", store: {}, answers: [message.view, message.number] };
  }
}

/** Holds back Python's answers until it has answered the latest message, and then steps aside. */
export class Handover {
  /** @type {Message[]} All that was sent before Python caught up. */
  sent = [];
  /** @type {Record<string, string>} */
  #store = {};
  #release;
  done = false;

  /** @param {string} release Taps that were made on another release may mean something else. */
  constructor(release) {
    this.#release = release;
    const before = JSON.parse(inTab((storage) => storage.getItem(UNSAVED)) ?? "{}");
    if (before.release === release) this.sent = before.sent;
  }

  /** @param {Message} message */
  note(message) {
    this.sent.push(message);
    // So that a reload loses no tap. One made over stored work is not kept: that may have changed.
    if (this.sent.some(({ kind }) => kind === "tap") && !Object.keys(this.sent[0].stored).length) {
      inTab((storage) => storage.setItem(UNSAVED, JSON.stringify({ release: this.#release, sent: this.sent })));
    }
  }

  /**
   * @param {Answer} answer
   * @returns {Answer | null} What the page should be told of it.
   */
  pass(answer) {
    if (this.done || !answer.answers) return answer;
    const [view, number] = answer.answers;
    const place = this.sent.findIndex((each) => each.view === view && each.number === number);
    // What another tab has saved meanwhile must not be written over by an older state.
    for (const [name, text] of Object.entries(this.sent[place]?.stored ?? {})) if (text) delete this.#store[name];
    Object.assign(this.#store, answer.store);
    if (place < this.sent.length - 1) return null;
    this.done = true;
    inTab((storage) => storage.removeItem(UNSAVED));
    return { ...answer, store: this.#store };
  }
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // Blocked. The tutor says so at the first thing that cannot be saved.
  }
}
