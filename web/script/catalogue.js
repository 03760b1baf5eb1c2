// Hands one language's catalogue to web/script/languages.js, which asked for this script.

document.dispatchEvent(new CustomEvent(CATALOGUE.event, { detail: CATALOGUE }));
