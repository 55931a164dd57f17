//! Reads many files out of git through one process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};

use super::Git;
use crate::error::{Context, Result, refuse};
use crate::exec;
use crate::message::msg;

pub struct Blobs {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Git {
    /// The blob `name` as a checkout would write it at `path`, through any filter.
    pub fn as_checked_out(&self, path: &str, name: &str) -> Result<Vec<u8>> {
        let mut command = self.unaltered(&["cat-file", "--filters", &format!("--path={path}"), name]);
        let output = command.output().context(|| msg!(git_cannot_run))?;
        if !output.status.success() {
            refuse!(git_filter_failed, path, output = exec::last_words(&output));
        }
        Ok(output.stdout)
    }

    pub fn blobs(&self) -> Result<Blobs> {
        let start = || {
            let mut command = self.unaltered(&["cat-file", "--batch"]);
            let mut child =
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
            let (requests, answers) =
                child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
            io::Result::Ok(Blobs { child, requests, answers: BufReader::new(answers) })
        };
        start().context(|| msg!(git_cannot_run))
    }
}

impl Blobs {
    /// The content of a blob id or of `REVISION:PATH`.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        if name.contains('\n') {
            return Ok(None);
        }
        self.ask(name).context(|| msg!(git_cannot_read, name))
    }

    /// Like [`Self::read`], decoded. What is not text counts as absent.
    pub fn text(&mut self, name: &str) -> Result<Option<String>> {
        Ok(self.read(name)?.and_then(|bytes| crate::text::decode(&bytes).ok()))
    }

    fn ask(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.requests.write_all(format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        if self.answers.read_line(&mut header)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let Some(size) = header.trim_end().rsplit(' ').next().and_then(|size| size.parse::<usize>().ok())
        else {
            return Ok(None);
        };
        let mut content = vec![0; size + 1];
        self.answers.read_exact(&mut content)?;
        content.pop();
        Ok(Some(content))
    }
}

impl Drop for Blobs {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
