// How work gets from a class to its teacher: QR codes, files, and an LMS.

import { readFile } from "node:fs/promises";

import { strFromU8, unzipSync } from "fflate";

import { expect, test } from "../support/app.js";
import { sample } from "../support/samples.js";
import { DIST, serveSite } from "../support/site.js";

const names = (page) => page.getByRole("rowheader");

/** Runs in the page: each picture turned, blurred and dimmed on a desk, as a hurried photo is. */
async function photographed(pictures) {
  const context = new OffscreenCanvas(3000, 2000).getContext("2d");
  context.fillStyle = "#765";
  context.fillRect(0, 0, 3000, 2000);
  context.filter = "blur(2px) brightness(0.8) contrast(0.8)";
  for (const [index, bytes] of pictures.entries()) {
    context.setTransform(2.5, 0.4, -0.55, 2.3, 400 + 1400 * index, 400);
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
  }
  const photo = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.7 });
  return [...new Uint8Array(await photo.arrayBuffer())];
}

/** Runs in the page: a camera that sees whatever `holdUp` was last given. */
function fakeCamera() {
  const context = Object.assign(document.createElement("canvas"), { width: 640, height: 480 }).getContext("2d");
  let picture;
  setInterval(() => (picture ? context.drawImage(picture, 150, 80) : context.fillRect(0, 0, 640, 480)), 50);
  window.holdUp = async (bytes) => (picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)])));
  navigator.mediaDevices.getUserMedia = async () => (window.stream = context.canvas.captureStream());
}

test("Results reads codes from the camera, from photos and from a form's CSV", async ({ app, page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await app.open("flip");
  await app.flip(3);
  await app.press("Hand in");
  const screens = {};
  for (const name of ["Ana", "Ben", "Cy", "Dee"]) {
    await app.fill("Your name", name);
    screens[name] = [...(await page.getByRole("img", { name: "QR code" }).screenshot())];
  }
  await app.fill("Your name", "Eve");
  const csv = `"Timestamp","Your code"\r\n"9:01","${await app.field("Your code").inputValue()}"\r\n`;

  await page.goto("./#flip?view=results");
  await page.getByLabel("Open a CSV").setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(`\ufeff${csv}`, "utf16le") });
  await expect(names(page)).toHaveText(["Eve"]);
  expect(scripts.join()).not.toContain("scanner");

  const photo = async (name, pictures) => ({ name, mimeType: "image/jpeg", buffer: Buffer.from(await page.evaluate(photographed, pictures)) });
  await page.getByLabel("Read photos").setInputFiles([await photo("desk.jpg", []), await photo("pair.jpg", [screens.Ana, screens.Ben])]);
  await expect(names(page)).toHaveText(["Ana", "Ben", "Eve"]);
  await expect(app.alert).toContainText(/desk\.jpg.*no hand-in code/);

  await page.evaluate(fakeCamera);
  await app.press("Scan with the camera");
  for (const name of ["Cy", "Dee"]) {
    await page.evaluate((bytes) => window.holdUp(bytes).then(() => {}), screens[name]);
    await expect(page.locator(".camera")).toContainText(name);
  }
  await app.press("Scan with the camera");
  await expect.poll(() => page.evaluate(() => window.stream.active)).toBe(false);
  await app.reload();
  await expect(names(page)).toHaveText(["Ana", "Ben", "Cy", "Dee", "Eve"]);
  expect((await app.field("Paste").inputValue()).match(/PZ2-/g)).toHaveLength(5);
});

/** An LMS on scorm-again's runtime. The package is two frames down, and what is kept is given back. */
async function lmsFor(files) {
  return serveSite(
    {
      "scorm12.js": await readFile(new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url), "utf8"),
      "lms.html": `<!doctype html><script src="scorm12.js"></script><script>
        window.API = new Scorm12API({ logLevel: 4 });
        API.loadFromJSON({ cmi: { core: { student_id: "7", student_name: "Lovelace, Ada" }, suspend_data: localStorage.kept ?? "" } });
        API.on("LMSFinish", () => (localStorage.kept = API.cmi.suspend_data));
      </script><iframe width="1200" height="760" src="player.html"></iframe>`,
      "player.html": `<iframe width="1150" height="720" src="index.html"></iframe>`,
      "index.html": strFromU8(files["index.html"]),
    },
    null,
  );
}

async function savedPackage(app) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("SCORM")]);
  return unzipSync(await readFile(await download.path()));
}

test("a SCORM package takes the name, reports the score and completion, and resumes", async ({ app, page }) => {
  await page.goto("./#teach");
  const choice = { choices: [{ text: "No" }, { text: "Yes" }], right: 2 };
  await app.dropFile(JSON.stringify({ permuzzle_lesson: 2, title: "A & <B>", challenges: [{ puzzle: "pancakes", position: "2,1,3", question: "fewest_moves" }, { question: { choice } }] }));
  await app.follow("Send out");
  const files = await savedPackage(app);
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const manifest = await page.evaluate((xml) => {
    const find = (name) => new DOMParser().parseFromString(xml, "text/xml").querySelector(name);
    return [find("schemaversion").textContent, find("item title").textContent, find("resource").getAttribute("href")];
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual(["1.2", "A & <B>", "index.html"]);

  const lms = await lmsFor(files);
  const requests = new Set();
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.add(request.url().replace(lms.url, "")));
  const lesson = page.frameLocator("iframe").frameLocator("iframe");
  const record = () => page.evaluate(() => [window.API.cmi.core.score.raw, window.API.cmi.core.lesson_status, window.API.LMSGetLastError()]);
  await page.goto(`${lms.url}lms.html`);
  await expect(lesson.locator("header")).toContainText("Lovelace, Ada");
  await lesson.getByLabel("Your answer").fill("1");
  await lesson.getByRole("button", { name: "Check" }).click();
  await expect.poll(record).toEqual(["50", "incomplete", "0"]);
  await lesson.getByRole("button", { name: "Next" }).click();
  await lesson.getByLabel("No").check();
  await lesson.getByRole("button", { name: "Check" }).click();
  await expect.poll(record).toEqual(["50", "completed", "0"]);

  await page.evaluate(() => document.querySelector("iframe").remove());
  await page.goto(`${lms.url}lms.html`);
  await expect(lesson.locator(".feedback")).toContainText("Not yet");
  await lesson.getByLabel("Yes").check();
  await lesson.getByRole("button", { name: "Check" }).click();
  await expect.poll(record).toEqual(["75", "completed", "0"]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["kept"]);
  expect([...requests].sort()).toEqual(["index.html", "lms.html", "player.html", "scorm12.js"]);
  lms.close();
});

test("the one-file app makes a package with no network, which also opens outside an LMS", async ({ app, page }) => {
  await page.goto(`${DIST}permuzzle-offline.html#${sample("v2/link.txt")}&view=send`);
  const lms = await lmsFor(await savedPackage(app));
  await page.goto(lms.url);
  await expect(app.alert).toContainText("not connected");
  await app.expectDrawn("3,1,2");
  lms.close();
});
