// @ts-check
// Has the site kept for use with no internet, and notes how that went, for features/site/site.css.

const RETRY_AFTER = 5000;
const LONGEST_PAUSE = 300_000;
const state = document.documentElement.dataset;

export function keepOffline() {
  offerNewVersion();
  askToPersist();
  state.cgOffline = navigator.serviceWorker ? "soon" : "no";
  if (!navigator.serviceWorker) return;
  let pause = RETRY_AFTER;
  let timer = 0;
  const check = async () => {
    clearTimeout(timer);
    if (document.hidden) return;
    if (await save().catch(warn)) return;
    state.cgOffline = "no";
    clearTimeout(timer);
    timer = window.setTimeout(check, pause);
    pause = Math.min(pause * 2, LONGEST_PAUSE);
  };
  // On a home screen one page may live for weeks, and another site on this host may clear its files.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}

const warn = (/** @type {unknown} */ error) => console.info("cardgames: the site is not saved for offline use yet", error);

/** @returns {Promise<boolean>} Whether the service worker has found every file in its cache. */
async function save() {
  const workers = navigator.serviceWorker;
  const found = await workers.getRegistration("./");
  const ours = found?.scope === new URL(".", location.href).href && found.active ? found : await workers.register("service-worker.js");
  const updated = update(ours).catch((error) => console.info("cardgames: no news of a new version", error));
  if (ours.active && (await holdsEverything(ours.active))) return true;
  await updated;
  return Boolean(ours.active && (await holdsEverything(ours.active)));
}

/** @param {ServiceWorkerRegistration} ours */
async function update(ours) {
  const isFirst = !ours.active;
  if (!isFirst) await ours.update();
  const next = ours.installing ?? ours.waiting;
  if (!next) return;
  await new Promise((settled) => {
    const look = () => {
      // A new version has arrived whole. This page runs on in memory, and the next one gets it.
      if (next.state === "installed") next.postMessage("take over");
      if (next.state === "activated" && !isFirst && navigator.serviceWorker.controller) state.cgNewer = "";
      if (next.state === "activated" || next.state === "redundant") settled(null);
    };
    next.addEventListener("statechange", look);
    look();
  });
}

/**
 * The worker answers at once if nothing is missing. Otherwise it says so, and answers after repairs.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function holdsEverything(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("save", [port2]);
  return new Promise((resolve) => {
    // A worker of an earlier release never answers, and is replaced.
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(false));
    port1.onmessage = ({ data }) => {
      state.cgOffline = data;
      if (data !== "soon") resolve(data === "yes");
    };
  });
}

function offerNewVersion() {
  document.getElementById("cg-newer-now")?.addEventListener("click", () => location.reload());
  document.getElementById("cg-newer-later")?.addEventListener("click", () => delete state.cgNewer);
}

async function askToPersist() {
  const lasting = Boolean(await navigator.storage?.persisted?.());
  state.cgLasting = String(lasting);
  // Firefox asks the visitor, so wait until they have something to lose.
  const ask = async () => (state.cgLasting = String(await navigator.storage?.persist?.()));
  if (!lasting) addEventListener("cardgames-stored", ask, { once: true });
}
