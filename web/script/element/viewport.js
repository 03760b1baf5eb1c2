/** Settles when the boards that came near before now have had their turns. */
let lastTurn = Promise.resolve();
/** Settles when all the work for spare time has been done. */
let lastSpareWork = Promise.resolve();

/**
 * Does some work after the last such, when the page has nothing else to do. Safari cannot tell that.
 * @param {() => unknown} work
 * @returns {void}
 */
export function inSpareTime(work) {
  /** @type {(wake: (value: unknown) => void) => unknown} */
  const whenIdle = (wake) => ("requestIdleCallback" in globalThis ? requestIdleCallback(wake, { timeout: 500 }) : setTimeout(wake, 50));
  lastSpareWork = lastSpareWork.then(async () => {
    await new Promise(whenIdle);
    await Promise.allSettled([work()]);
  });
}

/**
 * Calls `onNear` when an element is within half a screen of the view, and `onView` when it enters
 * or leaves it. Starting a board takes a frame or two, so those that come near together take turns,
 * and one that has been scrolled past by then misses its own.
 * @param {Element} element
 * @param {() => void} onNear
 * @param {(isInView: boolean) => void} onView
 * @returns {() => void} stops watching
 */
export function watchViewport(element, onNear, onView) {
  let isNear = false;
  const takeTurn = async () => {
    if (!isNear) return;
    onNear();
    await new Promise((next) => setTimeout(next));
  };
  const onNearChange = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    isNear = entries[entries.length - 1].isIntersecting;
    lastTurn = lastTurn.then(takeTurn);
  };
  const observers = [
    new IntersectionObserver(onNearChange, { rootMargin: "50% 0px" }),
    new IntersectionObserver((entries) => onView(entries[entries.length - 1].isIntersecting)),
  ];
  observers.forEach((observer) => observer.observe(element));
  return () => {
    isNear = false;
    observers.forEach((observer) => observer.disconnect());
  };
}
