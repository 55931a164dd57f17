//! The decision log as a static site, for people who read in a browser.
//!
//! A site is built in memory, from tracked files alone: never from the store, the clock or the locale.

mod addresses;
mod card;
mod folder;
mod graph;
mod history;
mod layout;
mod log;
mod map;
mod pages;
mod preview;
mod prose;
mod repository;
mod search;
mod templates;
mod timeline;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::log::Log;
pub use self::preview::Preview;
use self::repository::Repository;
use self::templates::Templates;
use crate::error::{Context, Result};
use crate::message::{Message, msg};
use crate::text::Language;
use crate::workspace::Workspace;

/// In bytes. The libraries that lay out diagrams recurse as deeply as their input nests.
const STACK: usize = 64 << 20;

/// The content of each file, by its path in the site.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct Request {
    /// Where to write. A preview needs none.
    pub folder: Option<PathBuf>,
    /// Takes the place of the setting.
    pub language: Option<Language>,
}

/// What a build came to.
#[derive(Serialize)]
pub struct Built {
    pub folder: Option<PathBuf>,
    pub records: usize,
    pub files: usize,
    /// Files of an earlier build that this one has no use for.
    pub removed: usize,
    pub warnings: Vec<Message>,
}

impl Built {
    pub fn summary(&self) -> Message {
        match &self.folder {
            Some(folder) => msg!(site_written, count = self.records, page = folder.join(pages::FRONT)),
            None => msg!(site_built, count = self.records),
        }
    }
}

struct Site {
    files: Files,
    records: usize,
    /// The files that records embed, from the workspace root.
    embedded: BTreeSet<String>,
    warnings: Vec<Message>,
}

pub fn export(workspace: &Workspace, request: &Request) -> Result<Built> {
    build(workspace, request)?.save(request.folder.as_deref())
}

fn build(workspace: &Workspace, request: &Request) -> Result<Site> {
    workspace.require_adr_dirs()?;
    let threads = rayon::ThreadPoolBuilder::new().stack_size(STACK).build();
    threads.context(|| msg!(site_cannot_build))?.install(|| {
        let repository = Repository::open(workspace)?;
        let log = Log::read(&repository, request.language)?;
        pages::render(&log, &Templates::load(&log)?)
    })
}

impl Site {
    fn save(&self, folder: Option<&Path>) -> Result<Built> {
        let removed = folder.map_or(Ok(0), |folder| folder::write(folder, &self.files))?;
        Ok(Built {
            folder: folder.map(Path::to_owned),
            records: self.records,
            files: self.files.len(),
            removed,
            warnings: self.warnings.clone(),
        })
    }
}
