//! A meeting's file, from any front to its preview.

use std::path::Path;

use crate::desk::{self, Imported, NodeId};
use crate::error::{Result, refuse};
pub use crate::meeting::keep;
use crate::meeting::{self, Preview, Transcript};
use crate::message::Command;
use crate::runs::Watch;
use crate::voice;
use crate::workspace::Workspace;

/// `file` is a path from where gavel was started, or `-`.
pub fn read(workspace: &Workspace, file: &Path, watch: &Watch) -> Result<Transcript> {
    if voice::is_recording(&workspace.launch.folder.join(file)) {
        return meeting::read_recording(workspace, file, watch);
    }
    meeting::read_file(workspace, file)
}

pub fn preview(workspace: &Workspace, file: &Path, watch: &Watch) -> Result<Preview> {
    meeting::preview(workspace, read(workspace, file, watch)?, watch)
}

/// Refuses a file to import nodes from that only `meeting import` can read.
pub fn require_outline(file: &Path) -> Result<()> {
    if meeting::is_word_document(file) {
        refuse!(meeting_word_is_no_outline, import = Command::MeetingImport.with("FILE"));
    }
    Ok(())
}

/// Imports nodes, unless the text is a transcript, of which every line would become one.
pub fn import_nodes(workspace: &Workspace, source: &str, under: Option<NodeId>) -> Result<Imported> {
    if meeting::is_transcript(source) {
        refuse!(meeting_is_no_outline, import = Command::MeetingImport.with("FILE"));
    }
    desk::import(workspace, source, under)
}
