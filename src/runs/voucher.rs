//! This user's own word for what a run put in the store, where any colleague could change it.
//!
//! Most runs need none, since what they read back is only shown. A trial's request, commits and
//! answers decide what code runs as this user, so it takes back only what its voucher covers.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::{RunId, job};
use crate::disk;
use crate::error::{Context, Result};
use crate::message::msg;
use crate::workspace::Workspace;

/// The last line of a voucher whose run is done.
const DONE: &str = "done\n";

/// A file in the user's own folder, named for the request, with a line for each thing that it covers.
#[derive(Clone)]
pub struct Voucher {
    file: PathBuf,
    request: String,
}

impl Voucher {
    /// How long one outlasts a run that is done, for the sake of a rerun.
    pub const DAYS_KEPT: u64 = 90;

    /// Vouches for a request that this user is about to make.
    pub fn give(workspace: &Workspace, request: &impl Serialize) -> Result<Self> {
        let voucher = Self::named(workspace, job::as_stored(workspace, request)?);
        disk::create_private_folder(&folder(workspace))?;
        sweep(&folder(workspace));
        voucher.append("").map(|()| voucher)
    }

    /// That of a stored run, unless this user never made its request as it now reads.
    pub fn find(workspace: &Workspace, store: &Connection, run: RunId) -> Result<Option<Self>> {
        let request = store.query_row("SELECT request FROM runs WHERE id = ?", [run], |row| row.get(0))?;
        Ok(Some(Self::named(workspace, request)).filter(|voucher| voucher.file.exists()))
    }

    fn named(workspace: &Workspace, request: String) -> Self {
        Self { file: folder(workspace).join(fingerprint(&request)), request }
    }

    /// The request as it was vouched for, whatever the store has said since.
    pub fn request<R: DeserializeOwned>(&self) -> Result<R> {
        Ok(serde_json::from_str(&self.request)?)
    }

    pub fn cover(&self, text: &str) -> Result<()> {
        self.append(&(fingerprint(text) + "\n"))
    }

    pub fn covers(&self, text: &str) -> bool {
        let lines = disk::read(&self.file).unwrap_or_default();
        let wanted = fingerprint(text);
        lines.split(|byte| *byte == b'\n').any(|line| line == wanted.as_bytes())
    }

    /// Lets it lapse in time, unless another run of the same request adds to it.
    pub(super) fn close(&self) -> Result<()> {
        self.append(DONE)
    }

    fn append(&self, line: &str) -> Result<()> {
        disk::append_private(&self.file)
            .and_then(|mut file| file.write_all(line.as_bytes()))
            .context(|| msg!(runs_cannot_write, path = self.file))
    }
}

/// Removes those that have lapsed. That of a run which can still be resumed never does.
fn sweep(folder: &Path) {
    let kept_for = Duration::from_hours(Voucher::DAYS_KEPT * 24);
    let age = |file: &Path| file.metadata().ok()?.modified().ok()?.elapsed().ok();
    let is_closed = |file: &Path| disk::read(file).is_ok_and(|lines| lines.ends_with(DONE.as_bytes()));
    for file in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        if age(&file) > Some(kept_for) && is_closed(&file) {
            let _ = std::fs::remove_file(file);
        }
    }
}

fn folder(workspace: &Workspace) -> PathBuf {
    workspace.dirs.state.join("vouchers")
}

fn fingerprint(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
