/**
 * Makes a task run once for each key. One that has failed is run again at the next call.
 * @template T
 * @param {(key: string) => Promise<T>} task
 * @returns {(key: string) => Promise<T>}
 */
export function once(task) {
  /** @type {Map<string, Promise<T>>} */
  const runs = new Map();
  return (key) => {
    const run = runs.get(key) ?? task(key);
    runs.set(key, run);
    run.catch(() => runs.get(key) === run && runs.delete(key));
    return run;
  };
}
