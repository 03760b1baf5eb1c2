//! Turns each Markdown file under src/ into HTML, at the same path under `OUT_DIR`, for the
//! `markdown!` macro to include.

use std::{env, error::Error, fs, path::Path};

use pulldown_cmark::{Parser, html::push_html};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let out_dir = env::var("OUT_DIR")?;
    for entry in WalkDir::new("src") {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "md") {
            let mut html = String::new();
            push_html(&mut html, Parser::new(&fs::read_to_string(&path)?));
            let target = Path::new(&out_dir).join(path.strip_prefix("src")?);
            fs::create_dir_all(target.parent().ok_or("a file has a folder")?)?;
            fs::write(target, html)?;
        }
    }
    Ok(())
}
