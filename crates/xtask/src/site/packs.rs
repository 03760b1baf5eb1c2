//! A pack is a classic script that hands the page some chunks of wasm, or a language's words. Unlike
//! a wasm file, it loads in a sandbox, from `file://`, and from another origin without CORS.
//! web/script/packs.js is the other end.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    Build,
    chunks::{CORE, Chunk, grouped},
    folder::{SiteFolder, short_hash},
    names::{
        CATALOGUE, ELEMENT_CUSTOM, ELEMENT_EXPLORE, ELEMENT_GROUP_TOPIC, ELEMENT_SOLVER, PART,
        TRANSLATOR, WORDS,
    },
    words::Words,
};

/// The part that every page of the app needs.
const APP: &str = "app";
/// The part that every board needs.
const ELEMENT: &str = "element";
const ELEMENT_TOPICS: &str = "element_topics";
const ELEMENT_GROUPS: &str = "element_groups";
const GROUP_TOPIC: &str = "group_topic";
/// The part that shares a file with the element's solver.
const TEACHING: &str = "teaching";
const ENDING: &str = "ending";
/// The part that a page in any language but English waits for, so it has one pack with all that it needs.
const TRANSLATION: &str = "translation";

/// The parts that need none of web/app/later-styles.css.
const PARTS_WITH_FIRST_STYLES: [&str; 11] = [
    CORE,
    APP,
    "home",
    "lesson",
    "topics",
    GROUP_TOPIC,
    "reader",
    "custom_drawing",
    TRANSLATION,
    TEACHING,
    ENDING,
];

/// Where a board finds its later parts. docs/embedding.md promises that these files are enough.
const ELEMENT_PACKS: [(&[&str], &str); 5] = [
    (&[TEACHING, ENDING], ELEMENT_SOLVER),
    (&[ELEMENT_TOPICS], ELEMENT_EXPLORE),
    (&[ELEMENT_GROUPS], ELEMENT_CUSTOM),
    (&[GROUP_TOPIC], ELEMENT_GROUP_TOPIC),
    (&[TRANSLATION], TRANSLATOR),
];

pub struct Packer<'a> {
    build: &'a Build,
    site: &'a SiteFolder,
    chunks: &'a [Chunk],
    words: Words,
    /// Chunks link only with those of the same build, so each pack says which it is from.
    release: String,
}

pub struct AppPacks {
    pub manifest: Value,
    /// The pack that goes inside the app's page.
    pub carried: Value,
}

impl<'a> Packer<'a> {
    pub fn new(build: &'a Build, site: &'a SiteFolder, chunks: &'a [Chunk]) -> Result<Self> {
        let release = short_hash(chunks.iter().map(|it| short_hash(&it.wasm)).collect::<String>());
        Ok(Self { build, site, chunks, words: Words::find(chunks)?, release })
    }

    /// Writes the app's packs, but for the one that its page carries.
    pub fn for_app(&self, later_styles: &str) -> Result<AppPacks> {
        let styles = self.chunk_of_styles(later_styles);
        let (first, later): (Vec<_>, Vec<_>) =
            self.chunks.iter().chain([&styles]).partition(|chunk| chunk.is_for_any(&[CORE, APP]));
        let mut chunks_by_part = BTreeMap::from([(CORE, first.clone())]);
        let (core, app): (Vec<_>, Vec<_>) = first.iter().partition(|it| it.is_for_any(&[CORE]));
        let carried = format!("{PART}{APP}");
        let mut packs_by_part = BTreeMap::from([
            (CORE, vec![self.write_hashed(CORE, &core)?]),
            (APP, vec![carried.clone()]),
        ]);
        let for_translation = grouped(&later, |part| part == TRANSLATION);
        let groups = grouped(&later, is_grouped).into_iter().chain(for_translation);
        for (number, group) in groups.enumerate() {
            // Every page downloads the manifest, so a shared pack has a number, not a list of parts.
            let name = match Vec::from_iter(&group.parts)[..] {
                [part] => part.to_string(),
                _ => format!("common{number}"),
            };
            let file = self.write_hashed(&name, &group.chunks)?;
            for part in group.parts {
                packs_by_part.entry(part).or_default().push(file.clone());
                let own = group.chunks.iter().filter(|chunk| chunk.is_for_any(&[part]));
                chunks_by_part.entry(part).or_default().extend(own);
            }
        }
        let mut manifest = json!({ "release": self.release, "code": packs_by_part, "words": {} });
        for code in self.words.translations.keys() {
            for (part, chunks) in &chunks_by_part {
                let words = self.words.of(code, chunks);
                if !words.is_empty() {
                    let name = format!("{WORDS}{code}-{part}");
                    let script = script_of(&self.pack(&name, &[(code, &words)])?);
                    manifest["words"][code][part] = self.site.write_hashed(&name, script)?.into();
                }
            }
        }
        Ok(AppPacks { manifest, carried: self.pack(&carried, &pieces_of(&app))? })
    }

