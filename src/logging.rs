//! Sends `tracing` to a file in the user's own folder, since the terminal is taken.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tracing::Level;

use crate::config::Dirs;
use crate::{disk, text};

/// A log that has grown past this becomes the old one, in place of the last.
const LARGEST: u64 = 2 << 20;

/// `GAVEL_LOG` sets the level. The file is made when there is first something to say.
pub fn start() {
    let Ok(dirs) = Dirs::locate() else { return };
    let level = std::env::var("GAVEL_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(Level::INFO);
    let file = dirs.log_file();
    let _ = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_writer(move || Log(file.clone()))
        .log_internal_errors(false)
        .try_init();
}

struct Log(PathBuf);

impl Write for Log {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        disk::create_private_folder(self.0.parent().unwrap_or(Path::new("."))).map_err(io::Error::other)?;
        if self.0.metadata().is_ok_and(|log| log.len() > LARGEST) {
            std::fs::rename(&self.0, self.0.with_extension("log.old"))?;
        }
        let mut file = disk::append_private(&self.0)?;
        let line = text::credentials::blank(&String::from_utf8_lossy(entry));
        file.write_all(text::inert(&line).as_bytes()).map(|()| entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
