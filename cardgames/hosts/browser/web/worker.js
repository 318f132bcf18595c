// @ts-check
// Python, off the page's thread. The first messages start it; each later one is for the session.

import { callsThrough, startPython } from "./python.js";
import { snapshotStore } from "./snapshot.js";

/** @typedef {{base: string, lang: string, environment: Record<string, string>, python: string[], snapshot: string}} Config */

const PACKAGE = "cardgames.hosts.browser";
const AFTER_FIRST_SCREEN = 1000;

/** @param {unknown} error */
function fail(error) {
  postMessage({ state: error instanceof WebAssembly.CompileError ? "too-old" : "broken", cause: String(error) });
}

/** @param {Config} config */
async function start({ base, lang, environment: env, python: packs, snapshot }) {
  /** @type {((files: import("./packs.js").Files) => void)[]} */
  const due = [];
  const files = packs.map(() => new Promise((arrived) => due.push(arrived)));
  self.onmessage = ({ data }) => due.shift()?.(data);

  const store = await snapshotStore(base, snapshot);
  const kept = await store.find();
  const unusable = (/** @type {unknown} */ error) => console.warn("cardgames: the snapshot is unusable", error);
  let python = kept && (await startPython(files, { env, _loadSnapshot: kept.arrayBuffer() }).catch(unusable));
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  let memory;
  if (!python) {
    python = await startPython(files, { env, _makeSnapshot: true });
    // Collecting garbage during the imports finds none, and costs a fifth of the start.
    python.pyimport("gc").disable();
    python.pyimport("importlib").invalidate_caches();
    python.pyimport(`${PACKAGE}.bridge`).warm_up(lang);
    memory = python.makeMemorySnapshot(); // Before the visitor's session, so it holds nothing of theirs.
  }
  files.length = 0;
  const bridge = python.pyimport(`${PACKAGE}.bridge`).Bridge(lang);
  self.onmessage = ({ data }) => {
    const answer = bridge.answer(data);
    if (answer) postMessage(answer);
    if (memory) setTimeout(store.write, AFTER_FIRST_SCREEN, memory);
    memory = undefined;
  };
  postMessage({ state: "started", calls: callsThrough(python) });
}

self.onmessage = ({ data }) => start(data).catch(fail);
postMessage({ state: "loaded" });
