//! Compiles locales/en into Rust: for each message, a struct whose fields are its arguments.

use std::{env, error::Error, fs, path::PathBuf};

use permuzzle_locales::{
    CompiledMessage, ENGLISH, FOLDER, ListedLanguage, catalogue, compile, languages,
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}/{ENGLISH}");
    println!("cargo::rerun-if-changed={FOLDER}/languages.toml");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let mut messages = compile(&catalogue(ENGLISH)?)?;
    messages.sort_by(|a, b| a.key.cmp(&b.key));
    fs::write(out_dir.join("keys.rs"), messages.iter().map(struct_of).collect::<String>())?;
    let names =
        Vec::from_iter(messages.iter().map(|it| format!("({:?}, &{:?})", it.key, it.arguments)));
    fs::write(out_dir.join("argument_names.rs"), format!("&[{}]", names.join(",")))?;
    let rows: String = languages()?.iter().map(row_of).collect();
    fs::write(out_dir.join("languages.rs"), format!("&[{rows}]"))?;
    Ok(())
}

fn row_of(ListedLanguage { code, name, direction }: &ListedLanguage) -> String {
    format!("Language {{ code: {code:?}, name: {name:?}, direction: {direction:?} }},")
}

/// Each message's English is a static of its own, so a program links only what it says.
fn struct_of(CompiledMessage { key, arguments, bytes }: &CompiledMessage) -> String {
    let fields: String = arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
    let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
    let (length, english) = (bytes.len(), bytes.escape_ascii());
    format!(
        "pub struct {key} {{ {fields} }}
        impl {key} {{
            pub const KEY: &str = {key:?};
            #[inline]
            pub fn message(self) -> Message {{
                static ENGLISH: [u8; {length}] = *b\"{english}\";
                Message::new(&ENGLISH, [{values}])
            }}
        }}\n"
    )
}
