//! The site's downloads, gzipped as a web server would.

use std::{fmt, fs, path::Path};

use anyhow::{Result, ensure};

use crate::site::{
    CATALOGUE, EARLY, ELEMENT, ELEMENT_EXPLORE, ELEMENT_SOLVER, ENGINE, SCANNER, SERVICE_WORKER,
    TRANSLATOR, gzip, is_needed_by_app,
};

const EMBED_BUDGET: usize = 400;
/// A linked board waits for this on a slow first visit: see docs/performance.md.
const EARLY_BUDGET: usize = 430;
const APP_BUDGET: usize = 1_550;

/// The gzipped size of each download, in thousands of bytes.
pub struct Weights {
    embed: usize,
    embed_solver: usize,
    embed_topics: usize,
    engine: usize,
    /// All that the service worker keeps, which includes the solver.
    app: usize,
    /// The part of that which is fetched once the app is running.
    app_solver: usize,
    /// The early board, which comes before the app on a slow first visit.
    early: usize,
    /// The scanner, which is fetched only to read a QR code, or to read or write a spreadsheet.
    scanner: usize,
    /// The translator, which any language but English needs besides its catalogue.
    translator: usize,
    catalogues: usize,
}

impl Weights {
    pub fn of(site: &Path) -> Result<Self> {
        let weigh = |is_counted: fn(&str) -> bool| -> Result<usize> {
            let mut bytes = 0;
            for entry in fs::read_dir(site)? {
                let entry = entry?;
                if is_counted(&entry.file_name().to_string_lossy()) {
                    bytes += gzip(&fs::read(entry.path())?)?.len();
                }
            }
            Ok(bytes.div_ceil(1000))
        };
        Ok(Self {
            embed: weigh(|name| name == ELEMENT)?,
            embed_solver: weigh(|name| name == ELEMENT_SOLVER)?,
            embed_topics: weigh(|name| name == ELEMENT_EXPLORE)?,
            engine: weigh(|name| name == ENGINE)?,
            app: weigh(|name| is_needed_by_app(name) || name == SERVICE_WORKER)?,
            app_solver: weigh(|name| name.starts_with("solver-"))?,
            early: weigh(|name| name.starts_with(EARLY))?,
            scanner: weigh(|name| name.starts_with(SCANNER))?,
            translator: weigh(|name| name.starts_with(TRANSLATOR))?,
            catalogues: weigh(|name| name.starts_with(CATALOGUE))?,
        })
    }

    pub fn check(&self) -> Result<()> {
        ensure!(self.embed <= EMBED_BUDGET, "the embed is over its budget of {EMBED_BUDGET} KB");
        ensure!(self.app <= APP_BUDGET, "the app is over its budget of {APP_BUDGET} KB");
        ensure!(self.early <= EARLY_BUDGET, "the early board is over its {EARLY_BUDGET} KB");
        Ok(())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { embed, embed_solver, embed_topics, engine, app, app_solver, early, .. } = self;
        let Self { scanner, translator, catalogues, .. } = self;
        write!(
            f,
            "Gzipped: the embed {embed} KB (budget {EMBED_BUDGET}); its solver {embed_solver} KB; \
             its topics {embed_topics} KB; the engine for scripts {engine} KB; \
             the app's first visit {app} KB (budget {APP_BUDGET}), its solver {app_solver} KB of \
             that; the early board {early} KB; the scanner {scanner} KB; \
             the translator {translator} KB; all the catalogues {catalogues} KB."
        )
    }
}
