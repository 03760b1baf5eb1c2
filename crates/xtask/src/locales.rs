//! `cargo xtask locales`

use anyhow::{Result, ensure};
use permuzzle_locales::{languages, problems};

/// Prints what is wrong with each language's catalogue, and fails if anything is.
pub fn check() -> Result<()> {
    let mut count = 0;
    for language in languages()? {
        let lines = match problems(&language.code) {
            Ok(problems) => problems.iter().map(ToString::to_string).collect(),
            Err(error) => vec![format!("{error:#}")],
        };
        lines.iter().for_each(|line| println!("{}  {line}", language.code));
        count += lines.len();
    }
    ensure!(count == 0, "the catalogues have {count} problems");
    println!("No message is missing, unused or mismatched.");
    Ok(())
}
