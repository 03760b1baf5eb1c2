//! `--lang`

use std::env;

use permuzzle_messages::Language;

/// Each language's code, and its compiled words.
const WORDS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// The language that `--lang` names, or else English. It is found without parsing the arguments,
/// because their help and their errors need it.
pub fn requested() -> &'static Language {
    named_in_option().unwrap_or(Language::ENGLISH)
}

/// Reads a language's catalogue, so that messages can be worded in it.
pub fn load(language: &'static Language) {
    if let Some((_, words)) = WORDS.iter().find(|(code, _)| *code == language.code) {
        permuzzle_translation::add_words(language, words);
    }
}

fn named_in_option() -> Option<&'static Language> {
    let arguments = Vec::from_iter(env::args_os().flat_map(|argument| argument.into_string()));
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    words.find(|&word| word == "--lang")?;
    Language::named(words.next()?)
}
