//! The cache folder for one trial's worktrees. It is removed even if gavel is killed.
//!
//! It is dropped when its trial ends. In case gavel is killed, a second gavel waits for the folder's
//! lock and then clears it. In case both are, the next trial does.

use std::cell::Cell;
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use ulid::Ulid;

use super::packages;
use crate::disk;
use crate::error::{Context, Result};
use crate::exec::{self, Mounts};
use crate::git::{Git, Worktree};
use crate::message::{Message, msg};
use crate::sources::WorktreeSources;
use crate::workspace::Workspace;

pub struct Worktrees<'a> {
    pub name: String,
    pub folder: PathBuf,
    git: &'a Git,
    /// What every job sees in the sandbox.
    shared: Mounts,
    /// The same, with the repository's history.
    shared_with_history: Mounts,
    /// The checkout's folders of installed packages.
    packages: Vec<String>,
    created: Cell<usize>,
    cleaner: Option<Child>,
    _lock: File,
}

/// A worktree, alone in a folder. Whatever appears beside it was written through `..`.
pub struct Tree {
    pub git: Worktree,
    repository: Git,
    /// The submodules whose commits this clone lacks.
    pub missing_submodules: Vec<String>,
    /// The folder that holds nothing but the worktree.
    holder: PathBuf,
    /// For temporary files and reports.
    pub scratch: PathBuf,
}

fn trials_folder(workspace: &Workspace) -> PathBuf {
    let folder = workspace.cache_file("trials");
    folder.canonicalize().unwrap_or(folder)
}

impl<'a> Worktrees<'a> {
    pub fn open(workspace: &Workspace, git: &'a Git) -> Result<Self> {
        disk::create_private_folder(&trials_folder(workspace))?;
        clean(workspace, None)?;
        let parent = trials_folder(workspace);
        let name = Ulid::generate().to_string();
        let folder = parent.join(&name);
        let task = || msg!(trial_cannot_write, folder = parent);
        // It is locked before it has its name, so no cleaner takes it for a dead one.
        let lock = tempfile::NamedTempFile::new_in(&parent).context(task)?;
        lock.as_file().lock().context(task)?;
        let _lock = lock.persist(folder.with_extension("lock")).context(task)?;
        let cleaner = std::env::current_exe().and_then(|gavel| {
            let mut command = Command::new(gavel);
            command.current_dir(&workspace.root).args(["trials", "clean", "--after", &name]).process_group(0);
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
        });
        let mut worktrees = Self {
            name,
            folder,
            git,
            shared: Mounts::default(),
            shared_with_history: Mounts::default(),
            packages: Vec::new(),
            created: Cell::new(0),
            cleaner: cleaner.ok(),
            _lock,
        };
        disk::create_private_folder(&worktrees.folder)?;
        worktrees.packages = workspace.package_folders()?;
        let copies = worktrees.folder.join("settings");
        worktrees.shared = workspace.mounts_without_history(&copies)?;
        worktrees.shared_with_history = workspace.mounts(&copies)?;
        Ok(worktrees)
    }

    pub fn create(&self, commit: &str) -> Result<Tree> {
        self.created.update(|count| count + 1);
        let holder = self.folder.join(self.created.get().to_string());
        let scratch = holder.with_extension("tmp");
        disk::create_private_folder(&scratch)?;
        disk::create_private_folder(&holder.with_extension("indexes"))?;
        disk::create_private_folder(&holder.with_extension("given"))?;
        let path = holder.join(self.git.root.file_name().unwrap_or("project".as_ref()));
        let git = self.git.add_worktree(&path, commit)?;
        let mut tree =
            Tree { git, repository: self.git.clone(), missing_submodules: Vec::new(), holder, scratch };
        tree.missing_submodules = tree.check_out_submodules()?;
        for folder in &self.packages {
            packages::link(&self.git.root.join(folder), &path.join(folder))?;
        }
        Ok(tree)
    }

    /// What one of the project's commands sees in the sandbox.
    pub fn check_mounts(&self, tree: &Tree) -> Mounts {
        let git_dir = &tree.git.git_dir;
        let mounts = self.with_tree(self.shared_with_history.clone(), tree);
        mounts.readable(git_dir).hidden(git_dir.join("config.worktree"))
    }

    /// What an agent sees in the sandbox, where the files that no model is shown are empty. The history holds
    /// them too, so in its place the agent has a repository of its own, with one commit of the other files.
    pub fn agent_mounts(&self, workspace: &Workspace, tree: &Tree) -> Result<Mounts> {
        let git_dir = tree.holder.with_extension("git");
        let repository = tree.git.with_new_repository(&git_dir)?;
        let withheld = WorktreeSources::new(workspace, &tree.git).withheld(repository.untracked(".")?)?;
        let mut shown = tree.git.files()?;
        shown.retain(|path| !withheld.contains(path));
        repository.commit_first(shown)?;

        let pointer = tree.write_input("gitdir", &format!("gitdir: {}\n", git_dir.display()))?;
        let empty = tree.write_input("empty", "")?;
        let mut mounts = self.with_tree(self.shared.clone(), tree);
        for path in &withheld {
            mounts =
                mounts.replaced(tree.path().join(path), &empty).replaced(self.git.root.join(path), &empty);
        }
        Ok(mounts.writable(git_dir).replaced(tree.path().join(".git"), pointer))
    }

