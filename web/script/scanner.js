// The worker behind web/app/src/platform/scanner.rs. It answers a picture with the QR codes in it, a
// zip or a workbook with its texts, and a table with a workbook. It sends true once it is ready, and
// null for a failure.

import startWasm, { codesIn, textsIn, workbook } from "generated/scanner.js";
import wasm from "generated/scanner-wasm.json";

import { unpacked } from "./unpack.js";

/**
 * The longer side, in pixels, at which a picture is looked at. A large one shows several small
 * codes, and a small one smooths away the pattern of a photographed screen.
 */
const SIDES = [2400, 1400, 800];

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ text: string | undefined, corners: Point[] }} Seen */

/**
 * @param {ImageBitmap} picture
 * @param {number} scale
 * @returns {Seen[]} with their corners in the picture's own pixels
 */
function lookAtScale(picture, scale) {
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return codesIn(rgba, width).map(({ text, corners }) => ({
    text,
    corners: [0, 2, 4, 6].map((at) => ({ x: corners[at] / scale, y: corners[at + 1] / scale })),
  }));
}

/**
 * Tells a false sighting from a new code. A code is seen at several scales, and the corners of
 * neighbouring codes can look like another.
 * @param {Seen} known
 * @param {Seen} other
 * @returns {boolean} whether the other has a corner on the known one
 */
function covers({ corners: [first, , opposite] }, other) {
  const centre = { x: (first.x + opposite.x) / 2, y: (first.y + opposite.y) / 2 };
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - centre.x, y - centre.y);
  return other.corners.some((corner) => distance(corner) < 1.1 * distance(first));
}

/**
 * @param {ImageBitmap} picture
 * @returns {{ texts: string[], unread: number, hasStopped: boolean }}
 */
function readPicture(picture) {
  const longer = Math.max(picture.width, picture.height);
  // A dense code in a small picture is found more surely once that is enlarged.
  const largestScale = longer < 1200 ? 2 : 1;
  const scales = new Set(SIDES.map((side) => Math.min(largestScale, side / longer)));
  let hasStopped = false;
  const seen = [...scales].flatMap((scale) => {
    try {
      return lookAtScale(picture, scale);
    } catch {
      // The decoder panics on some pictures. Another scale may do, and the app then starts a new worker.
      hasStopped = true;
      return [];
    }
  });
  picture.close();
  const read = seen.filter(({ text }) => text !== undefined);
  const counted = [...read];
  for (const other of seen) if (!counted.some((known) => covers(known, other))) counted.push(other);
  return { texts: [...new Set(read.flatMap(({ text }) => text ?? []))], unread: counted.length - read.length, hasStopped };
}

/**
 * @param {ImageBitmap | Blob | unknown[][]} request
 * @returns {Promise<unknown>}
 */
async function answer(request) {
  if (request instanceof Blob) return textsIn(new Uint8Array(await request.arrayBuffer()));
  return Array.isArray(request) ? workbook(request) : readPicture(request);
}

addEventListener("message", async ({ data }) => postMessage((await answer(data).catch(() => null)) ?? null));
startWasm({ module_or_path: unpacked(wasm) }).then(
  () => postMessage(true),
  () => postMessage(null),
);
