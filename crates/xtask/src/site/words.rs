//! The words that go with each chunk. A message's English is data in the wasm, so the splitter has
//! already put it with the code that says it. Each translation follows the English.

use std::collections::{BTreeMap, BTreeSet};

use aho_corasick::AhoCorasick;
use anyhow::Result;
use permuzzle_locales::{
    CompiledMessage, ENGLISH, catalogue, compile, languages, pseudo_catalogue,
};

use super::chunks::Chunk;

pub struct Words {
    keys_by_chunk: BTreeMap<String, BTreeSet<String>>,
    /// Every language but English, by its code.
    pub translations: BTreeMap<String, Vec<CompiledMessage>>,
}

impl Words {
    pub fn find(chunks: &[Chunk]) -> Result<Self> {
        let english = compile(&catalogue(ENGLISH)?)?;
        // A wording begins with its key's length and its key.
        let search = AhoCorasick::new(english.iter().map(|it| &it.bytes[..=it.key.len()]))?;
        let keys_in = |chunk: &Chunk| {
            let found = search.find_overlapping_iter(&chunk.wasm);
            (chunk.name.clone(), found.map(|it| english[it.pattern()].key.clone()).collect())
        };
        let mut translations = BTreeMap::new();
        for language in languages()?.into_iter().filter(|language| language.code != ENGLISH) {
            translations.insert(language.code.clone(), compile(&catalogue(&language.code)?)?);
        }
        Ok(Self { keys_by_chunk: chunks.iter().map(keys_in).collect(), translations })
    }

    /// A language's wordings of the messages in some chunks, end to end.
    pub fn of(&self, code: &str, chunks: &[&Chunk]) -> Vec<u8> {
        let keys = chunks.iter().filter_map(|chunk| self.keys_by_chunk.get(&chunk.name)).flatten();
        let keys = BTreeSet::from_iter(keys);
        let wanted = self.translations[code].iter().filter(|message| keys.contains(&message.key));
        wanted.flat_map(|message| &message.bytes).copied().collect()
    }
}

/// Every wording of the pseudo-locale, end to end.
pub fn pseudo() -> Result<Vec<u8>> {
    Ok(compile(&pseudo_catalogue()?)?.into_iter().flat_map(|message| message.bytes).collect())
}
