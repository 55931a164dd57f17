//! Notices edits, pulls, branch switches and colleagues' work.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};

use crate::runs::{RunId, Streams};
use crate::sharing::presence;
use crate::store::Store;
use crate::workspace::Workspace;

/// A checkout is many events, which count as one.
const SETTLE: Duration = Duration::from_millis(60);
/// Where the system cannot tell of changes, such as when it is out of watches.
const POLL: Duration = Duration::from_secs(2);

/// What has to be read again.
#[derive(Clone, Copy)]
pub struct Changed {
    pub records: bool,
    pub store: bool,
    pub streams: bool,
}

/// Calls `tell` once the watches are set and after each change, for as long as it says to go on.
pub fn start(mut workspace: Arc<Workspace>, tell: impl Fn(Changed) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let (events_sender, events) = mpsc::channel::<Event>();
        let keep_open = events_sender.clone();
        let forward = move |event: notify::Result<Event>| {
            drop(event.ok().filter(is_news).map(|event| events_sender.send(event)))
        };
        let mut watcher = notify::recommended_watcher(forward).ok();
        let mut changed = Changed { records: true, store: true, streams: false };
        let mut is_watched = false;
        let mut has_moved = false;
        loop {
            // Folders come and go with branches, so the watches are set again before each reading of the records.
            let trees = trees(&workspace);
            let store_file = Store::file_in(&workspace.store_folder());
            if changed.records || has_moved || !is_watched {
                is_watched = watcher.as_mut().is_some_and(|watcher| watch(watcher, &workspace, &trees));
            }
            if !tell(changed) {
                return drop(keep_open);
            }
            changed = Changed { records: !is_watched, store: !is_watched, streams: false };
            has_moved = false;
            let mut deadline = (!is_watched).then(|| Instant::now() + POLL);
            while let Some(event) = deadline.map_or_else(
                || events.recv().ok(),
                |at| events.recv_timeout(at.checked_duration_since(Instant::now())?).ok(),
            ) {
                changed.store |=
                    event.need_rescan() || event.paths.iter().any(|path| concerns_store(path, &store_file));
                changed.records |= event.need_rescan()
                    || event.paths.iter().any(|path| concerns_records(path, &trees, &workspace));
                has_moved |=
                    event.paths.iter().any(|path| *path != store_file && store_file.starts_with(path));
                changed.streams |= event.paths.iter().any(|path| Streams::are_in(path));
                if changed.store || changed.records || changed.streams {
                    deadline.get_or_insert_with(|| Instant::now() + SETTLE);
                }
            }
            if changed.records {
                workspace = workspace.reopen().map_or(workspace, Arc::new);
            }
        }
    });
}

/// The folders in which any change matters.
fn trees(workspace: &Workspace) -> Vec<PathBuf> {
    let folders = workspace
        .adr_dirs
        .iter()
        .map(String::as_str)
        .chain([".gavel"])
        .map(|folder| workspace.root.join(folder));
    folders.chain(workspace.git.iter().map(|git| git.common_dir.join("refs"))).collect()
}

fn watch(watcher: &mut impl Watcher, workspace: &Workspace, trees: &[PathBuf]) -> bool {
    let above = trees
        .iter()
        .flat_map(|tree| tree.ancestors().skip(1).take_while(|folder| folder.starts_with(&workspace.root)));
    let single = above
        .map(Path::to_owned)
        .chain([workspace.store_folder(), workspace.own_folder()])
        .chain(workspace.git.iter().map(|git| git.common_dir.clone()));
    let single = single
        .filter(|folder| trees.iter().all(|tree| !folder.starts_with(tree)))
        .map(|folder| (folder, RecursiveMode::NonRecursive));
    let mut all = single.chain(trees.iter().map(|tree| (tree.clone(), RecursiveMode::Recursive)));
    all.all(|(folder, mode)| !folder.exists() || watcher.watch(&folder, mode).is_ok())
}

fn concerns_records(path: &Path, trees: &[PathBuf], workspace: &Workspace) -> bool {
    // The settings are read with the records, and they say which store is in use.
    if *path == workspace.store_pointer() || *path == workspace.own_folder() {
        return true;
    }
    let is_own = path.starts_with(workspace.store_folder());
    !is_own
        && (path.ends_with("HEAD")
            || path.ends_with(".adr-dir")
            || trees.iter().any(|tree| path.starts_with(tree) || tree.starts_with(path)))
}

/// A process that dies removes nothing, and only closes the files that it had locked.
fn is_news(event: &Event) -> bool {
    let is_closed = event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
    !event.kind.is_access() || (is_closed && event.paths.iter().any(|path| shows_life(path)))
}

fn shows_life(path: &Path) -> bool {
    presence::is_sign(path)
        || path
            .file_name()
            .and_then(|name| name.to_str()?.strip_suffix(".lock"))
            .is_some_and(|run| run.parse::<RunId>().is_ok())
}

fn concerns_store(path: &Path, store_file: &Path) -> bool {
    store_file.starts_with(path) || (path.parent() == store_file.parent() && shows_life(path))
}
