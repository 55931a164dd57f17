//! Which files a repository ignores.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Context, Result, refuse};
use crate::exec;
use crate::message::msg;

/// Those of `paths`, from the root of `repository`, that match an ignore rule and are not tracked.
pub fn ignored_among<P: AsRef<Path> + Copy>(repository: &Path, paths: &[P]) -> Result<Vec<P>> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    // The "./" keeps a name that starts with a colon from being read as a pathspec.
    let input: Vec<u8> =
        paths.iter().flat_map(|path| [b"./", path.as_ref().as_os_str().as_bytes(), b"\0"].concat()).collect();
    // With the index, git would search all of it for each path, and fail on one inside a submodule.
    let mut matching = list(repository, &["check-ignore", "--no-index", "--stdin", "-z"], &input)?;
    if !matching.is_empty() {
        let tracked = list(repository, &["ls-files", "-z"], b"")?;
        // A submodule is tracked as its folder.
        matching.retain(|path| !path.ancestors().any(|part| tracked.contains(part)));
    }
    Ok(paths.iter().copied().filter(|path| matching.contains(path.as_ref())).collect())
}

fn list(repository: &Path, args: &[&str], input: &[u8]) -> Result<BTreeSet<PathBuf>> {
    let mut command = Command::new("git");
    command.current_dir(repository).args(["-c", "core.fsmonitor=false"]).args(args);
    let output = exec::feed(&mut command, input).context(|| msg!(git_cannot_run))?;
    // check-ignore exits with 1 when it finds nothing.
    if !matches!(output.status.code(), Some(0 | 1)) {
        refuse!(git_cannot_list_ignored, repository, output = exec::last_words(&output));
    }
    let names = output.stdout.split(|byte| *byte == 0).filter(|name| !name.is_empty());
    Ok(names.map(|name| OsStr::from_bytes(name.strip_prefix(b"./").unwrap_or(name)).into()).collect())
}
