// What crates/xtask/src/site puts before service-worker.js.

/** A hash of both lists below. */
declare const RELEASE: string;
/** Each file that the app needs, by name, with its digest as Subresource Integrity writes it. */
declare const MANIFEST: Record<string, string>;
/** The same for the files that are kept only once they have been used. */
declare const ON_DEMAND: Record<string, string>;
