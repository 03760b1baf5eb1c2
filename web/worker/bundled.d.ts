// What `cargo xtask bundle` puts before keeper.js.

declare const RELEASE: string;
/** The addresses of everything that the app needs. */
declare const FILES: string[];
