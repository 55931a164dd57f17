//! bubblewrap, where it is installed and the kernel lets it work.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The job dies with gavel, and what it starts dies with it.
const CONTAINED: &str = "--unshare-pid --proc /proc --die-with-parent --new-session";
/// Sockets lie in `/run` and `/tmp`, and a read-only mount does not keep a program from using one.
const CONFINED: &str = "--ro-bind / / --dev /dev --tmpfs /tmp --tmpfs /run --unshare-net --unshare-ipc \
    --ro-bind-try /run/current-system /run/current-system";
const OPEN: &str = "--dev-bind / /";

/// What a job may change. Each path overrides those before it.
#[derive(Clone, Debug, Default)]
pub struct Mounts(Vec<(&'static str, PathBuf)>);

impl Mounts {
    pub fn readable(mut self, path: impl Into<PathBuf>) -> Self {
        self.0.push(("--ro-bind-try", path.into()));
        self
    }

    pub fn writable(mut self, path: impl Into<PathBuf>) -> Self {
        self.0.push(("--bind-try", path.into()));
        self
    }
}

pub(super) fn works() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let flags = CONFINED.split_whitespace().chain(CONTAINED.split_whitespace());
        Command::new("bwrap").args(flags).arg("true").output().is_ok_and(|output| output.status.success())
    });
    *WORKS
}

/// The words that go before a command. One that is not confined keeps the network and the user's files.
pub(super) fn prefix(is_confined: bool, mounts: &Mounts) -> Vec<OsString> {
    let words = ["bwrap", if is_confined { CONFINED } else { OPEN }, CONTAINED];
    let mut prefix: Vec<OsString> =
        words.into_iter().flat_map(str::split_whitespace).map(Into::into).collect();
    let hidden = tools_in_tmp().filter(|_| is_confined).map(|path| ("--ro-bind-try", path));
    for (flag, path) in hidden.chain(mounts.0.iter().cloned()) {
        prefix.extend([flag.into(), path.clone().into(), path.into()]);
    }
    prefix.push("--".into());
    prefix
}

/// In a container, the home folder or a toolchain may lie under the `/tmp` that is replaced.
fn tools_in_tmp() -> impl Iterator<Item = PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = std::env::split_paths(&path).chain(std::env::home_dir()).collect();
    folders.into_iter().filter(|folder| folder.starts_with("/tmp") && folder != Path::new("/tmp"))
}
