//! Changing a settings file. Each change is made under a lock, to the file as it is then.

use std::path::Path;

use serde::Serialize;
use yaml_serde::Mapping;

use super::edit::with_key;
use super::read::parse;
use crate::config::lock_folder_of;
use crate::error::{Context, Result};
use crate::message::msg;
use crate::{disk, text};

/// Sets one top-level key in a file, creating the file if need be.
pub fn save_key(path: &Path, key: &str, value: impl Serialize) -> Result<()> {
    update(path, key, |_| Ok(value))
}

/// Changes one top-level map, so that the entries which `change` leaves alone are kept.
pub fn edit_map(path: &Path, key: &str, change: impl FnOnce(&mut Mapping)) -> Result<()> {
    update(path, key, |mut map| {
        change(&mut map);
        Ok(map)
    })
}

/// Replaces one top-level key by what `change` makes of the map that it has now.
pub fn update<T: Serialize>(path: &Path, key: &str, change: impl FnOnce(Mapping) -> Result<T>) -> Result<()> {
    let _lock = lock_folder_of(path)?;
    let original = disk::read_if_present(path)?.unwrap_or_default();
    let text = text::decode(&original).context(|| msg!(config_cannot_read, path))?;
    let settings: Option<Mapping> = parse(&text, &path.to_string_lossy())?;
    let map = settings.and_then(|all| all.get(key)?.as_mapping().cloned()).unwrap_or_default();
    let changed = with_key(&text, key, change(map)?)?;
    disk::write(path, &text::rewrite(&original, &changed)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writers_at_one_time_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("new/config.yaml");
        std::thread::scope(|scope| {
            for n in 0..8 {
                scope.spawn(move || edit_map(path, "m", |map| drop(map.insert(n.into(), n.into()))).unwrap());
                scope.spawn(move || save_key(path, &format!("k{n}"), n).unwrap());
            }
        });
        let saved: Mapping = parse(&disk::read_text(path).unwrap(), "").unwrap();
        assert_eq!(saved.len(), 9);
        assert_eq!(saved["m"].as_mapping().unwrap().len(), 8);
    }
}
