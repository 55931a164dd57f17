//! The place gavel works in: its root, repository, settings and store.

mod discovery;
mod folders;
mod launch;
mod mounts;
mod trust;

use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

pub use self::discovery::{OWN_FOLDERS, is_foreign};
pub use self::launch::Launch;
use crate::config::sop::Sop;
use crate::config::{Assets, Dirs, PROJECT_FILE, ProjectConfig, SentinelConfig, UserConfig, yaml};
use crate::error::{Context, Result, refuse};
use crate::git::Git;
use crate::message::{Command, Message, msg};
use crate::store::{self, Actor, Store};
use crate::text::{Language, RecordLanguage};
use crate::{disk, logins};

const POINTER: &str = "store-path";
/// The file in an exported site that lists the files which gavel wrote there.
pub const SITE_LIST: &str = ".gavel-site.json";

#[derive(Clone, Debug)]
pub struct Workspace {
    pub launch: Launch,
    pub root: PathBuf,
    pub git: Option<Git>,
    /// The ADR folders, from the root. New records go into the first, which may not exist yet.
    pub adr_dirs: Vec<String>,
    /// Whether a flag or a setting names them.
    pub are_adr_dirs_named: bool,
    pub project: ProjectConfig,
    pub user: UserConfig,
    pub dirs: Dirs,
    pub assets: Assets,
    pub actor: Actor,
    /// What was odd about the settings.
    pub warnings: Vec<Message>,
    /// The store that this clone was pointed at, in place of its own.
    pub pointed_at: Option<PathBuf>,
}

impl Workspace {
    /// Finds the workspace around `launch.folder`. It creates nothing.
    pub fn open(launch: Launch) -> Result<Self> {
        Self::open_with(launch, Git::discover)
    }

    /// Like [`Self::open`], for a listing, which can do without a git that runs.
    pub fn open_to_list(launch: Launch) -> Result<Self> {
        Self::open_with(launch, Git::discover_quickly)
    }

    fn open_with(mut launch: Launch, discover: fn(&Path) -> Result<Option<Git>>) -> Result<Self> {
        launch.folder =
            launch.folder.canonicalize().context(|| msg!(workspace_cannot_open, path = launch.folder))?;
        let dirs = Dirs::locate()?;
        let git = discover(&launch.folder)?;
        let root =
            git.as_ref().map_or_else(|| folders::root_without_git(&launch.folder), |git| git.root.clone());

        let mut warnings = Vec::new();
        let read = |path: &Path| disk::read_text_if_present(path).map(Option::unwrap_or_default);
        let user =
            yaml::settings(&read(&dirs.config_file)?, &dirs.config_file.to_string_lossy(), &mut warnings)?;
        let project = ProjectConfig::parse(&read(&root.join(PROJECT_FILE))?, PROJECT_FILE, &mut warnings)?;
        let pointer = git.as_ref().map(|git| git.common_dir.join("gavel").join(POINTER));
        // Another login's private folder hides its pointer, and must not keep this one from the records.
        let pointer = pointer.filter(|file| file.exists()).map(|file| disk::read_if_present(&file));
        let pointed_at = pointer
            .transpose()?
            .flatten()
            .map(|path| PathBuf::from(OsStr::from_bytes(path.trim_ascii_end())));
        warnings.extend(
            pointed_at.as_deref().and_then(|folder| reach(folder).err()).map(|error| error.to_message()),
        );
        let folders = folders::find(&root, git.as_ref(), &launch, &project)?;
        warnings.extend(folders.not_checked_out.iter().map(|folder| msg!(workspace_not_checked_out, folder)));
        let workspace = Self {
            pointed_at,
            adr_dirs: folders.paths,
            are_adr_dirs_named: folders.are_named,
            assets: Assets::overridden_by(dirs.config()),
            actor: Actor::new(logins::current(), launch.front),
            launch,
            root,
            git,
            project,
            user,
            dirs,
            warnings,
        };
        workspace.close_unshared_store();
        Ok(workspace)
    }

    fn close_unshared_store(&self) {
        if !disk::is_shared(&self.own_folder()) {
            disk::make_private(&self.own_folder());
        }
        if self.has_store() {
            store::folder::make_private_unless_shared(&self.store_folder());
        }
    }

    /// The same workspace, with its settings and folders read again.
    pub fn reopen(&self) -> Result<Self> {
        Self::open(self.launch.clone())
    }

    /// The folders that a flag or a setting names, and that do not exist.
    pub fn missing_adr_dirs(&self) -> impl Iterator<Item = &String> {
        self.adr_dirs.iter().filter(|folder| self.are_adr_dirs_named && !self.root.join(folder).is_dir())
    }

    /// Refuses where a folder is missing, since an answer without its records would read as "all clear".
    pub fn require_adr_dirs(&self) -> Result<()> {
        if let Some(folder) = self.missing_adr_dirs().next() {
            refuse!(workspace_no_folder, folder);
        }
        Ok(())
    }

    /// Starts the folder of records, and names it in the settings unless gavel would find it anyway.
    pub fn create_adr_dir(&self, folder: &str) -> Result<String> {
        let folder = folder.trim_start_matches("./").trim_end_matches('/');
        disk::create_folder(&disk::inside(&self.root, folder)?)
            .context(|| msg!(workspace_cannot_create, folder))?;
        if self.reopen()?.adr_dirs != [folder] {
            yaml::save_key(&self.dirs, &disk::inside(&self.root, PROJECT_FILE)?, "adr_dirs", [folder])?;
        }
        Ok(folder.to_owned())
    }

