/**
 * Whether this is at least Chrome 111, Safari 16.4 or Firefox 121, which are the build's targets. Each
 * test is for the newest feature that we need of one of them, in that order.
 * @returns {boolean}
 */
export function isBrowserNewEnough() {
  return CSS.supports("color", "color-mix(in srgb, red, blue)") && "DecompressionStream" in globalThis && CSS.supports("selector(:has(*))");
}
