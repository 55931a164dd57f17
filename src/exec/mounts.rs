//! The files that a sandboxed job sees. It sees nothing that is not listed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The rule for the longest path applies. Of two rules for one path, the later does.
#[derive(Clone, Debug, Default)]
pub struct Mounts(Vec<Mount>);

#[derive(Clone, Debug)]
struct Mount {
    path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Readable,
    Writable,
    /// A folder or a file that appears empty. What is written there is lost.
    Hidden,
    /// This other file or folder is read in its place.
    Replaced(PathBuf),
    /// A symbolic link to this path.
    Link(PathBuf),
}

impl Mounts {
    pub fn readable(self, path: impl Into<PathBuf>) -> Self {
        self.with_existing(path.into(), Kind::Readable)
    }

    pub fn writable(self, path: impl Into<PathBuf>) -> Self {
        self.with_existing(path.into(), Kind::Writable)
    }

    pub fn hidden(self, path: impl Into<PathBuf>) -> Self {
        self.with_existing(path.into(), Kind::Hidden)
    }

    /// Shows `source` at `path`, which need not exist.
    pub fn replaced(mut self, path: impl Into<PathBuf>, source: impl Into<PathBuf>) -> Self {
        self.0.push(Mount { path: path.into(), kind: Kind::Replaced(source.into()) });
        self
    }

    /// Rules are for real paths, so that a link is no way around one.
    fn with_existing(mut self, path: PathBuf, kind: Kind) -> Self {
        if !path.is_absolute() {
            return self;
        }
        let Ok(real) = path.canonicalize() else { return self };
        if real != path && !path.components().any(|part| part == std::path::Component::ParentDir) {
            self.0.push(Mount { path, kind: Kind::Link(real.clone()) });
        }
        self.0.push(Mount { path: real, kind });
        self
    }

    /// The arguments that tell bubblewrap of them.
    pub(super) fn arguments(&self) -> Vec<OsString> {
        let mut arguments: Vec<OsString> = Vec::new();
        for Mount { path, kind } in self.in_order() {
            match kind {
                Kind::Readable => arguments.extend(["--ro-bind-try".into(), path.clone().into()]),
                Kind::Writable => arguments.extend(["--bind-try".into(), path.clone().into()]),
                Kind::Hidden if path.is_dir() => arguments.push("--tmpfs".into()),
                Kind::Hidden => arguments.extend(["--dev-bind".into(), "/dev/null".into()]),
                Kind::Replaced(source) => arguments.extend(["--ro-bind-try".into(), source.into()]),
                Kind::Link(target) => arguments.extend(["--symlink".into(), target.into()]),
            }
            arguments.push(path.into());
        }
        arguments
    }

    /// Those that have an effect, each after the folders that hold it.
    fn in_order(&self) -> Vec<Mount> {
        let mut waiting = self.0.clone();
        waiting.reverse();
        waiting.sort_by(|a, b| a.path.cmp(&b.path));
        waiting.dedup_by(|a, b| a.path == b.path);
        let mut placed: Vec<Mount> = Vec::new();
        let mut behind_links = Vec::new();
        for mut mount in waiting {
            let holder = placed.iter().rfind(|holder| mount.path.starts_with(&holder.path));
            let is_needed = match (&mount.kind, holder.map(|holder| (&holder.path, &holder.kind))) {
                (_, Some((link, Kind::Link(target)))) => {
                    mount.path = target.join(mount.path.strip_prefix(link).unwrap_or(Path::new("")));
                    if mount.kind != Kind::Link(mount.path.clone()) {
                        behind_links.push(mount);
                    }
                    continue;
                }
                (Kind::Link(_), Some((_, kind))) => *kind == Kind::Hidden,
                (Kind::Hidden, None | Some((_, Kind::Hidden))) => mount.path.is_dir(),
                (Kind::Readable, Some((_, Kind::Readable))) => false,
                // Nothing can be made inside what is read-only.
                (_, Some((folder, Kind::Replaced(source)))) => {
                    let place = source.join(mount.path.strip_prefix(folder).unwrap_or(Path::new("")));
                    place.canonicalize().is_ok_and(|real| real == place)
                }
                _ => true,
            };
            if is_needed {
                placed.push(mount);
            }
        }
        if behind_links.is_empty() {
            return placed;
        }
        behind_links.extend(placed);
        Self(behind_links).in_order()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_path_decides_and_links_are_resolved() {
        let scratch = tempfile::tempdir().unwrap();
        let top = scratch.path().canonicalize().unwrap();
        std::fs::create_dir_all(top.join("real/tools/bin")).unwrap();
        std::fs::write(top.join("real/tools/token"), "").unwrap();
        std::fs::write(top.join("real/notes"), "").unwrap();
        std::os::unix::fs::symlink("real", top.join("home")).unwrap();
        let mounts = Mounts::default()
            .hidden(top.join("home/tools/token"))
            .hidden(top.join("home/notes"))
            .readable(top.join("home/tools/bin"))
            .readable(top.join("home/tools"))
            .readable(top.join("home/absent"))
            .readable(top.join("real"))
            .hidden(top.join("home"));
        let words = mounts.arguments().join(" ".as_ref()).into_string().unwrap();
        assert_eq!(
            words.replace(top.to_str().unwrap(), ""),
            "--symlink /real /home --tmpfs /real --ro-bind-try /real/tools /real/tools \
             --dev-bind /dev/null /real/tools/token"
        );
    }
}
