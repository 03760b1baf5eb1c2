/* global loadWasm */
// A worker that answers each picture with the texts of the QR codes in it. It sends an empty list
// once it is ready, and null for a failure.

/**
 * The longer side, in pixels, at which a picture is looked at. A large one shows several small
 * codes, and a small one smooths away the pattern of a photographed screen.
 */
const SIDES = [2400, 1400, 800];

/**
 * @param {ImageBitmap} picture
 * @param {number} scale
 * @returns {string[]}
 */
function readAtScale(picture, scale) {
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return wasm_bindgen.readCodes(context.getImageData(0, 0, width, height).data, width);
}

/**
 * @param {MessageEvent<ImageBitmap>} event
 * @returns {void}
 */
function answerPicture({ data: picture }) {
  const longer = Math.max(picture.width, picture.height);
  // A dense code in a small picture is found more surely once that is enlarged.
  const largestScale = longer < 1200 ? 2 : 1;
  const scales = new Set(SIDES.map((side) => Math.min(largestScale, side / longer)));
  const texts = new Set([...scales].flatMap((scale) => readAtScale(picture, scale)));
  picture.close();
  postMessage([...texts]);
}

addEventListener("message", answerPicture);
wasm_bindgen({ module_or_path: loadWasm() }).then(
  () => postMessage([]),
  () => postMessage(null),
);
