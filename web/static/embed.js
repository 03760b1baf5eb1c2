// Gives embed.html's board the attributes in its address: #PUZZLE?position=…&controls=…

/**
 * Mail may escape a link's ampersands, and leave the end of a sentence stuck to it.
 * @param {string} link
 * @returns {string}
 */
function asItWasSent(link) {
  const closes = (/** @type {string} */ text) => text.split(/[)\]]/).length > text.split(/[([]/).length;
  let sent = link.replace(/&(amp(;|%3B))+/gi, "&");
  while (/[.!?:]$/.test(sent) || (/[)\]][,;]*$/.test(sent) && closes(sent))) sent = sent.slice(0, -1);
  return sent;
}

/** @returns {void} */
function readAddress() {
  const board = document.querySelector("permuzzle-board");
  // WordPress appends "#?secret=…".
  const [puzzle, ...query] = asItWasSent(location.hash.split("#")[1] ?? "").split("?");
  const parameters = new URLSearchParams(`puzzle=${puzzle}&${query.join("?")}`);
  for (const name of ["puzzle", "position", "goal", "moves", "at", "order", "letters", "solution", "from", "turn", "disk", "controls", "theme", "autoplay"]) {
    const value = parameters.get(name);
    if (value === null) board?.removeAttribute(name);
    else board?.setAttribute(name, value);
  }
}

readAddress();
addEventListener("hashchange", readAddress);
