//! Points a clone at a shared store, and opens a checkout or a store to one Unix group.

use std::collections::BTreeSet;
use std::fs::{self, Metadata, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use nix::errno::Errno;
use nix::unistd::{self, AccessFlags, Gid, Group, Uid};
use xattr::FileExt;

use crate::error::{Context, Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::store::{self, Store};
use crate::workspace::Workspace;
use crate::{disk, logins, receipts};

/// What became of a clone's store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointed {
    /// There was none at that place. It starts with whatever this clone had.
    Founded,
    Joined,
}

/// Makes this clone use the store in `folder`. Its own store stays where it is, untouched.
pub fn point_at(workspace: &Workspace, folder: &Path) -> Result<Pointed> {
    if workspace.git.is_none() {
        refuse!(team_needs_git);
    }
    let task = || msg!(team_cannot_use_folder, folder);
    let folder = workspace.launch.folder.join(folder);
    folder.parent().map_or(Ok(()), create_like_parent).context(task)?;
    disk::create_own_folder(&folder).context(task)?;
    let folder = folder.canonicalize().context(task)?;
    folder.read_dir().context(task)?;
    let pointed = if Store::file_in(&folder).exists() { Pointed::Joined } else { Pointed::Founded };
    if pointed == Pointed::Founded && workspace.has_store() {
        let file = workspace.store()?.back_up(Some(&Store::file_in(&folder)))?;
        fs::set_permissions(file, Permissions::from_mode(disk::own_file_mode_in(&folder))).context(task)?;
    }
    Store::create(&folder, workspace.actor.clone())?;
    disk::create_own_folder(&workspace.own_folder()).context(task)?;
    if folder == workspace.own_folder() {
        disk::remove_if_present(&workspace.store_pointer())?;
    } else {
        disk::write(&workspace.store_pointer(), folder.as_os_str().as_bytes())?;
    }
    Ok(pointed)
}

pub fn group_named(name: &str) -> Result<Group> {
    Group::from_name(name).ok().flatten().ok_or_else(|| Error::new(msg!(team_no_group, name)))
}

/// Refuses a store's folder that holds anything else, since the group would get that too.
pub fn require_only_the_store(folder: &Path) -> Result<()> {
    if let Some(path) = store::folder::first_foreign_file(folder) {
        refuse!(team_foreign_file, path, init = Command::InitStore.with("DIR"));
    }
    Ok(())
}

/// Lets the group write, and nobody else. Who else may read stays as it was. Where the store is
/// outside the checkout, only the store is opened. Otherwise so are `.git`, the tracked files, and
/// gavel's own folders: untracked files elsewhere, which may be secrets, are left alone.
pub fn open_to(workspace: &Workspace, group: &Group) -> Result<()> {
    workspace.store()?;
    let mut paths = BTreeSet::new();
    gather(&workspace.store_folder(), &mut paths);
    if !workspace.is_pointed() {
        paths.extend(checkout(workspace)?);
    }
    let failures: Vec<_> = paths.iter().filter_map(|path| Some((path, open(path, group).err()?))).collect();
    if let Some((path, cause)) = failures.first() {
        refuse!(team_cannot_open, count = failures.len(), group = group.name, path, cause);
    }
    Ok(())
}

fn checkout(workspace: &Workspace) -> Result<BTreeSet<PathBuf>> {
    let root = &workspace.root;
    let mut paths = BTreeSet::new();
    for folder in [workspace.adr_dirs[0].as_str(), receipts::FOLDER] {
        create_like_parent(&disk::inside(root, folder)?)
            .context(|| msg!(store_cannot_create, path = folder))?;
    }
    for folder in workspace.adr_dirs.iter().map(String::as_str).chain([".gavel"]) {
        gather(&disk::inside(root, folder)?, &mut paths);
    }
    if let Some(git) = &workspace.git {
        // An exact mode, since "group" would leave the rest to each member's umask.
        let is_public = root.metadata().is_ok_and(|found| found.mode() & 0o004 != 0);
        git.run(&["config", "core.sharedRepository", if is_public { "0664" } else { "0660" }])?;
        gather(&git.common_dir, &mut paths);
        let tracked = git.run(&["ls-files", "-z"])?;
        paths.extend(tracked.split_terminator('\0').filter_map(|path| disk::inside(root, path).ok()));
    }
    let above = paths.iter().flat_map(|path| path.ancestors()).filter(|folder| folder.starts_with(root));
    let above: BTreeSet<_> = above.map(Path::to_owned).collect();
    Ok(&paths | &above)
}

/// Creates missing folders that shut nobody out, whatever the umask of the one who sets things up.
fn create_like_parent(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    create_like_parent(parent)?;
    disk::create_folder(folder)?;
    fs::set_permissions(folder, Permissions::from_mode(parent.metadata()?.mode() & 0o2755))
}

/// `path` and all under it. Links are not followed.
fn gather(path: &Path, paths: &mut BTreeSet<PathBuf>) {
    paths.insert(path.to_owned());
    if !path.is_symlink() {
        path.read_dir().into_iter().flatten().flatten().for_each(|entry| gather(&entry.path(), paths));
    }
}

fn open(path: &Path, group: &Group) -> io::Result<()> {
    if !path.symlink_metadata().is_ok_and(|found| found.is_file() || found.is_dir()) {
        return Ok(());
    }
    let file = disk::open_in_place(path, false)?;
    let found = file.metadata()?;
    if found.gid() != group.gid.as_raw() {
        fchown(&file, None, Some(group.gid.as_raw()))?;
    }
    let mode = shared_mode(&found);
    if found.mode() & 0o7777 != mode {
        file.set_permissions(Permissions::from_mode(mode))?;
    }
    if found.is_dir() {
        // gavel and git need no ACL. Where there can be one, it also covers what editors and checkouts make.
        let _ = file.set_xattr("system.posix_acl_default", &default_acl(mode));
    }
    Ok(())
}

/// The group gets what the owner has, and a folder passes its group on.
fn shared_mode(found: &Metadata) -> u32 {
    let owner = found.mode() & 0o700;
    owner | owner >> 3 | found.mode() & 0o005 | if found.is_dir() { 0o2000 } else { 0 }
}

/// Linux's encoding of the ACL that gives new files `mode` in place of the umask.
fn default_acl(mode: u32) -> Vec<u8> {
    let entry = |(tag, shift): (u32, u32)| [tag | (mode >> shift & 7) << 16, u32::MAX];
    let entries = [(0x01, 6), (0x04, 3), (0x20, 0)].into_iter().flat_map(entry);
    [2].into_iter().chain(entries).flat_map(u32::to_le_bytes).collect()
}

/// What is wrong with the permissions of a folder that a group shares, or of anything in it.
pub fn faults(folder: &Path) -> Vec<Message> {
    let Some(top) = folder.metadata().ok().filter(|top| top.mode() & 0o2020 == 0o2020) else {
        return Vec::new();
    };
    let mut paths = BTreeSet::new();
    gather(folder, &mut paths);
    let fault = |path: &PathBuf| {
        let found = path.symlink_metadata().ok().filter(|found| !found.is_symlink())?;
        let is_temporary = path.file_name().is_some_and(|name| name.as_bytes().starts_with(b".gavel-"));
        match found.mode() {
            _ if is_temporary => None,
            _ if found.gid() != top.gid() => Some(msg!(team_other_group, path)),
            mode if mode & 0o002 != 0 => Some(msg!(team_writable_by_all, path)),
            mode if mode & 0o2070 != shared_mode(&found) & 0o2070 => Some(msg!(team_closed_to_group, path)),
            _ => None,
        }
    };
    paths.iter().filter_map(fault).collect()
}

/// Why this login gets an empty store in place of the real one, if it does.
pub fn unreadable_store(workspace: &Workspace) -> Option<Message> {
    let file = Store::file_in(&workspace.store_folder());
    if unistd::access(&file, AccessFlags::R_OK) != Err(Errno::EACCES) {
        return None;
    }
    // What is inside a closed folder does not seem to exist.
    let closed = file.ancestors().find(|path| path.exists())?;
    Some(msg!(team_store_unreadable, ownership = ownership(closed)))
}

/// Whose a file is, and what would let this login in.
pub fn ownership(path: &Path) -> Message {
    let Ok(metadata) = path.metadata() else { return Message::verbatim(path.to_string_lossy()) };
    let owner = logins::of(metadata.uid());
    let gid = Gid::from_raw(metadata.gid());
    let group = Group::from_gid(gid).ok().flatten().map_or_else(|| gid.to_string(), |group| group.name);
    let remedy = if Uid::from_raw(metadata.uid()) == Uid::current() {
        msg!(team_change_mode)
    } else if metadata.mode() & 0o060 == 0o060 {
        msg!(team_join_group, group)
    } else {
        msg!(team_ask_owner, owner, share = Command::InitShared.with("GROUP"))
    };
    let mode = format!("{:o}", metadata.mode() & 0o7777);
    Message::sentences([msg!(team_ownership, path, owner, group, mode), remedy])
}