    /// Styles travel as a chunk of the parts that need them, or in a build with no parts, of the app's.
    fn chunk_of_styles(&self, styles: &str) -> Chunk {
        let mut parts =
            BTreeSet::from_iter(self.chunks.iter().flat_map(|chunk| chunk.parts.clone()));
        parts.retain(|part| !PARTS_WITH_FIRST_STYLES.contains(&part.as_str()));
        if parts.is_empty() {
            parts.insert(APP.into());
        }
        Chunk { name: "page-styles".into(), parts, wasm: styles.into() }
    }

    /// Writes the element's packs, each after any script that the file already has. Returns their
    /// manifest, the solver's address, and the pack that goes inside the element's own script.
    pub fn for_element(&self, topic_styles: &str) -> Result<Value> {
        let (first, later): (Vec<_>, Vec<_>) =
            self.chunks.iter().partition(|chunk| chunk.is_for_any(&[CORE, ELEMENT]));
        let mut manifest =
            json!({ "release": self.release, "code": { CORE: [CORE] }, "words": {} });
        let mut used = first.clone();
        for (parts, file) in ELEMENT_PACKS {
            let chunks = later.iter().copied().filter(|chunk| chunk.is_for_any(parts));
            let chunks = Vec::from_iter(chunks);
            let mut pieces = pieces_of(&chunks);
            pieces.extend((file == ELEMENT_EXPLORE).then_some(("styles", topic_styles.as_bytes())));
            let address = self.append(file, &pieces)?;
            parts.iter().for_each(|&part| manifest["code"][part] = json!([address]));
            used.extend(chunks);
        }
        let solver = manifest["code"][TEACHING][0].clone();
        for code in self.words.translations.keys() {
            let words = self.words.of(code, &used);
            let address = self.append(&format!("{CATALOGUE}{code}.js"), &[(code, &words)])?;
            manifest["words"][code] = json!({ CORE: address });
        }
        let core = self.pack(CORE, &pieces_of(&first))?;
        Ok(json!({ "manifest": manifest, "solver": solver, "core": core }))
    }

    fn write_hashed(&self, name: &str, chunks: &[&Chunk]) -> Result<String> {
        let name = format!("{PART}{name}");
        self.site.write_hashed(&name, script_of(&self.pack(&name, &pieces_of(chunks))?))
    }

    /// Adds a pack to a file whose name does not change, and returns an address that does.
    fn append(&self, file: &str, pieces: &[(&str, &[u8])]) -> Result<String> {
        let script = script_of(&self.pack(file.trim_end_matches(".js"), pieces)?);
        let script = self.site.read_text(file).unwrap_or_default() + &script;
        self.site.write(file, &script)?;
        Ok(format!("{file}?release={}", short_hash(script)))
    }

    fn pack(&self, name: &str, pieces: &[(&str, &[u8])]) -> Result<Value> {
        let listed = pieces.iter().map(|(name, it)| json!({ "name": name, "length": it.len() }));
        let bytes = Vec::from_iter(pieces.iter().map(|(_, bytes)| *bytes)).concat();
        // The budgets are for these.
        let gzipped = match name == CORE || name.starts_with(PART) {
            true => self.build.packed_hard(&bytes)?,
            false => self.build.packed(&bytes)?,
        };
        let pieces = Vec::from_iter(listed);
        Ok(json!({ "name": name, "release": self.release, "pieces": pieces, "gzipped": gzipped }))
    }
}

fn is_grouped(part: &str) -> bool {
    ![ELEMENT, ELEMENT_TOPICS, ELEMENT_GROUPS, TRANSLATION].contains(&part)
}

fn pieces_of<'a>(chunks: &[&'a Chunk]) -> Vec<(&'a str, &'a [u8])> {
    chunks.iter().map(|chunk| (&*chunk.name, &*chunk.wasm)).collect()
}

/// An event hands the pack over without a global. The solver's worker has no document.
fn script_of(pack: &Value) -> String {
    let event = format!("new CustomEvent(\"permuzzle-pack\", {{ detail: {pack} }})");
    format!("globalThis.document?.dispatchEvent({event});\n")
}