    /// A job can write to its worktree, and sees neither the other worktrees nor the checkout.
    fn with_tree(&self, mut mounts: Mounts, tree: &Tree) -> Mounts {
        // Installed packages point back into the checkout, as with "pip install -e" and npm's workspaces.
        // They must find the candidate's code there.
        for entry in fs::read_dir(tree.path()).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let is_package = self.packages.iter().any(|folder| name == folder.as_str());
            if name != ".git" && !is_package && !entry.path().is_symlink() {
                mounts = mounts.replaced(self.git.root.join(name), entry.path());
            }
        }
        mounts = mounts.readable(self.folder.join("inputs")).readable(tree.holder.with_extension("given"));
        // As a mount of its own, the worktree cannot be swapped for a link that git would then follow.
        mounts.writable(&tree.holder).writable(tree.path()).writable(&tree.scratch)
    }
}

impl Drop for Worktrees<'_> {
    fn drop(&mut self) {
        if let Err(error) = clear(self.git, &self.folder) {
            tracing::warn!(%error, "a trial's worktrees are left for the next trial to remove");
        }
        if let Some(cleaner) = &mut self.cleaner {
            let _ = cleaner.kill().and_then(|()| cleaner.wait());
        }
    }
}

impl Tree {
    pub fn path(&self) -> &Path {
        &self.git.path
    }

    /// Goes back to `commit`, with its submodules. Ignored files stay.
    pub fn reset(&self, commit: &str) -> Result<()> {
        self.git.reset(commit)?;
        self.check_out_submodules().map(drop)
    }

    /// Makes these paths as they are in `commit`, which may be absent.
    pub fn restore(&self, commit: &str, paths: &[String]) -> Result<()> {
        self.git.restore(commit, paths)?;
        self.check_out_submodules().map(drop)
    }

    fn check_out_submodules(&self) -> Result<Vec<String>> {
        self.repository.check_out_submodules(&self.git, &self.holder.with_extension("indexes"))
    }

    /// Where a path leads, unless that is out of the worktree or into a `.git`.
    pub fn file(&self, path: &str) -> Option<PathBuf> {
        let is_git = path.split('/').any(|part| part.eq_ignore_ascii_case(".git"));
        if is_git { None } else { disk::inside(self.path(), path).ok() }
    }

    pub fn read(&self, path: &str) -> Option<String> {
        String::from_utf8(disk::read(&self.file(path)?).ok()?).ok()
    }

    /// Writes a file for a command to read. It is not in `scratch`, where code may have left a link.
    pub fn write_input(&self, ending: &str, text: &str) -> Result<PathBuf> {
        let file = self.holder.with_extension("given").join("input").with_extension(ending);
        disk::write_unsynced(&file, text.as_bytes()).map(|()| file)
    }

    /// What shows that code in the worktree reached out of it.
    pub fn escape(&self) -> Option<Message> {
        let mut beside = fs::read_dir(&self.holder).into_iter().flatten().flatten();
        match beside.find(|entry| entry.path() != self.path()) {
            Some(entry) => Some(msg!(evidence_wrote_outside, name = entry.file_name().to_string_lossy())),
            None => (!self.git.is_intact()).then(|| msg!(evidence_changed_git)),
        }
    }
}

impl Drop for Tree {
    /// Frees the disk early. [`Worktrees`] removes the rest.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.holder);
    }
}

/// Clears the worktrees of trials whose process died, and counts them. With `after`, it first waits for that one.
pub fn clean(workspace: &Workspace, after: Option<&str>) -> Result<usize> {
    let Some(git) = &workspace.git else { return Ok(0) };
    let mut cleared = 0;
    for entry in fs::read_dir(trials_folder(workspace)).into_iter().flatten().flatten() {
        let file_name = entry.file_name();
        let name = file_name.to_str().and_then(|name| name.strip_suffix(".lock"));
        let Some(name) = name.filter(|name| Ulid::from_string(name).is_ok()) else { continue };
        let Ok(lock) = File::open(entry.path()) else { continue };
        let is_abandoned = if after == Some(name) { lock.lock().is_ok() } else { lock.try_lock().is_ok() };
        if is_abandoned {
            clear(git, &entry.path().with_extension(""))?;
            cleared += 1;
        }
    }
    Ok(cleared)
}

fn clear(git: &Git, folder: &Path) -> Result<()> {
    if let Some(name) = folder.file_name() {
        exec::end_jobs_of(&name.to_string_lossy());
    }
    if fs::remove_dir_all(folder).is_err() && folder.exists() {
        // Go's module cache, and some tests, leave folders that cannot be written to.
        let _ = Command::new("chmod").args(["-R", "u+rwX"]).arg(folder).output();
        fs::remove_dir_all(folder).context(|| msg!(trial_cannot_remove, folder))?;
    }
    git.forget_worktrees(folder)?;
    disk::remove_if_present(&folder.with_extension("lock"))
}
