// @ts-check
// Starts the tutor in a worker, and gives the shell the four methods that it asks of any host.

import * as firstPage from "./first-page.js";
import { application } from "../../jupyter/loader.js";
import { keepOffline } from "./offline.js";
import { Downloads } from "./packs.js";
import { Handover, Recording } from "./recording.js";

const HEARTBEAT = 1000;

const config = JSON.parse(document.getElementById("cg-site")?.textContent ?? "");
const root = document.documentElement.dataset;
const base = new URL(".", location.href).href;
const lang = root.usualLang ?? "en";
const downloads = new Downloads(base, config.packs, (state, fraction) => firstPage.show(state, "", fraction));
const handover = new Handover(config.snapshot);

/** @type {Set<(message: object) => void>} */
const listeners = new Set();
/** @param {object} message */
const tell = (message) => [...listeners].forEach((hear) => hear(message));

// A slow phone may think for seconds. Only a worker that has failed counts as silent.
const heartbeat = setInterval(() => tell({ kind: "pong" }), HEARTBEAT);

/** @param {unknown} cause */
function fail(cause, state = "broken") {
  clearInterval(heartbeat);
  console.error("cardgames:", cause);
  firstPage.show(state, String(cause));
}

/** @returns {Promise<Worker>} A worker whose scripts have all arrived. */
function newWorker() {
  return new Promise((resolve) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = () => resolve(worker);
    // A browser does not say why a worker failed, so only a line that was broken is tried again.
    worker.onerror = (event) => (event.message ? fail(event.message) : /** @type {any} */ (window).cgWhenScriptsArrive(() => resolve(newWorker())));
  });
}

/** @returns {Promise<Worker>} A worker in which Python has started. */
async function startPython() {
  const packs = config.python.map((/** @type {string} */ name) => downloads.files(name));
  const failure = Promise.all(packs).then(() => new Promise(() => firstPage.show("starting", "")));
  const worker = await Promise.race([newWorker(), failure]);
  const started = new Promise((resolve) => {
    worker.onerror = (/** @type {ErrorEvent} */ event) => fail(event.message);
    worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
      if (typeof data === "string") hear(JSON.parse(data));
      else if (data.state !== "started") fail(data.cause, data.state);
      else {
        root.cgCalls = data.calls;
        resolve(worker);
      }
    };
  });
  worker.postMessage({ ...config, base, lang });
  // Unpacked on this thread, so that the worker can start on the first pack meanwhile.
  for (const pack of packs) {
    const files = await Promise.race([pack, failure]);
    worker.postMessage(files, [[...files.values()][0].buffer]);
  }
  return started;
}

/** @param {import("./recording.js").Answer} answer */
function hear(answer) {
  const [wasDone, passed] = [handover.done, handover.pass(answer)];
  if (!passed) return;
  firstPage.remove();
  tell(passed);
  if (handover.done && !wasDone) keepOffline();
}

// Python's packs wait for the recording, which would otherwise have to share the line with them.
const assets = downloads.json("shell");
const recorded = "recorded" in root && !handover.sent.length ? downloads.json("recording") : null;
const python = Promise.resolve(recorded).then(startPython);
/** @param {object} message */
const toPython = (message) => python.then((worker) => worker.postMessage(JSON.stringify(message)), () => {});
handover.sent.forEach(toPython);

/** @type {Recording | null} */
let recording = null;

const model = {
  get: () => true, // The one thing that the shell asks is whether it has the whole page.
  on: (/** @type {string} */ _, /** @type {(message: object) => void} */ listener) => listeners.add(listener),
  off: (/** @type {string} */ _, /** @type {(message: object) => void} */ listener) => listeners.delete(listener),
  /** @param {import("./recording.js").Message} message */
  send(message) {
    if (message.kind === "ping") return;
    if (message.kind === "assets") return void assets.then((all) => tell({ kind: "assets", ...all }), fail);
    toPython(message);
    if (handover.done) return;
    handover.note(message);
    const screen = recording?.answer(message);
    if (screen) queueMicrotask(() => tell(screen)); // The shell has yet to finish sending.
    if (screen) firstPage.stepAside();
  },
};

async function open() {
  const [shell, screens] = await Promise.all([application(model), recorded]);
  recording = screens && new Recording(screens, lang);
  // With nothing recorded, the shell says hello once Python has started, with the last address tapped.
  if (!recording?.start(location.hash)) {
    delete root.recorded;
    await python;
  }
  shell.mount(model, document.getElementById("cg-tutor"));
}

firstPage.listen();
Promise.all([open(), python]).catch(fail);
