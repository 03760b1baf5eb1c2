// The packaging writes this module. It imports the translator and each catalogue, by its file's name.

declare const languageImports: Record<string, () => Promise<unknown>>;
export default languageImports;
