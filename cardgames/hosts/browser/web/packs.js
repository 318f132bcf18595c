// @ts-check
// Downloads, checks, keeps and unpacks the packs that packs.py makes.

/** @typedef {{url: string, size: number, integrity: string}} Piece */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const AT_ONCE = 4;
const RETRY_AFTER = [200, 2000];
const STALLED_AFTER = 30_000;

/** The host no longer has this version, so asking again is no use. */
class Gone extends Error {}

/** A pack comes in small pieces, so a broken line costs only those that were on their way. */
export class Downloads {
  #base;
  #packs;
  #report;
  #cache;
  /** @type {Promise<unknown>[]} */
  #lanes = Array.from({ length: AT_ONCE }, () => Promise.resolve());
  /** @type {Map<Piece, number>} */
  #arrived = new Map();
  /** @type {Set<Piece>} */
  #failing = new Set();

  /**
   * @param {string} base The site's address.
   * @param {Record<string, Piece[]>} packs
   * @param {(state: "downloading" | "waiting", fraction: number) => void} report
   */
  constructor(base, packs, report) {
    this.#base = base;
    this.#packs = packs;
    this.#report = report;
    // Without a cache (plain http, a private window) the tutor still runs, and says it is not kept.
    this.#cache = self.caches?.open(`cardgames ${base}`).catch(() => undefined);
  }

  /**
   * @param {string} name Packs arrive in the order in which they are asked for.
   * @returns {Promise<Files>}
   */
  async files(name) {
    // Reading a pack unpacked is quicker than unpacking it at each visit.
    const url = `${this.#packs[name][0].url}?unpacked`;
    let whole = await this.#kept(url);
    if (!whole) await this.#keep(url, (whole = await this.#unpacked(this.#packs[name])));
    const bytes = new Uint8Array(whole);
    let at = bytes.indexOf(10) + 1;
    /** @type {[string, number][]} */
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    return new Map(index.map(([file, size]) => [file, bytes.subarray(at, (at += size))]));
  }

  /** @param {Piece[]} pack */
  async #unpacked(pack) {
    const pieces = pack.map((piece) => this.#piece(piece));
    const { readable, writable } = new DecompressionStream("gzip");
    const feed = async () => {
      const writer = writable.getWriter();
      for (const piece of pieces) await writer.write(new Uint8Array(await piece));
      await writer.close();
    };
    const [whole] = await Promise.all([new Response(readable).arrayBuffer(), feed(), ...pieces]);
    return whole;
  }

  /**
   * @param {string} name A pack that holds one JSON file of the same name.
   * @returns {Promise<any>}
   */
  async json(name) {
    return JSON.parse(new TextDecoder().decode((await this.files(name)).get(name)));
  }

  /** @param {string} url */
  async #kept(url) {
    const found = await (await this.#cache)?.match(this.#base + url).catch(() => undefined);
    return found?.arrayBuffer().catch(() => undefined);
  }

  /**
   * @param {string} url
   * @param {ArrayBuffer} bytes They have been copied by the time this resolves.
   */
  async #keep(url, bytes) {
    (await this.#cache)?.put(this.#base + url, new Response(bytes)).catch((error) => console.warn("cardgames: not kept", error));
  }

  /** @param {Piece} piece */
  #piece(piece) {
    const arriving = Promise.all([this.#kept(piece.url), this.#lanes.shift()]).then(([bytes]) => bytes ?? this.#download(piece));
    this.#lanes.push(arriving);
    return arriving.finally(() => this.#arrived.set(piece, piece.size));
  }

  /** @param {Piece} piece */
  async #download(piece) {
    for (let failures = 0; ; failures++) {
      try {
        const whole = await fetchWhole(this.#base + piece.url, piece, (bytes) => {
          this.#failing.delete(piece);
          this.#progress(piece, bytes);
        });
        await this.#keep(piece.url, whole);
        return whole;
      } catch (error) {
        if (error instanceof Gone) throw error;
        if (failures) this.#failing.add(piece); // One hiccup is not worth a word.
        this.#progress(piece, 0);
        await new Promise((resume) => setTimeout(resume, RETRY_AFTER[Math.min(failures, 1)]));
      }
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} bytes
   */
  #progress(piece, bytes) {
    this.#arrived.set(piece, bytes);
    const sum = (/** @type {number[]} */ sizes) => sizes.reduce((one, other) => one + other);
    const total = sum(Object.values(this.#packs).flat().map(({ size }) => size));
    this.#report(this.#failing.size ? "waiting" : "downloading", sum([...this.#arrived.values()]) / total);
  }
}

/**
 * @param {string} url
 * @param {Piece} piece
 * @param {(bytes: number) => void} count
 */
async function fetchWhole(url, { size, integrity }, count) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), STALLED_AFTER);
  const response = await fetch(url, { signal: stop.signal, cache: "no-store" });
  if (response.status === 403 || response.status === 404) throw new Gone(`${response.status} ${url}`);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${url}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count(Math.min(size, (bytes += part.value.length)));
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALLED_AFTER);
  }
  clearTimeout(timer);
  // Some hosts answer for a missing file with their front page.
  if (response.headers.get("Content-Type")?.includes("html")) throw new Gone(url);
  if (bytes < size) throw new Error(`Cut short: ${url}`);
  const whole = await new Blob(chunks).arrayBuffer();
  const digest = await crypto.subtle?.digest("SHA-256", whole); // Over plain http, gzip's own check serves.
  if (digest && `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` !== integrity) throw new Gone(`Damaged: ${url}`);
  return whole;
}
