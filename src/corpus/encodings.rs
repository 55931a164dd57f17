//! A sealed record is decoded as its receipt says, where detection would now read it otherwise.

use foldhash::{HashMap, HashSet};

use crate::receipts::{Digest, Entry};
use crate::text;

/// A file whose encoding comes from a receipt.
pub struct StatedEncoding {
    /// Its position among the files.
    pub file: usize,
    pub encoding: String,
}

/// `files` has each path, with the seal of its text as detected, or the default if it cannot be read.
pub fn stated_encodings(
    entries: &[Entry],
    files: &[(&str, Digest)],
    read: impl Fn(&str) -> Option<Vec<u8>>,
) -> Vec<StatedEncoding> {
    let is_any_unread = files.iter().any(|(_, seal)| *seal == Digest::default());
    if !is_any_unread && entries.iter().all(|entry| entry.encoding.is_none()) {
        return Vec::new();
    }
    let followed: HashSet<Digest> = entries.iter().filter_map(|entry| entry.previous).collect();
    let heads = || entries.iter().filter(|entry| !followed.contains(&entry.hash));
    let positions: HashMap<&str, usize> =
        files.iter().enumerate().map(|(at, (path, _))| (*path, at)).collect();
    let read = |file: usize| read(files[file].0).unwrap_or_default();

    let mut found = Vec::new();
    let mut moved = Vec::new();
    for head in heads() {
        match positions.get(head.path.as_str()) {
            Some(&file) if files[file].1 == head.seal => {}
            Some(&file) => {
                let bytes = read(file);
                // A file that has changed is still in that encoding, unless it was saved anew as Unicode.
                let as_changed = head.encoding.as_deref().filter(|label| {
                    text::legacy_encoding(None, &bytes).is_some()
                        && text::decode_as(Some(label), &bytes).is_ok()
                });
                let encoding = head.encoding_that_seals(&bytes).or(as_changed);
                found.extend(encoding.map(|encoding| StatedEncoding { file, encoding: encoding.to_owned() }));
            }
            None if head.encoding.is_some() => moved.push(head),
            None => {}
        }
    }
    if !moved.is_empty() {
        let seals: HashSet<Digest> = heads().map(|head| head.seal).collect();
        for file in (0..files.len()).filter(|file| !seals.contains(&files[*file].1)) {
            let bytes = read(file);
            let encoding = moved.iter().find_map(|head| head.encoding_that_seals(&bytes));
            found.extend(encoding.map(|encoding| StatedEncoding { file, encoding: encoding.to_owned() }));
        }
    }
    found
}
