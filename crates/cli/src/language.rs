//! `--lang`

use std::env;

use permuzzle_messages::Language;
use permuzzle_translation::Translation;

/// Each language's code, and its Fluent text.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// This comes before the arguments are parsed, because their help and their errors need it.
pub fn follow_option() {
    let Some(language) = named_in_option() else { return };
    if let Some(&(_, catalogue)) = CATALOGUES.iter().find(|(code, _)| *code == language.code) {
        Translation::new(language, catalogue.into()).install();
    }
}

fn named_in_option() -> Option<&'static Language> {
    let arguments = Vec::from_iter(env::args_os().flat_map(|argument| argument.into_string()));
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    words.find(|&word| word == "--lang")?;
    Language::named(words.next()?)
}
