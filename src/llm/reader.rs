//! Reads each answer on a thread of its own, so that a caller who waits for git or the store holds up no model.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::thread::{self, JoinHandle};

use futures_util::{Stream, StreamExt};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::failure::Failure;
use super::message::{LONGEST_ANSWER, Piece, Request};
use super::model::Model;
use super::{block_on, command, http};

/// The pieces of one answer, which wait here until they are taken. Dropping it stops the request.
pub struct Reader {
    pieces: UnboundedReceiver<Result<Piece, Failure>>,
    thread: Option<JoinHandle<()>>,
}

impl Reader {
    pub(super) fn start(model: Model, request: Request) -> Self {
        let (sender, pieces) = mpsc::unbounded_channel();
        let thread = thread::spawn(move || {
            let reading = async {
                tokio::select! {
                    () = read(&model, &request, &sender) => {}
                    () = sender.closed() => {}
                }
            };
            if let Err(error) = block_on(reading) {
                tracing::error!(%error, "an answer is cut short before its start");
            }
        });
        Self { pieces, thread: Some(thread) }
    }
}

/// Reads to the end, to the first failure, or until the answer is too long to be of use.
async fn read(model: &Model, request: &Request, sender: &UnboundedSender<Result<Piece, Failure>>) {
    let mut pieces = match model.api() {
        Some(api) => http::stream(model, api, request),
        None => command::stream(model, request),
    };
    let mut length = 0;
    while let Some(piece) = pieces.next().await {
        if let Ok(Piece::Text(text) | Piece::Thought(text) | Piece::Refusal(text)) = &piece {
            length += text.len();
        }
        let is_last = piece.is_err() || length > LONGEST_ANSWER;
        if sender.send(piece).is_err() || is_last {
            return;
        }
    }
}

impl Stream for Reader {
    type Item = Result<Piece, Failure>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.pieces.poll_recv(context)
    }
}

impl Drop for Reader {
    /// Waits for the thread, so that a `command` model's program has been ended before gavel can exit.
    fn drop(&mut self) {
        self.pieces.close();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
