// `cargo xtask package` writes this module. It imports each file that the element fetches, by its name.

declare const packImports: Record<string, () => Promise<unknown>>;
export default packImports;
