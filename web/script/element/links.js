// Links in an article's text that drive a board: <a href="#ID" data-at="3">.

const LINK_KINDS = ["step", "at", "moves"];

/**
 * @param {MouseEvent} click
 * @returns {{ target: Element | null, kind: string, value: string } | undefined}
 */
export function proseLinkOf(click) {
  const [clicked] = click.composedPath();
  const link = clicked instanceof Element ? clicked.closest("a[href], [data-board]") : null;
  const kind = LINK_KINDS.find((kind) => link?.hasAttribute(`data-${kind}`));
  if (!link || !kind || click.ctrlKey || click.metaKey || click.shiftKey) return undefined;
  const isToThisPage = link instanceof HTMLAnchorElement && link.pathname === location.pathname;
  const id = link.getAttribute("data-board") ?? (isToThisPage ? decodeURIComponent(link.hash.slice(1)) : "");
  const root = /** @type {Document | ShadowRoot} */ (link.getRootNode());
  return { target: root.getElementById(id), kind, value: link.getAttribute(`data-${kind}`) ?? "" };
}
