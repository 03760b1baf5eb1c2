/* global pageLanguage, withStorage */
/* exported shell, showShell, isNewcomer, rememberPlace */
// The still pages that a release's build has written into index.html and each language's script, which
// stand in for the app until it runs. They come from web/app/src/loading.

const shell = Object.assign(document.createElement("div"), { id: "shell", className: "downloading" });

/**
 * Whether nothing is stored. Only then is Home's shell true, since it knows of no games or
 * settings.
 * @returns {boolean}
 */
function isNewcomer() {
  return !withStorage(() => Object.keys(localStorage).some((key) => key.startsWith("permuzzle/")));
}

/**
 * Shows the shell for the address, if the page has any.
 * @returns {void}
 */
function showShell() {
  const subject = location.hash.slice(1).split("?")[0].toLowerCase() || (isNewcomer() ? "home" : "other");
  const { shells } = pageLanguage.shown;
  const source = shells ? document.createRange().createContextualFragment(shells) : document;
  const templates = [...source.querySelectorAll("template")];
  const named = (/** @type {string} */ name) => templates.find(({ dataset }) => dataset.shell?.split(" ").includes(name));
  const template = named(subject) ?? named(subject.split("-")[0]) ?? named("other");
  if (!template) return;
  shell.replaceChildren(template.content.cloneNode(true));
  document.body.prepend(shell);
}

/**
 * Notes the user's place, before one page takes over from another that looks the same.
 * @returns {() => void} gives the new one the old one's scroll, its focus, and any press that it could not answer
 */
function rememberPlace() {
  const nameOf = (/** @type {Element | null} */ control) => (control?.querySelector("span, h2") ?? control)?.textContent;
  const controls = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("a, button"))];
  const find = (/** @type {string | undefined} */ name) => controls().find((control) => nameOf(control) === name);
  const focused = nameOf(shell.querySelector(":focus"));
  const pressed = nameOf(shell.querySelector("[aria-busy]"));
  const top = scrollY;
  return () => {
    find(focused)?.focus({ preventScroll: true });
    if (top > 0) scrollTo(0, top);
    find(pressed)?.click();
  };
}

// Only the app can answer the header's buttons, so the latest press waits for it.
shell.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(".tools button");
  if (!button) return;
  shell.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
  button.setAttribute("aria-busy", "true");
});
