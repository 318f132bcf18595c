// What this browser keeps for the learner. The tutor reads and writes it; here it is only text.

// All the users of a hub share one host name, and may take turns at one browser.
const { cardgamesOwner } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const PREFIX = cardgamesOwner ? `${cardgamesOwner}/cardgames.` : "cardgames.";
const CHANGED = "cardgames-stored";

// Stands in while storage is blocked or full, so that the learner can go on. It is saved whole, with
// the next change that leaves room for it.
const unsaved = new Map();
// What another tab has saved must not be written over by this tab's older state.
window.addEventListener("storage", ({ key }) => unsaved.has(key?.slice(PREFIX.length)) && unsaved.clear());

function saved(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return ""; // Blocked. The learner is told so at each thing that cannot be saved.
  }
}

const read = (name) => unsaved.get(name) ?? saved(name);

/** What shrinks goes first, to make room for the rest. */
function save(texts) {
  const growth = ([name, text]) => text.length - saved(name).length;
  for (const [name, text] of [...texts].sort((a, b) => growth(a) - growth(b))) {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
  }
}

export const everything = () => Object.fromEntries(names().map((name) => [name, read(name)]));

function names() {
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Blocked, as in read().
  }
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export class Storage {
  #known = {};

  #names = () => [...new Set([...names(), ...Object.keys(this.#known)])];

  /** Whatever the tutor has not seen yet: everything at first, and then other tabs' changes. */
  news() {
    const changed = this.#names().map((name) => [name, read(name)]).filter(([name, text]) => text !== this.#known[name]);
    Object.assign(this.#known, Object.fromEntries(changed));
    return Object.fromEntries(changed);
  }

  get holdsUnsaved() {
    return unsaved.size > 0;
  }

  /** Saves all of the texts or none. If it is none, it returns the key of the words that say why. */
  write(texts) {
    if (!Object.keys(texts).length) return null;
    Object.assign(this.#known, texts);
    for (const [name, text] of Object.entries(texts)) unsaved.set(name, text);
    const before = [...unsaved.keys()].map((name) => [name, saved(name)]);
    let refusal = null;
    try {
      save(unsaved);
      unsaved.clear();
    } catch (error) {
      refusal = error.name === "QuotaExceededError" ? "storage-full" : "cannot-save";
      save(before.filter(([name, text]) => text !== saved(name)));
    }
    window.dispatchEvent(new Event(CHANGED));
    return refusal;
  }

  watch(changed, signal) {
    const check = () => this.#names().some((name) => read(name) !== this.#known[name]) && changed();
    window.addEventListener("storage", check, { signal });
    window.addEventListener(CHANGED, check, { signal });
  }
}
