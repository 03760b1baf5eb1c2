// Reading QR codes off the screen, and holding them up to the app.

import { createRequire } from "node:module";

/** What a phone's camera would make of the QR code. */
export async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code" }).first().screenshot();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("jsqr") });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return window.jsQR(context.getImageData(0, 0, image.width, image.height).data, image.width, image.height).data;
  }, [...picture]);
}

/** Runs in the page: a camera that sees whatever `holdUp` was last given. */
export function fakeCamera() {
  const context = Object.assign(document.createElement("canvas"), { width: 640, height: 480 }).getContext("2d");
  let picture;
  setInterval(() => (picture ? context.drawImage(picture, 150, 80) : context.fillRect(0, 0, 640, 480)), 50);
  window.holdUp = async (bytes) => (picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)])));
  navigator.mediaDevices.getUserMedia = async () => (window.stream = context.canvas.captureStream());
}