    /// A path as someone gave it, from where gavel was started, as a path from the workspace root.
    pub fn path_of(&self, given: &Path) -> Result<String> {
        let plain = folders::without_dots(&self.launch.folder.join(given));
        // The root itself may be reached through a link, and the path may not exist yet.
        let real = plain
            .ancestors()
            .find_map(|part| Some(part.canonicalize().ok()?.join(plain.strip_prefix(part).ok()?)));
        match [Some(&plain), real.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|path| path.strip_prefix(&self.root).ok())
        {
            Some(inside) => Ok(inside.to_string_lossy().into_owned()),
            None => refuse!(workspace_path_outside, path = given, root = self.root),
        }
    }

    pub fn name(&self) -> String {
        self.root.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// What gavel keeps for this clone. Inside git's common directory, it is safe from `git clean`
    /// and shared by worktrees.
    pub fn own_folder(&self) -> PathBuf {
        self.git.as_ref().map_or_else(|| self.root.join(".gavel/local"), |git| git.common_dir.join("gavel"))
    }

    pub fn store_folder(&self) -> PathBuf {
        self.pointed_at.clone().unwrap_or_else(|| self.own_folder())
    }

    /// The file that names another store. No commit can bring one, since it is inside `.git`.
    pub fn store_pointer(&self) -> PathBuf {
        self.own_folder().join(POINTER)
    }

    /// Whether people who cannot write to this clone may be able to write to its store.
    pub fn is_pointed(&self) -> bool {
        self.pointed_at.is_some()
    }

    pub fn has_store(&self) -> bool {
        Store::file_in(&self.store_folder()).exists()
    }

    /// The store, for writing.
    pub fn store(&self) -> Result<Store> {
        Store::create(&self.ready_folder()?, self.actor.clone())
    }

    fn ready_folder(&self) -> Result<PathBuf> {
        self.pointed_at.as_deref().map_or(Ok(()), reach)?;
        if self.git.is_none() && !self.has_store() {
            // In case this folder becomes a repository later.
            let ignore_file = disk::inside(&self.root, ".gavel/local/.gitignore")?;
            disk::create_own_folder(&self.own_folder())
                .context(|| msg!(workspace_cannot_create, folder = ".gavel/local"))?;
            disk::write(&ignore_file, b"*\n")?;
        }
        Ok(self.store_folder())
    }

    /// The store, for reading. This creates nothing.
    pub fn store_to_read(&self) -> Result<Store> {
        Store::read(&self.store_folder(), self.actor.clone())
    }

    /// Waits until no other gavel is changing records. The system lets go of the lock when its file
    /// closes, so one that a dead process held clears itself.
    pub fn lock(&self) -> Result<File> {
        let file = self.lock_file()?;
        if crate::git::is_inside_own_commit() && file.try_lock().is_err() {
            refuse!(workspace_locked_by_commit);
        }
        file.lock().context(|| msg!(workspace_cannot_lock)).map(|()| file)
    }

    /// The lock, if nobody holds it.
    pub fn try_lock(&self) -> Option<File> {
        self.lock_file().ok().filter(|file| file.try_lock().is_ok())
    }

    fn lock_file(&self) -> Result<File> {
        let path = self.ready_folder()?.join("records.lock");
        disk::open_lock(&path).context(|| msg!(workspace_cannot_open_lock, path, doctor = Command::Doctor))
    }

    /// The way to write to the user's files.
    pub fn files(&self) -> disk::UserFiles {
        disk::UserFiles {
            root: self.root.clone(),
            current_folder: self.launch.folder.clone(),
            drafts: self.own_folder().join("drafts"),
            copies: self.state_file("replaced"),
            is_synced: true,
        }
    }

    /// A file in this user's cache for this workspace.
    pub fn cache_file(&self, name: &str) -> PathBuf {
        self.dirs.cache.join(Self::key_of(&self.root)).join(name)
    }

    /// A file of this user's that belongs to this workspace and cannot be made again.
    pub fn state_file(&self, name: &str) -> PathBuf {
        self.dirs.state.join("workspaces").join(Self::key_of(&self.root)).join(name)
    }

    /// The name under which this user's files for the workspace at `root` are kept.
    pub fn key_of(root: &Path) -> String {
        hex::encode(&Sha256::digest(root.as_os_str().as_bytes())[..8])
    }

    /// The Sentinel's limits for a run that starts or goes on now: this user's, as tight as the SOP asks.
    pub fn limits(&self) -> Result<SentinelConfig> {
        Ok(Sop::load(&self.root)?.tighten(self.user.sentinel))
    }

    /// The language in which to write a report about `subject`.
    pub fn language_for(&self, subject: &str) -> Language {
        self.record_language(subject).for_messages()
    }

    /// The language in which a model is to write about `subject`: the one that is set, or else its own.
    pub fn record_language(&self, subject: &str) -> RecordLanguage {
        let set = self.user.language.map(RecordLanguage::from).or(self.project.language);
        set.unwrap_or_else(|| RecordLanguage::of(subject))
    }
}

/// A shared store that is gone, or not mounted, must not be quietly started afresh.
fn reach(folder: &Path) -> Result<()> {
    let init = Command::InitStore.with("DIR");
    folder.read_dir().map(drop).context(|| msg!(workspace_store_unreachable, folder, init))
}
