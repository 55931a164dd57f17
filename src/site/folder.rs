//! Writes a site into a folder of its own. A list there says which files are gavel's.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path};

use rayon::prelude::*;

use super::Files;
use crate::disk;
use crate::error::{Context, Result, refuse};
use crate::message::msg;
use crate::receipts::Digest;
use crate::workspace::SITE_LIST;

/// The digest of each file that gavel wrote, by its path in the site.
type Listed = BTreeMap<String, Digest>;

/// Gives the number of old files that it removed.
pub fn write(folder: &Path, files: &Files) -> Result<usize> {
    let old = claim(folder)?;
    let new: Listed = files.par_iter().map(|(path, bytes)| (path.clone(), Digest::of(bytes))).collect();
    let subfolders: BTreeSet<&Path> =
        old.keys().chain(new.keys()).flat_map(|path| folders_above(path)).collect();
    if let Some(link) = subfolders.iter().map(|inner| folder.join(inner)).find(|inner| inner.is_symlink()) {
        refuse!(site_in_the_way, path = link);
    }
    let mut added = new.keys().filter(|path| !old.contains_key(*path)).map(|path| folder.join(path));
    if let Some(path) = added.find(|path| path.symlink_metadata().is_ok()) {
        refuse!(site_in_the_way, path);
    }

    // Listed before they are written, so that a build that is cut short leaves no file that seems to be another's.
    save_list(folder, &old.iter().chain(&new).map(|(path, digest)| (path.clone(), *digest)).collect())?;
    for inner in subfolders.iter().map(|inner| folder.join(inner)) {
        fs::create_dir_all(&inner).context(|| msg!(disk_cannot_write, path = inner))?;
    }
    let mut removed = 0;
    for (path, digest) in old.iter().filter(|(path, _)| !new.contains_key(*path)) {
        let path = folder.join(path);
        if !path.is_symlink() && fs::read(&path).is_ok_and(|bytes| Digest::of(bytes) == *digest) {
            disk::remove_if_present(&path)?;
            removed += 1;
        }
    }
    files.par_iter().try_for_each(|(path, bytes)| {
        let path = folder.join(path);
        replace(&path, bytes).context(|| msg!(disk_cannot_write, path))
    })?;
    for inner in subfolders.iter().rev() {
        // Only an empty one goes.
        let _ = fs::remove_dir(folder.join(inner));
    }
    save_list(folder, &new).map(|()| removed)
}

/// What an earlier build wrote. It refuses a folder that holds anything and is not a site.
fn claim(folder: &Path) -> Result<Listed> {
    let list = folder.join(SITE_LIST);
    let bytes = match fs::read(&list) {
        Ok(bytes) if !list.is_symlink() => bytes,
        _ => {
            fs::create_dir_all(folder).context(|| msg!(disk_cannot_write, path = folder))?;
            let mut entries = folder.read_dir().context(|| msg!(disk_cannot_read, path = folder))?;
            if entries.next().is_some() {
                refuse!(site_foreign_folder, folder);
            }
            return Ok(Listed::new());
        }
    };
    let stays_inside =
        |path: &String| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    match serde_json::from_slice::<Listed>(&bytes) {
        Ok(listed) if listed.keys().all(stays_inside) => Ok(listed),
        _ => refuse!(site_foreign_folder, folder),
    }
}

fn save_list(folder: &Path, listed: &Listed) -> Result<()> {
    disk::write_unsynced(&folder.join(SITE_LIST), (serde_json::to_string_pretty(listed)? + "\n").as_bytes())
}

fn folders_above(path: &str) -> impl Iterator<Item = &Path> {
    Path::new(path).ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty())
}

/// A file that has not changed keeps its time. A link is replaced, and never followed.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(found) = path.symlink_metadata() {
        if found.is_file() && found.len() == bytes.len() as u64 && fs::read(path)? == bytes {
            return Ok(());
        }
        fs::remove_file(path)?;
    }
    File::create_new(path)?.write_all(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(paths: &[&str]) -> Files {
        paths.iter().map(|path| ((*path).to_owned(), b"page".to_vec())).collect()
    }

    #[test]
    fn only_an_old_page_that_nobody_changed_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        write(folder, &site(&["a/gone.html", "b/edited.html", "index.html"])).unwrap();
        fs::write(folder.join("b/edited.html"), "mine").unwrap();
        fs::write(folder.join("CNAME"), "mine").unwrap();
        assert_eq!(write(folder, &site(&["index.html"])).unwrap(), 1);
        assert!(!folder.join("a").exists() && folder.join("b/edited.html").exists());
        assert!(write(folder, &site(&["CNAME"])).is_err());
        assert_eq!(fs::read(folder.join("CNAME")).unwrap(), b"mine");
    }

    #[test]
    fn neither_a_link_nor_the_list_leads_out_of_the_folder() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("site");
        write(&folder, &site(&["index.html"])).unwrap();
        std::os::unix::fs::symlink(scratch.path(), folder.join("records")).unwrap();
        assert!(write(&folder, &site(&["records/a.html"])).is_err());

        fs::write(scratch.path().join("mine"), "page").unwrap();
        save_list(&folder, &Listed::from([("../mine".to_owned(), Digest::of("page"))])).unwrap();
        assert!(write(&folder, &site(&[])).is_err());
        assert!(scratch.path().join("mine").exists() && !scratch.path().join("a.html").exists());
    }
}
