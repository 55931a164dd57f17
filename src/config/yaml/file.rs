//! Changing a settings file. Each change is made under a lock, to the file as it is then.

use std::path::Path;

use serde::Serialize;
use yaml_serde::Mapping;

use super::edit::with_key;
use super::read::parse;
use crate::config::{Dirs, lock_folder_of};
use crate::error::{Context, Result};
use crate::message::msg;
use crate::{disk, text};

/// Sets one top-level key in a file, creating the file if need be.
pub fn save_key(dirs: &Dirs, path: &Path, key: &str, value: impl Serialize) -> Result<()> {
    update(dirs, path, key, |_| Ok(value))
}

/// Changes one top-level map, so that the entries which `change` leaves alone are kept.
pub fn edit_map(dirs: &Dirs, path: &Path, key: &str, change: impl FnOnce(&mut Mapping)) -> Result<()> {
    update(dirs, path, key, |mut map| {
        change(&mut map);
        Ok(map)
    })
}

/// Replaces one top-level key by what `change` makes of the map that it has now.
pub fn update<T: Serialize>(
    dirs: &Dirs,
    path: &Path,
    key: &str,
    change: impl FnOnce(Mapping) -> Result<T>,
) -> Result<()> {
    let _lock = lock_folder_of(path)?;
    let found = disk::read_if_present(path)?;
    let original = found.as_deref().unwrap_or_default();
    let text = text::decode(original).context(|| msg!(config_cannot_read, path))?;
    let settings: Option<Mapping> = parse(&text, &path.to_string_lossy())?;
    let map = settings.and_then(|all| all.get(key)?.as_mapping().cloned()).unwrap_or_default();
    let changed = with_key(&text, key, change(map)?)?;
    replace(dirs, path, found.as_deref(), &text::rewrite(original, &changed)?)
}

/// The lock does not hold back an editor, so the file must still be as it was read.
fn replace(dirs: &Dirs, path: &Path, expected: Option<&[u8]>, new: &[u8]) -> Result<()> {
    // It may be a link into a folder of dotfiles.
    let file = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = file.parent().unwrap_or(&file).canonicalize().context(|| msg!(disk_cannot_write, path))?;
    disk::create_private_folder(&dirs.state)?;
    let files = disk::UserFiles {
        root: folder.clone(),
        current_folder: folder,
        drafts: dirs.state.join("drafts"),
        copies: dirs.state.join("replaced"),
        is_synced: true,
    };
    files.remove_stale_drafts();
    files.replace(&file.file_name().unwrap_or_default().to_string_lossy(), expected, Some(new))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dirs_in(folder: &Path) -> Dirs {
        Dirs {
            config_file: folder.join("new/config.yaml"),
            cache: folder.join("cache"),
            state: folder.join("state"),
        }
    }

    #[test]
    fn an_edit_that_is_saved_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let dirs = dirs_in(folder.path());
        let path = &dirs.config_file;
        save_key(&dirs, path, "mouse", true).unwrap();
        let outcome = update(&dirs, path, "theme", |_| {
            std::fs::write(path, "keymap: vim\n").unwrap();
            Ok("dark")
        });
        assert!(outcome.is_err());
        assert_eq!(disk::read_text(path).unwrap(), "keymap: vim\n");
        assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_link_to_the_file_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.yaml");
        let real = folder.path().join("real.yaml");
        std::fs::write(&real, "").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        save_key(&dirs_in(folder.path()), &link, "mouse", true).unwrap();
        assert!(link.is_symlink());
        assert_eq!(disk::read_text(&real).unwrap(), "mouse: true\n");
    }

    #[test]
    fn writers_at_one_time_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let dirs = &dirs_in(folder.path());
        let path = &dirs.config_file;
        std::thread::scope(|scope| {
            for n in 0..8 {
                scope.spawn(move || {
                    edit_map(dirs, path, "m", |map| drop(map.insert(n.into(), n.into()))).unwrap()
                });
                scope.spawn(move || save_key(dirs, path, &format!("k{n}"), n).unwrap());
            }
        });
        let saved: Mapping = parse(&disk::read_text(path).unwrap(), "").unwrap();
        assert_eq!(saved.len(), 9);
        assert_eq!(saved["m"].as_mapping().unwrap().len(), 8);
    }
}
