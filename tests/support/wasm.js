/** Runs in a page or worker, and keeps the wasm instance that has the memory in `wasmInstance`. */
export function keepWasmInstance() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    if (made.instance.exports.memory) self.wasmInstance = made.instance;
    return made;
  };
}
