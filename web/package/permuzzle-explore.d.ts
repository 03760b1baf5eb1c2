// web/script/explore.js, as it is built. It is imported only to be run.

export {};
