//! The folder in the user's own cache that holds one trial's worktrees, and how it is sure to go.
//!
//! A yard is dropped when its trial ends. In case gavel is killed, a second gavel waits for the yard's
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
use crate::workspace::Workspace;

pub struct Yard<'a> {
    pub name: String,
    pub folder: PathBuf,
    git: &'a Git,
    /// What every job sees in the sandbox.
    shared: Mounts,
    /// The checkout's folders of installed packages.
    packages: Vec<String>,
    planted: Cell<usize>,
    janitor: Option<Child>,
    _lock: File,
}

/// A worktree, alone in a folder. Whatever appears beside it was written through `..`.
pub struct Tree {
    pub git: Worktree,
    repository: Git,
    /// The submodules whose commits this clone lacks.
    pub missing_submodules: Vec<String>,
    cell: PathBuf,
    /// For temporary files and reports.
    pub scratch: PathBuf,
}

fn yards(workspace: &Workspace) -> PathBuf {
    let folder = workspace.cache_file("trials");
    folder.canonicalize().unwrap_or(folder)
}

impl<'a> Yard<'a> {
    pub fn open(workspace: &Workspace, git: &'a Git) -> Result<Self> {
        disk::create_private_folder(&yards(workspace))?;
        clean(workspace, None)?;
        let (yards, name) = (yards(workspace), Ulid::generate().to_string());
        let (folder, task) = (yards.join(&name), || format!("Cannot write in {}", yards.display()));
        // It is locked before it has its name, so no cleaner takes it for a dead one.
        let lock = tempfile::NamedTempFile::new_in(&yards).context(task)?;
        lock.as_file().lock().context(task)?;
        let _lock = lock.persist(folder.with_extension("lock")).context(task)?;
        let janitor = std::env::current_exe().and_then(|gavel| {
            let mut command = Command::new(gavel);
            command.current_dir(&workspace.root).args(["trials", "clean", "--after", &name]).process_group(0);
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
        });
        let mut yard = Self {
            name,
            folder,
            git,
            shared: Mounts::default(),
            packages: Vec::new(),
            planted: Cell::new(0),
            janitor: janitor.ok(),
            _lock,
        };
        disk::create_private_folder(&yard.folder)?;
        yard.packages = workspace.package_folders()?;
        yard.shared = workspace.mounts(&yard.folder.join("settings"))?;
        Ok(yard)
    }

    pub fn plant(&self, commit: &str) -> Result<Tree> {
        self.planted.update(|count| count + 1);
        let cell = self.folder.join(self.planted.get().to_string());
        let scratch = cell.with_extension("tmp");
        disk::create_private_folder(&scratch)?;
        disk::create_private_folder(&cell.with_extension("indexes"))?;
        disk::create_private_folder(&cell.with_extension("given"))?;
        let path = cell.join(self.git.root.file_name().unwrap_or("project".as_ref()));
        let git = self.git.add_worktree(&path, commit)?;
        let mut tree =
            Tree { git, repository: self.git.clone(), missing_submodules: Vec::new(), cell, scratch };
        tree.missing_submodules = tree.check_out_submodules()?;
        for folder in &self.packages {
            packages::link(&self.git.root.join(folder), &path.join(folder))?;
        }
        Ok(tree)
    }

    /// In the sandbox a job can write to its worktree, and sees neither the other worktrees nor the checkout.
    pub fn mounts(&self, tree: &Tree) -> Mounts {
        let mut mounts = self.shared.clone();
        // Installed packages point back into the checkout, as with "pip install -e" and npm's workspaces.
        // They must find the candidate's code there.
        for entry in fs::read_dir(tree.path()).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let is_package = self.packages.iter().any(|folder| name == folder.as_str());
            if name != ".git" && !is_package && !entry.path().is_symlink() {
                mounts = mounts.replaced(self.git.root.join(name), entry.path());
            }
        }
        mounts = mounts.readable(self.folder.join("inputs")).readable(tree.cell.with_extension("given"));
        mounts = mounts.readable(&tree.git.git_dir).hidden(tree.git.git_dir.join("config.worktree"));
        // As a mount of its own, the worktree cannot be swapped for a link that git would then follow.
        mounts.writable(&tree.cell).writable(tree.path()).writable(&tree.scratch)
    }
}

impl Drop for Yard<'_> {
    fn drop(&mut self) {
        if let Err(error) = clear(self.git, &self.folder) {
            tracing::warn!(%error, "a trial's worktrees are left for the next trial to remove");
        }
        if let Some(janitor) = &mut self.janitor {
            let _ = janitor.kill().and_then(|()| janitor.wait());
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
        self.repository.check_out_submodules(&self.git, &self.cell.with_extension("indexes"))
    }

    /// Where a path leads, unless that is out of the worktree or into a `.git`.
    pub fn file(&self, path: &str) -> Option<PathBuf> {
        let is_git = path.split('/').any(|part| part.eq_ignore_ascii_case(".git"));
        disk::inside(self.path(), path).ok().filter(|_| !is_git)
    }

    pub fn read(&self, path: &str) -> Option<String> {
        String::from_utf8(disk::read(&self.file(path)?).ok()?).ok()
    }

    /// Writes a file for a command to read. It is not in `scratch`, where code may have left a link.
    pub fn hand_in(&self, ending: &str, text: &str) -> Result<PathBuf> {
        let file = self.cell.with_extension("given").join("input").with_extension(ending);
        disk::write_unsynced(&file, text.as_bytes()).map(|()| file)
    }

    /// What shows that code in the worktree reached out of it.
    pub fn escape(&self) -> Option<String> {
        let mut beside = fs::read_dir(&self.cell).into_iter().flatten().flatten();
        match beside.find(|entry| entry.path() != self.path()) {
            Some(entry) => Some(format!("wrote ../{}, outside its worktree", entry.file_name().display())),
            None => (!self.git.is_intact()).then(|| "changed its worktree's .git".to_owned()),
        }
    }
}

impl Drop for Tree {
    /// Frees the disk early. The yard does the rest.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.cell);
    }
}

/// Clears the yards of trials whose process died, and counts them. With `after`, it first waits for that one.
pub fn clean(workspace: &Workspace, after: Option<&str>) -> Result<usize> {
    let Some(git) = &workspace.git else { return Ok(0) };
    let mut cleared = 0;
    for entry in fs::read_dir(yards(workspace)).into_iter().flatten().flatten() {
        let file_name = entry.file_name();
        let name = file_name.to_str().and_then(|name| name.strip_suffix(".lock"));
        let Some(name) = name.filter(|name| Ulid::from_string(name).is_ok()) else { continue };
        let Ok(lock) = File::open(entry.path()) else { continue };
        if if after == Some(name) { lock.lock().is_ok() } else { lock.try_lock().is_ok() } {
            clear(git, &entry.path().with_extension(""))?;
            cleared += 1;
        }
    }
    Ok(cleared)
}

fn clear(git: &Git, folder: &Path) -> Result<()> {
    folder.file_name().inspect(|name| exec::end_jobs_of(&name.to_string_lossy()));
    if fs::remove_dir_all(folder).is_err() && folder.exists() {
        // Go's module cache, and some tests, leave folders that cannot be written to.
        let _ = Command::new("chmod").args(["-R", "u+rwX"]).arg(folder).output();
        fs::remove_dir_all(folder).context(|| format!("Cannot remove {}", folder.display()))?;
    }
    git.forget_worktrees(folder)?;
    disk::remove_if_present(&folder.with_extension("lock"))
}
