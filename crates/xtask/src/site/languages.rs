//! The scripts that hold the languages other than English, and the translator that reads them.

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use permuzzle_locales::{ENGLISH, catalogue, languages};
use serde_json::{Value, json};

use super::{
    folder::{SiteFolder, short_hash},
    module::{Module, Wasm, gzip},
    names::{CATALOGUE, TRANSLATOR},
    one_file::CarriedScript,
    sources::Sources,
};

pub struct LanguageFiles {
    /// The value of `LANGUAGES`, in the scripts that load them.
    pub list: Value,
    pub translator_address: String,
    pub scripts: Vec<CarriedScript>,
}

impl LanguageFiles {
    /// Writes the languages' scripts. `shells` gives the app's still pages in a language.
    pub fn write(
        site: &SiteFolder,
        sources: &Sources,
        translator: &Module,
        shells: &dyn Fn(&str) -> Result<String>,
    ) -> Result<Self> {
        let mut scripts = Vec::new();
        let mut write = |id: &str, text: String| -> Result<String> {
            site.write(&format!("{id}.js"), &text)?;
            let address = format!("{id}.js?release={}", short_hash(&text));
            scripts.push(CarriedScript { id: id.into(), text });
            Ok(address)
        };
        let translator_address =
            write(TRANSLATOR, translator.script(sources, Wasm::Inline, json!({}))?)?;
        let mut list = Vec::new();
        for language in languages()? {
            let code = &language.code;
            let mut listed = json!({ "code": code, "direction": language.direction });
            if code != ENGLISH {
                let id = format!("{CATALOGUE}{code}");
                listed["file"] = write(&id, script(sources, &id, code, &shells(code)?)?)?.into();
            }
            list.push(listed);
        }
        Ok(Self { list: list.into(), translator_address, scripts })
    }
}

/// A language's script. Gzipped, its text takes less of the one-file app, and suits a page of any
/// encoding.
fn script(sources: &Sources, event: &str, code: &str, shells: &str) -> Result<String> {
    let content = json!({ "catalogue": catalogue(code)?, "shells": shells });
    let gzipped = BASE64_STANDARD.encode(gzip(content.to_string().as_bytes())?);
    let constants = json!({ "CATALOGUE": { "event": event, "gzipped": gzipped } });
    sources.script(constants, &[sources.read("web/script/catalogue.js")?])
}
