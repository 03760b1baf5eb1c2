// A learning management system on scorm-again's runtime, with a server that works as Moodle's does:
// a commit sends only what has changed since the last one, and says "true" even if that is lost.

import { readFile } from "node:fs/promises";

import { strFromU8, unzipSync } from "fflate";

import { serveSite } from "./site.js";

/** Runs in the LMS's page. Its server is `localStorage.server`, a value for each element's name. */
function startLms(core) {
  const server = () => JSON.parse(localStorage.server ?? "{}");
  const given = { student_id: "7", student_name: "Lovelace, Ada", ...core };
  const kept = server()[given.student_id] ?? {};
  const sent = { ...kept };
  const unsent = {};
  window.API = new window.Scorm12API({ logLevel: 4 });
  const standing = { lesson_status: kept["cmi.core.lesson_status"], score: { raw: kept["cmi.core.score.raw"] } };
  window.API.loadFromJSON({ cmi: { core: { ...given, ...standing }, suspend_data: kept["cmi.suspend_data"] ?? "" } });
  window.commitCount = 0;
  const setValue = window.API.LMSSetValue;
  window.API.LMSSetValue = (name, value) => {
    const answer = setValue.call(window.API, name, value);
    if (answer === "true") unsent[name] = value;
    return answer;
  };
  window.API.on("LMSCommit", () => {
    const changed = Object.fromEntries(Object.entries(unsent).filter(([name, value]) => sent[name] !== value));
    Object.assign(sent, changed);
    if (!window.isOffline) localStorage.server = JSON.stringify({ ...server(), [given.student_id]: Object.assign(kept, changed) });
    window.commitCount++;
  });
}

/** The files of the package that Send out makes. */
export const savedPackage = async (app) => unzipSync((await app.saved("SCORM")).bytes);

/** Serves a package two frames down. */
export async function lmsFor(page, files) {
  const site = await serveSite(
    {
      "scorm12.js": await readFile(new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url), "utf8"),
      "lms.html": `<!doctype html><script src="scorm12.js"></script>
        <script>(${startLms})(Object.fromEntries(new URLSearchParams(location.search)));</script>
        <iframe width="1200" height="760" src="player.html"></iframe>`,
      "player.html": `<iframe width="1150" height="720" src="index.html"></iframe>`,
      "index.html": strFromU8(files["index.html"]),
    },
    null,
  );
  const lesson = page.frameLocator("iframe").frameLocator("iframe");
  const leave = () => page.evaluate(() => document.querySelector("iframe")?.remove());
  /** What the server has for the usual student. */
  const record = () => page.evaluate(() => JSON.parse(localStorage.server ?? "{}")[7] ?? {});
  return {
    ...site,
    lesson,
    leave,
    record,
    grade: () => record().then((values) => [values["cmi.core.score.raw"], values["cmi.core.lesson_status"]]),
    /** `core` has any values of `cmi.core` that differ from the usual. */
    async launch(core = {}) {
      await leave();
      await page.goto(`${site.url}lms.html?${new URLSearchParams(core)}`);
      await lesson.locator("main").waitFor();
    },
  };
}
