// How work gets from a class to its teacher, and on to a spreadsheet.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { expect, test } from "../support/app.js";
import { fakeCamera } from "../support/camera.js";

const LESSON = "lesson?v=1&allow=hints&c=pancakes:2,1,3&c=pancakes:3,2,1&end";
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
  await expect(names(page)).toHaveText([/^Ana/, /^Ben/, /^Eve/]);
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
  await expect(names(page)).toHaveText([/^Ana/, /^Ben/, /^Cy/, /^Dee/, /^Eve/]);
  expect((await app.stored()).match(/PZ3-/g)).toHaveLength(5);
});

test("a photo that is not read whole says why, and a reader that has stopped starts again", async ({ app, context, page }) => {
  // In the first worker, the decoder panics.
  let starts = 0;
  await context.route("**/scanner-*.js", async (route) => {
    const panic = `OffscreenCanvas = function () { throw new WebAssembly.RuntimeError("unreachable"); };`;
    await route.fulfill({ contentType: "text/javascript", body: (starts++ === 0 ? panic : "") + (await (await route.fetch()).text()) });
  });
  await app.open("flip");
  await app.press("Hand in");
  await app.fill("Your name", "Ana");
  const code = page.getByRole("img", { name: "QR code" });
  const whole = await code.screenshot();
  const { x, y, width } = await code.boundingBox();
  await page.getByRole("dialog").evaluate((dialog, style) => dialog.insertAdjacentHTML("beforeend", `<p style="${style}"></p>`),
    `position: fixed; margin: 0; background: white; left: ${x + 0.35 * width}px; top: ${y + 0.38 * width}px; width: ${0.25 * width}px; height: ${0.5 * width}px`);
  const glared = await code.screenshot();

  await page.goto("./#flip?view=results");
  await page.getByLabel("Read photos").setInputFiles([
    { name: "panic.png", mimeType: "image/png", buffer: whole },
    { name: "pair.jpg", mimeType: "image/jpeg", buffer: Buffer.from(await page.evaluate(photographed, [[...whole], [...glared]])) },
    { name: "phone.heic", mimeType: "application/octet-stream", buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic") },
  ]);
  await expect(app.alert).toContainText([/panic\.png.*stopped/, /pair\.jpg.*1 QR code in it could not be read/, /phone\.heic.*HEIC/]);
  await expect(names(page)).toHaveText(["Ana"]);
});

/** The least that a spreadsheet takes for a workbook, with these texts in one row of its sheet. */
function workbook(texts) {
  const related = (type, target) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>`,
    "_rels/.rels": related("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": related("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Form" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row></sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

test("a form's workbook and its zip give their codes and nothing else, and the export has typed cells", async ({ app, page }) => {
  await app.open(LESSON);
  await app.flip(2);
  const [first, second] = [await app.handIn("Ana"), await app.handIn("ok;=1+1")];
  await page.goto(`./#${LESSON}&view=results`);
  await page.getByLabel("Open a CSV").setInputFiles([
    { name: "form.xlsx", mimeType: "application/octet-stream", buffer: Buffer.from(workbook(["a@example.org", first])) },
    { name: "form.zip", mimeType: "application/zip", buffer: Buffer.from(zipSync({ "form.csv": strToU8(`b@example.org,${second}`) })) },
  ]);
  await expect(names(page)).toContainText(["Ana", "ok;=1+1"]);
  await app.fill("Paste", `c@example.org ${first}`);
  await expect(app.field("Paste")).toHaveValue("");
  expect(await app.stored()).not.toContain("example.org");

  const files = unzipSync((await app.saved("Export .xlsx")).bytes);
  const sheet = strFromU8(files["xl/worksheets/sheet1.xml"]);
  expect(strFromU8(files["xl/sharedStrings.xml"])).toContain("<t>ok;=1+1</t>");
  expect(sheet).toContain('<c r="B2"><v>50</v></c>');
  expect(sheet).not.toContain("<f>");
  expect((await app.saved("Export CSV")).text).toContain(`"ok;'=1+1","50"`);
});

test("two students of one name are two rows, which can be joined and split again", async ({ app, otherDevice, page }) => {
  const codes = [];
  for (const [number, name] of [[1, "Zo\u00e9"], [2, "Zoe\u0301"]]) {
    const student = await otherDevice();
    await student.open(`${LESSON}&n=${number}`);
    await student.flip(number + 1);
    codes.push(await student.handIn(name));
  }
  const scores = page.locator("td.score");
  await page.goto(`./#${LESSON}&view=results`);
  await app.fill("Paste", codes.join("\n"));
  await expect(names(page)).toContainText(["(1)", /\(2\).*same name/]);
  await expect(scores).toHaveText(["50", "50"]);
  await app.act(() => page.getByRole("button", { name: /^Join Zo/ }).dblclick());
  await expect(scores).toHaveText(["100"]);
  await app.reload();
  await app.act(() => page.getByRole("button", { name: /^Split/ }).click());
  await expect(scores).toHaveText(["50", "50"]);

  await app.press("Join or remove rows");
  await app.press("Remove this row");
  await expect(scores).toHaveCount(1);
  await app.press("Undo");
  await expect(scores).toHaveCount(2);
});
