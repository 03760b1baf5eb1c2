// A browser's Translate puts <font> elements in the place of text nodes, which Yew still holds. So
// before Yew next changes anything in such an element, the element gets its own content back, whole.
// The browser then translates it again.

/**
 * @param {Node} root
 * @returns {void}
 */
export function survivePageTranslation(root) {
  const observer = new MutationObserver((records) => {
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some((node) => node.nodeName === "FONT"));
    for (const parent of new Set(translated.map(({ target }) => target))) {
      if (Object.hasOwn(parent, "insertBefore")) continue;
      restoreBeforeChange(parent, childrenBefore(parent, records));
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} records
 * @returns {Node[]} the children that it had before those changes
 */
function childrenBefore(parent, records) {
  /** @type {Node[]} */
  const children = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records.filter(({ target }) => target === parent).reverse()) {
    const index = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(index, addedNodes.length, ...removedNodes);
  }
  return children;
}

/**
 * Gives an element its children back before Yew changes its content, in any of three ways. Each is
 * shadowed on these nodes alone, until its first use.
 * @param {Node} parent
 * @param {Node[]} children
 * @returns {void}
 */
function restoreBeforeChange(parent, children) {
  const methods = /** @type {const} */ (["insertBefore", "removeChild"]);
  const texts = children.filter((child) => child instanceof Text);
  const restore = () => {
    for (const method of methods) Reflect.deleteProperty(parent, method);
    for (const text of texts) Reflect.deleteProperty(text, "nodeValue");
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    // A child that is in its place is left there, and so keeps the focus.
    children.forEach((child, index) => parent.childNodes[index] !== child && parent.insertBefore(child, parent.childNodes[index] ?? null));
  };
  for (const method of methods) {
    const value = (/** @type {Node[]} */ ...nodes) => (restore(), Reflect.apply(parent[method], parent, nodes));
    Object.defineProperty(parent, method, { value, configurable: true });
  }
  for (const text of texts) {
    const set = (/** @type {string} */ value) => (restore(), (text.data = value));
    Object.defineProperty(text, "nodeValue", { get: () => text.data, set, configurable: true });
  }
}
