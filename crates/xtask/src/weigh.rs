//! The site's download, gzipped as a web server would.

use std::{fs, io::Write, path::Path};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::bundle::{ELEMENT, OFFLINE, SOLVER};

/// In thousands of bytes.
const EMBED_BUDGET: usize = 185;
const APP_BUDGET: usize = 450;

/// Prints the weights, and fails if one is over its budget.
pub fn weigh(site: &Path) -> Result<()> {
    let (mut embed, mut solver, mut page) = (0, 0, 0);
    for entry in fs::read_dir(site)? {
        let path = entry?.path();
        let total = match path.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
            ELEMENT => &mut embed,
            SOLVER => &mut solver,
            OFFLINE | "embed.html" | "embed.js" | "permuzzle.d.ts" | "reversing-beads.html" => {
                continue;
            }
            _ => &mut page,
        };
        *total += gzip(&fs::read(&path)?)?.len();
    }
    let [embed, solver, app] = [embed, solver, page + solver].map(|bytes| bytes.div_ceil(1000));
    println!(
        "Gzipped: the embed {embed} KB (at most {EMBED_BUDGET}); the solver {solver} KB; the whole app, with the solver, {app} KB (at most {APP_BUDGET})."
    );
    ensure!(embed <= EMBED_BUDGET && app <= APP_BUDGET, "the site is over its budget");
    Ok(())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
