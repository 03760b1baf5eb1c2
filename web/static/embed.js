// Gives embed.html's board the attributes and steps in its address: #PUZZLE?position=…&step=…&caption=…
// It also fits the board to its frame on paper.

const SIGNS_ONLY = /&(position|goal)=[+-]+(?=&|$)/g;
/** The width in pixels of A4 or Letter, with margins of an inch. */
const LEAST_PAPER_WIDTH = 600;

const board = /** @type {HTMLElement} */ (document.querySelector("permuzzle-board"));

/**
 * A link without what mail may do to it: escape its ampersands, or stick a sentence's end to it.
 * @param {string} link
 * @returns {string}
 */
function asItWasSent(link) {
  const closes = (/** @type {string} */ text) => text.split(/[)\]]/).length > text.split(/[([]/).length;
  let sent = link.replace(/&(amp(;|%3B))+/gi, "&");
  while (/[.!?:]$/.test(sent) || (/[)\]][,;]*$/.test(sent) && closes(sent))) sent = sent.slice(0, -1);
  return sent;
}

/**
 * Each `step` begins an item, and a `caption` or `highlight` after it belongs to that.
 * @param {URLSearchParams} parameters
 * @returns {{ attributes: URLSearchParams, list: HTMLOListElement }}
 */
function separateSteps(parameters) {
  const attributes = new URLSearchParams();
  const list = document.createElement("ol");
  for (const [name, value] of parameters) {
    const item = list.lastElementChild;
    if (name === "step") list.appendChild(document.createElement("li")).dataset.moves = value;
    else if (item && name === "caption") item.textContent = value;
    else if (item && name === "highlight") item.setAttribute("data-highlight", value);
    else attributes.append(name, value);
  }
  return { attributes, list };
}

/** @returns {Promise<void>} */
async function readAddress() {
  const element = await customElements.whenDefined("permuzzle-board");
  // WordPress appends "#?secret=…".
  const [puzzle, ...query] = asItWasSent(location.hash.split("#")[1] ?? "").split("?");
  // In position=-+- the plus is a pancake, and not a space.
  const parameters = `puzzle=${puzzle}&${query.join("?")}`.replace(SIGNS_ONLY, (pair) => pair.replaceAll("+", "%2B"));
  const { attributes, list } = separateSteps(new URLSearchParams(parameters));
  for (const name of Reflect.get(element, "observedAttributes")) {
    const value = attributes.get(name);
    if (value === null) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
  board.querySelector("ol")?.remove();
  if (list.hasChildNodes()) board.append(list);
  await Reflect.get(board, "ready").catch(console.warn);
  const { lang = "en", dir = "ltr" } = /** @type {HTMLElement | null | undefined} */ (board.shadowRoot?.querySelector("[lang]")) ?? {};
  Object.assign(document.documentElement, { lang, dir });
}

/**
 * Paper cannot scroll, and a frame cannot grow, so the board shrinks until the whole of it fits.
 * @param {number} width the frame's
 * @returns {void}
 */
function fitToFrame(width) {
  const { clientHeight } = document.documentElement;
  for (let scale = 1; scale > 0.05; scale *= 0.95) {
    Object.assign(board.style, { position: "absolute", left: 0, height: "auto", width: `${width / scale}px`, transformOrigin: "0 0", scale });
    if (board.offsetHeight * scale <= clientHeight) break;
  }
}

/** @returns {void} */
function fitWhenPrinted() {
  addEventListener("beforeprint", () => fitToFrame(Math.min(innerWidth, LEAST_PAPER_WIDTH)));
  // A browser that has laid the page out for paper may say so, and then its width is known.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && fitToFrame(document.documentElement.clientWidth));
  addEventListener("afterprint", () => board.removeAttribute("style"));
}

readAddress();
addEventListener("hashchange", readAddress);
// A page that is not in a frame may take as many sheets as it needs. The board's own listeners go first.
if (parent !== self) customElements.whenDefined("permuzzle-board").then(fitWhenPrinted);
