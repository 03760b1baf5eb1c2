// Gives embed.html's board the attributes in its address: #PUZZLE?position=…&controls=…

/** @returns {void} */
function readAddress() {
  const board = document.querySelector("permuzzle-board");
  // WordPress appends "#?secret=…".
  const [puzzle, ...query] = (location.hash.split("#")[1] ?? "").split("?");
  const parameters = new URLSearchParams(`puzzle=${puzzle}&${query.join("?")}`);
  for (const name of ["puzzle", "position", "goal", "moves", "at", "order", "letters", "controls", "theme", "autoplay"]) {
    const value = parameters.get(name);
    if (value === null) board?.removeAttribute(name);
    else board?.setAttribute(name, value);
  }
}

readAddress();
addEventListener("hashchange", readAddress);
