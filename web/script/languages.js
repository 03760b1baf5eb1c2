// The languages, for the app and for the element. English comes with each part's code.

import LANGUAGES from "generated/languages.json";

/** @typedef {{ code: string, direction: string }} Language */

/** @type {Language} */
export const ENGLISH = LANGUAGES[0];

/**
 * @param {string | null | undefined} tag such as "es" or "es-MX"
 * @returns {Language | undefined}
 */
export function languageNamed(tag) {
  const code = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language.code === code);
}
