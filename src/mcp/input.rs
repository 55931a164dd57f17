//! Standard input, with a limit on the length of a message.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf, Stdin};

use crate::error::{Result, refuse};

const MOST_MEBIBYTES: usize = 16;

/// The bytes so far of the line that is being read. Each message is one line.
#[derive(Clone, Default)]
pub struct LineLength(Arc<AtomicUsize>);

impl LineLength {
    pub fn check(&self) -> Result<()> {
        if self.0.load(Ordering::Relaxed) > MOST_MEBIBYTES << 20 {
            refuse!(mcp_message_too_large, most = MOST_MEBIBYTES);
        }
        Ok(())
    }
}

pub struct Input {
    pub stdin: Stdin,
    pub line: LineLength,
}

impl AsyncRead for Input {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.line.check().map_err(io::Error::other)?;
        let start = buffer.filled().len();
        ready!(Pin::new(&mut self.stdin).poll_read(context, buffer))?;
        let read = &buffer.filled()[start..];
        match memchr::memrchr(b'\n', read) {
            Some(line_end) => self.line.0.store(read.len() - line_end, Ordering::Relaxed),
            None => drop(self.line.0.fetch_add(read.len(), Ordering::Relaxed)),
        }
        Poll::Ready(Ok(()))
    }
}
