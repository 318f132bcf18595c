// @ts-check
// Where the browser says that it is, and how numbers are written there.

/** @returns {[string, string] | null} A tag such as "it-IT", and the mark before a number's decimals. */
function find() {
  try {
    const { language, region } = new Intl.Locale(navigator.language).maximize();
    // Someone who reads English in Italy still has an Italian spreadsheet.
    const local = new Intl.Locale("und", { region }).maximize();
    const parts = new Intl.NumberFormat(`${local.language}-${region}`, { numberingSystem: "latn" }).formatToParts(0.5);
    return [`${language}-${region}`, parts.find(({ type }) => type === "decimal")?.value ?? "."];
  } catch {
    return null; // Some systems give a tag that is not well formed.
  }
}

export const REGION = find();
