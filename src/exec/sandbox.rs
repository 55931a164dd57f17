//! bubblewrap, where it is installed and the kernel lets it work.

use std::ffi::OsString;
use std::process::Command;
use std::sync::LazyLock;

use super::mounts::Mounts;

/// The job dies with gavel, what it starts dies with it, and even root cannot undo a mount.
const CONTAINED: &str = "--unshare-pid --unshare-ipc --die-with-parent --new-session --cap-drop ALL \
    --proc /proc --dev /dev --tmpfs /tmp --dir /var/tmp";
const OFFLINE: &str = "--unshare-net";

pub(super) fn works() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let mut probe = Command::new("bwrap");
        probe
            .args(["--ro-bind", "/", "/", OFFLINE])
            .args(CONTAINED.split_whitespace())
            .args(["sh", "-c", ":"]);
        probe.output().is_ok_and(|output| output.status.success())
    });
    *WORKS
}

/// The words that go before a command.
pub(super) fn prefix(has_network: bool, mounts: &Mounts) -> Vec<OsString> {
    let mut prefix = vec![OsString::from("bwrap")];
    prefix.extend(CONTAINED.split_whitespace().map(OsString::from));
    if !has_network {
        prefix.push(OFFLINE.into());
    }
    prefix.extend(mounts.arguments());
    prefix.push("--".into());
    prefix
}
