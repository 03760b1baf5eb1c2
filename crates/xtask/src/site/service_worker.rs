//! The service worker, and the list of the files that it keeps.

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    Build,
    folder::{SiteFolder, integrity, short_hash},
    names::{SERVICE_WORKER, is_kept_on_demand, is_needed_by_app},
};
use crate::workspace::Profile;

/// Writes the service worker. A development build's keeps nothing, so that each change shows at once,
/// but it still displaces one that a release left at the same address.
pub fn write(build: &Build, site: &SiteFolder) -> Result<()> {
    let names = if build.profile == Profile::Release { site.names()? } else { Vec::new() };
    build.write_json("kept-files.json", &kept_files(&names, |name| site.read(name))?)?;
    site.write(SERVICE_WORKER, build.script("web/worker/service-worker.js")?)
}

/// Each file's digest. A change to any of them makes a new release.
fn kept_files(names: &[String], read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<Value> {
    let mut kept = json!({ "always": {}, "onDemand": {} });
    for name in names {
        if is_needed_by_app(name) {
            kept["always"][name] = integrity(read(name)?).into();
        } else if is_kept_on_demand(name) {
            kept["onDemand"][name] = integrity(read(name)?).into();
        }
    }
    kept["release"] = short_hash(kept.to_string()).into();
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::names::{ELEMENT, ONE_FILE};

    #[test]
    fn a_change_to_any_kept_file_is_a_new_release() {
        let kept = ["index.html", ELEMENT, "pancake-numbers.html", "article.css", "embed.js"];
        let names = Vec::from_iter(kept.iter().chain([&ONE_FILE]).map(|&name| name.into()));
        let release = |changed: &str| {
            let kept = kept_files(&names, |name| Ok(vec![u8::from(name == changed)]));
            kept.unwrap()["release"].to_string()
        };
        for name in kept {
            assert_ne!(release(name), release(""), "{name}");
        }
        assert_eq!(release(ONE_FILE), release(""));
    }
}
