// @ts-check
// Keeps one whole version of the site. The build puts RELEASE above this line.
/* global RELEASE */

const worker = /** @type {any} */ (self);
// @ts-expect-error RELEASE is declared by the build.
const { version, files, snapshot } = /** @type {{version: string, files: Record<string, string>, snapshot: string}} */ (RELEASE);
const BASE = worker.registration.scope;
const PAGE = `${BASE}index.html?${version}`;
const EXTRAS = ["manifest.json", "icon.png", "licences.txt"];
const NEEDED = [...[...Object.keys(files), ...EXTRAS].map((name) => BASE + name), PAGE];
const KEPT = new Set([...NEEDED, BASE + snapshot]);

const opened = () => caches.open(`cardgames ${BASE}`);

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, url === PAGE ? { cache: "reload" } : { integrity: files[url.slice(BASE.length)] });
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  if (url !== PAGE) return response;
  const page = await response.text();
  if (!page.includes(`<!-- ${version} -->`)) throw new Error("The host's page is of another version.");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * Fetches whatever the cache lacks, one file at a time, and keeps each as it arrives.
 * @param {() => void} [announce] Called first, if anything is missing.
 */
async function save(announce) {
  const cache = await opened();
  const held = new Set((await cache.keys()).map((/** @type {Request} */ { url }) => url));
  const missing = NEEDED.filter((url) => !held.has(url));
  if (missing.length) announce?.();
  for (const url of missing) {
    const keep = async () => cache.put(url, await download(url));
    await keep().catch(keep).catch(keep); // After three failures, offline.js tries again later.
  }
}

/** @param {MessagePort} page */
function report(page) {
  return save(() => page.postMessage("soon")).then(
    () => page.postMessage("yes"),
    () => page.postMessage("no"),
  );
}

async function activate() {
  const cache = await opened();
  const old = (await cache.keys()).filter(({ url }) => !KEPT.has(url.replace("?unpacked", "")));
  // A still newer version may be arriving in the same cache.
  if (!worker.registration.installing) await Promise.all(old.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

// A failure leaves the old version in charge.
worker.oninstall = (/** @type {any} */ event) => event.waitUntil(save());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(event.data === "save" ? report(event.ports[0]) : worker.skipWaiting());
worker.onfetch = (/** @type {any} */ event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  const name = url === BASE || url === `${BASE}index.html` ? PAGE : url;
  if (KEPT.has(name)) event.respondWith(opened().then(async (cache) => (await cache.match(name)) ?? fetch(event.request)));
};
