//! The checks that a project of a known kind is likely to want.

use std::path::Path;

use serde::Deserialize;
use yaml_serde::Mapping;

use crate::config::assets::Assets;
use crate::error::Result;

#[derive(Deserialize)]
struct Suggestion {
    files: Vec<String>,
    checks: Mapping,
}

pub fn suggested_checks(assets: &Assets, root: &Path) -> Result<Option<Mapping>> {
    let known: Vec<Suggestion> = assets.yaml("data/hive/trial/suggestions.yaml")?;
    let fits = |kind: &Suggestion| kind.files.iter().any(|file| root.join(file).exists());
    Ok(known.into_iter().find(fits).map(|kind| kind.checks))
}
