// @ts-check
// Gives the shell the four methods that it asks of any host, over the class's WebSocket.

import { ClassLine } from "./line.js";
// @ts-expect-error The server puts the widget's loader beside this file.
import loader from "./loader.js";

const tutor = /** @type {HTMLElement} */ (document.getElementById("cg-tutor"));
const life = new AbortController();
/** @type {Set<(message: object) => void>} */
const listeners = new Set();

/**
 * The page is opened afresh even if the pupil is there already, since the teacher may have edited it.
 * @param {string} address
 */
function go(address) {
  history[location.hash === `#${address}` ? "replaceState" : "pushState"](null, "", `#${address}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {import("./line.js").Message & {text?: string}} message */
function tell(message) {
  if (message.kind === "go") go(message.address ?? "");
  else for (const hear of [...listeners]) hear(message);
  if (message.kind === "screen" || message.kind === "failure") document.getElementById("cg-loading")?.remove();
}

const line = new ClassLine(tell, (trouble) => {
  if (trouble === "too-large") return tell({ kind: "failure", text: tutor.dataset.tooLarge });
  life.abort();
  document.body.replaceChildren(/** @type {HTMLTemplateElement} */ (document.getElementById(`cg-${trouble}`)).content);
});
const assets = fetch(new URL("assets.json", import.meta.url)).then((response) => response.json());

const model = {
  get: () => true, // The one thing that the shell asks is whether it has the whole page.
  on: (/** @type {string} */ _, /** @type {(message: object) => void} */ hear) => listeners.add(hear),
  off: (/** @type {string} */ _, /** @type {(message: object) => void} */ hear) => listeners.delete(hear),
  /** @param {{kind: string}} message */
  send(message) {
    if (message.kind !== "assets") line.send(message);
    else assets.then((all) => tell({ kind: "assets", ...all }), () => location.reload());
  },
};

loader.render({ model, el: tutor }).then((/** @type {() => void} */ stop) => life.signal.addEventListener("abort", stop));
