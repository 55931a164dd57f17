//! Images as sources. The store keeps a copy of each without its metadata, and all else holds only its digest.

use std::path::Path;

use rusqlite::{OptionalExtension, params};

use super::gate::Gate;
use super::image_metadata::Format;
use super::source::{Reason, Source, Sources};
use crate::disk;
use crate::error::{Context, Result, refuse};
use crate::llm::Image;
use crate::message::{Message, msg};
use crate::receipts::Digest;
use crate::runs::Run;
use crate::store::{Subject, Tx};
use crate::workspace::Workspace;

/// In base64 this is just under the 10 MiB that Anthropic takes, which is the least of the providers.
const MOST_MEBIBYTES: usize = 7;

/// Copies the file that a person named into the store, and gives its digest. `None` if it is no image.
pub(super) fn keep(workspace: &Workspace, path: &Path) -> Result<Option<String>> {
    let file = workspace.launch.folder.join(path);
    Gate::of(workspace).require(&file)?;
    let bytes = disk::read(&file).context(|| msg!(disk_cannot_read, path = file))?;
    let Some(format) = Format::of(&bytes) else {
        // Some formats open with letters that a text can open with too, such as "BM".
        if infer::is_image(&bytes) && bytes.contains(&0) {
            refuse!(sources_image_format, path);
        }
        return Ok(None);
    };
    let Some(bytes) = format.without_metadata(&bytes) else { refuse!(sources_image_damaged, path) };
    if bytes.len() > MOST_MEBIBYTES << 20 {
        refuse!(sources_image_too_large, path, mebibytes = MOST_MEBIBYTES);
    }
    let digest = Digest::of(&bytes).to_string();
    workspace.store()?.write(|tx| {
        tx.execute("INSERT OR REPLACE INTO images (digest, bytes) VALUES (?, ?)", params![digest, bytes])?;
        Ok(())
    })?;
    Ok(Some(digest))
}

/// Deletes the copy of the image that `subject` has at `path`, unless another subject has it too.
pub(super) fn forget(tx: &Tx<'_>, subject: &Subject, path: &str) -> Result<()> {
    tx.execute(
        "DELETE FROM images
         WHERE digest IN (SELECT image FROM subject_sources WHERE subject = ? AND path = ?)
           AND (SELECT count(*) FROM subject_sources WHERE image = digest) = 1",
        params![subject.register(tx)?, path],
    )?;
    Ok(())
}

impl Source {
    /// No credential can be blanked in an image, so it always needs the permission that files do.
    pub(super) fn of_image(path: &str, digest: &str, reason: Reason) -> Self {
        Self {
            path: path.to_owned(),
            record: None,
            reason,
            text: String::new(),
            image: Some(digest.to_owned()),
            is_cut: false,
            needs_permission: true,
        }
    }
}

impl Sources {
    pub(super) fn images(&self) -> impl Iterator<Item = &Source> {
        self.items.iter().filter(|source| source.image.is_some())
    }

    /// What to tell the person when `rules` works from these sources.
    pub fn warnings_without_model(&self) -> Vec<Message> {
        let names: Vec<&str> = self.images().map(Source::name).collect();
        let unseen = msg!(sources_images_need_a_model, names = Message::list(&names));
        self.warnings.iter().cloned().chain((!names.is_empty()).then_some(unseen)).collect()
    }

    /// The images as a model is to get them. One whose copy is gone or was altered becomes a warning.
    pub(super) fn load_images(&self, run: &Run<'_>) -> Result<Vec<Image>> {
        let mut images = Vec::new();
        for Source { path, image: digest, .. } in self.images() {
            let sql = "SELECT bytes FROM images WHERE digest = ?";
            let stored: Option<Vec<u8>> =
                run.store().query_row(sql, [digest], |row| row.get(0)).optional()?;
            let bytes =
                stored.filter(|bytes| Some(Digest::of(bytes).to_string()) == *digest).unwrap_or_default();
            match Format::of(&bytes) {
                Some(format) => images.push(Image::new(path, format.media_type(), &bytes)),
                None => run.warn(msg!(sources_image_gone, path)),
            }
        }
        Ok(images)
    }
}
