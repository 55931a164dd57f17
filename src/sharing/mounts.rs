//! Tells a network file system, whose locks cannot be relied on.

use std::path::Path;

const NETWORKED: [&str; 12] = [
    "nfs",
    "nfs4",
    "cifs",
    "smb3",
    "smbfs",
    "9p",
    "afs",
    "ceph",
    "lustre",
    "fuse.sshfs",
    "fuse.glusterfs",
    "fuse.rclone",
];

/// The type of the file system under `path`, if it is a network one and the system says so.
pub fn networked(path: &Path) -> Option<&'static str> {
    among(&std::fs::read_to_string("/proc/self/mounts").ok()?, path)
}

fn among(mounts: &str, path: &Path) -> Option<&'static str> {
    let holding = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        let (place, kind) = (fields.next()?.replace("\\040", " "), fields.next()?);
        path.starts_with(&place).then_some((place.len(), kind))
    });
    // Of two mounts at one place, the later hides the earlier.
    let (_, kind) = holding.max_by_key(|(depth, _)| *depth)?;
    NETWORKED.into_iter().find(|networked| *networked == kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_mount_counts() {
        let mounts = "/dev/a / ext4 rw 0 0\nauto /team\\040share autofs rw 0 0\nhost:/x /team\\040share nfs4 rw 0 0\n\
            tmpfs /team\\040share/fast tmpfs rw 0 0\n";
        let kinds = ["/team share/shop", "/team share/fast/shop", "/team shared"]
            .map(|path| among(mounts, path.as_ref()));
        assert_eq!(kinds, [Some("nfs4"), None, None]);
    }
}
