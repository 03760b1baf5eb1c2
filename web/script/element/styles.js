// Unlike a style element, a constructed sheet needs nothing from a content security policy.

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * @param {string} styles
 * @returns {CSSStyleSheet} the same one for the same text
 */
function sheetOf(styles) {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  return sheet;
}

/**
 * Adds styles to a document or a shadow root, unless it has them or is too old to take them.
 * @param {Document | ShadowRoot} root
 * @param {string} styles
 * @returns {void}
 */
export function adoptStyles(root, styles) {
  if (root.adoptedStyleSheets && !root.adoptedStyleSheets.includes(sheetOf(styles))) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheetOf(styles)];
  }
}
