//! A program as a model: the prompt on its standard input, the answer on its standard output.

use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};

use encoding_rs::{Decoder, UTF_8};
use futures_util::{StreamExt, TryFutureExt, stream};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use tempfile::TempDir;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};

use super::failure::{self, Failure};
use super::message::{Piece, Pieces, Request};
use super::model::Model;
use crate::exec;
use crate::message::{Message, msg};

pub fn stream<'a>(model: &'a Model, request: &'a Request) -> Pieces<'a> {
    let pieces = async move {
        let program = Program::start(model, request)?;
        Ok(stream::try_unfold(Some(program), async |program| {
            let Some(mut program) = program else { return Ok(None) };
            let piece = program.next().await?;
            let rest = (piece != Piece::End).then_some(program);
            Ok(Some((piece, rest)))
        }))
    };
    pieces.try_flatten_stream().boxed_local()
}

pub fn find_program(model: &Model) -> Result<PathBuf, Failure> {
    let name = model.config.run.first().map_or("", String::as_str);
    exec::find_program(name, &model.config_folder)
        .ok_or_else(|| Failure::new(msg!(provider_no_program, name)))
}

struct Program {
    child: Child,
    group: Option<Pid>,
    status: Option<ExitStatus>,
    stdout: Pipe,
    stderr: Pipe,
    answer: String,
    complaints: String,
    _folder: TempDir,
}

impl Program {
    fn start(model: &Model, request: &Request) -> Result<Self, Failure> {
        let failed = |cause: std::io::Error| Failure::new(msg!(provider_program_did_not_start, cause));
        // An agent has tools, and runs the hooks of the folder that it starts in.
        let folder = tempfile::Builder::new().prefix("gavel-model-").tempdir().map_err(failed)?;
        let mut child = Command::new(find_program(model)?)
            .args(exec::answering_arguments(&model.config, folder.path()).map_err(failed)?)
            .current_dir(folder.path())
            .env_clear()
            .envs(exec::agent_environment(&model.config))
            .env("PWD", folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            // Its own group can be ended as a whole, and is spared when the terminal hangs up.
            .process_group(0)
            .spawn()
            .map_err(failed)?;
        if let Some(mut stdin) = child.stdin.take() {
            let prompt = exec::agent_input(&model.config, &request.transcript());
            // The program need not read it.
            tokio::spawn(async move { stdin.write_all(prompt.as_bytes()).await });
        }
        Ok(Self {
            group: child.id().and_then(|id| id.try_into().ok()).map(Pid::from_raw),
            status: None,
            stdout: Pipe::new(child.stdout.take()),
            stderr: Pipe::new(child.stderr.take()),
            answer: String::new(),
            complaints: String::new(),
            child,
            _folder: folder,
        })
    }

    async fn next(&mut self) -> Result<Piece, Failure> {
        loop {
            tokio::select! {
                biased;
                Some(text) = self.stdout.read() => {
                    self.answer += &text;
                    return Ok(Piece::Text(text));
                }
                Some(text) = self.stderr.read() => {
                    self.complaints += &text;
                    return Ok(Piece::Thought(text));
                }
                status = self.child.wait(), if self.status.is_none() => {
                    self.status = Some(status.map_err(|cause| Failure::new(msg!(provider_program_did_not_start, cause)))?);
                    // What it left behind would hold the pipes open.
                    self.end_group();
                }
                else => break,
            }
        }
        let Some(status) = self.status.filter(|status| !status.success()) else { return Ok(Piece::End) };
        // Claude Code writes its errors to standard output.
        let last = [last_lines(&self.complaints), last_lines(&self.answer)].concat().join(" ");
        let detail = failure::detail(Message::verbatim(status.to_string()), &last);
        Err(Failure::new(msg!(provider_program_failed, detail)))
    }

    fn end_group(&mut self) {
        if let Some(group) = self.group.take() {
            let _ = killpg(group, Signal::SIGKILL);
        }
    }
}

fn last_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    lines.split_off(lines.len().saturating_sub(3))
}

impl Drop for Program {
    fn drop(&mut self) {
        self.end_group();
    }
}

/// Reads text, even where a read ends inside a character.
struct Pipe {
    source: Option<Box<dyn AsyncRead + Unpin>>,
    decoder: Decoder,
}

impl Pipe {
    fn new(source: Option<impl AsyncRead + Unpin + 'static>) -> Self {
        Self {
            source: source.map(|source| Box::new(source) as _),
            decoder: UTF_8.new_decoder_with_bom_removal(),
        }
    }

    async fn read(&mut self) -> Option<String> {
        let mut bytes = vec![0; 16 << 10];
        let Ok(length @ 1..) = self.source.as_mut()?.read(&mut bytes).await else {
            self.source = None;
            return None;
        };
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(length)?);
        let _ = self.decoder.decode_to_string(&bytes[..length], &mut text, false);
        Some(text)
    }
}
