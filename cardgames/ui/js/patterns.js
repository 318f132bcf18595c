// @ts-check
// The Italian patterns other than the Neapolitan. Each comes with the first screen that needs it.

import { loadFaces } from "./faces.js";

/** @type {Map<string, number[]>} The width and height of each pattern's cards. */
const sizes = new Map();

/** Every message names these, so that none is sent twice. */
export const heldPatterns = () => [...sizes.keys()];

/** @param {Record<string, string>} sprites */
export function addPatterns(sprites = {}) {
  for (const [name, sprite] of Object.entries(sprites)) {
    if (sizes.has(name)) continue;
    loadFaces(sprite);
    sizes.set(name, (/viewBox="0 0 (\d+) (\d+)"/.exec(sprite) ?? []).slice(1).map(Number));
  }
}

/** @param {string} face */
export const isItalian = (face) => /coins|cups|swords|batons|italian/.test(face);

/**
 * A second window on one notebook may be shown a pattern before it has been sent it.
 * @param {string} face
 */
export const drawable = (face) => face.replace(/(?<kept>\d|back-italian)-(?<name>[a-z]+)$/, (whole, kept, name) => (sizes.has(name) ? whole : kept));

/**
 * A face in a pattern has that pattern's name at its end.
 * @param {string} face
 */
export const faceSize = (face) => sizes.get(face.slice(face.lastIndexOf("-") + 1)) ?? (isItalian(face) ? [255, 410] : [250, 350]);

/**
 * @param {string} face
 * @param {string} pattern
 */
export const inPattern = (face, pattern) => (sizes.has(pattern) && isItalian(face) ? `${face}-${pattern}` : face);
