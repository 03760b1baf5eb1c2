/** Runs in a page or worker, and keeps its wasm instance in `wasmInstance`, however it was loaded. */
export function keepWasmInstance() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const made = await instantiate(...given);
      self.wasmInstance = made.instance;
      return made;
    };
  }
}
