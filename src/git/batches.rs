//! The batches of `gavel sync`: a chain of commits with one file each, in a ref that is no branch.

use super::forge::without_login;
use super::{Git, Prompts, checked, run};
use crate::error::{Result, refuse};
use crate::exec;
use crate::text::credentials;

const ON_REMOTE: &str = "refs/gavel/desk";
const FETCHED: &str = "refs/gavel-remote/desk";
const FILE: &str = "changes.jsonl";

/// A remote that batches are exchanged with.
pub struct BatchRemote<'a> {
    pub git: &'a Git,
    pub name: String,
    pub prompts: Prompts,
}

pub struct Batch {
    pub commit: String,
    /// The id and size of its file, if it has one.
    pub file: Option<(String, usize)>,
}

impl BatchRemote<'_> {
    /// Gives the remote's newest batch, if it has any.
    pub fn fetch(&self) -> Result<Option<String>> {
        // A pattern, since it is no error if that matches nothing.
        let refspec = format!("+{ON_REMOTE}*:{FETCHED}*");
        let only_that = ["--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
        let fetch = ["fetch", "--quiet", "--prune", "--refmap="];
        self.contact(&[&fetch[..], &only_that, &["--", &self.name, &refspec]].concat())?;
        Ok(self.git.resolve(FETCHED))
    }

    /// It fails unless `commit` follows the remote's newest batch.
    pub fn push(&self, commit: &str) -> Result<()> {
        let refspec = format!("{commit}:{ON_REMOTE}");
        self.contact(&[
            "push",
            "--quiet",
            "--no-follow-tags",
            "--recurse-submodules=no",
            "--",
            &self.name,
            &refspec,
        ])
    }

    fn contact(&self, args: &[&str]) -> Result<()> {
        let output = self.git.contact_remote(args, self.prompts)?;
        if !output.status.success() {
            refuse!(git_says, output = credentials::blank(&exec::last_words(&output)));
        }
        Ok(())
    }
}

impl Git {
    /// The remote that `gavel.remote` names, or else `origin`, or else the only one.
    pub fn sync_remote(&self) -> Option<String> {
        self.config("gavel.remote").or_else(|| self.remote_named_by(Vec::new))
    }

    /// Where a push to `remote` goes, without any login or password.
    pub fn push_address(&self, remote: &str) -> Result<String> {
        let address = self.run(&["remote", "get-url", "--push", "--", remote])?;
        Ok(match address.split_once("://") {
            Some((scheme, rest)) if scheme != "file" => format!("{scheme}://{}", without_login(rest)),
            _ => address,
        })
    }

    /// The batches up to `tip` that came after `known`, oldest first.
    pub fn batches(&self, known: Option<&str>, tip: &str) -> Result<Vec<Batch>> {
        let mut list = self.unaltered(&["rev-list", "--topo-order", "--reverse", tip]);
        let commits = run(list.args(known.map(|known| format!("^{known}"))).arg("--"))?;
        let names: String = commits.lines().map(|commit| format!("{commit}:{FILE}\n")).collect();
        let mut look_up = self.unaltered(&["cat-file", "--batch-check"]);
        let found = checked(exec::feed(&mut look_up, names.as_bytes()))?;
        let batch = |(commit, line): (&str, &str)| {
            let file = match line.split(' ').collect::<Vec<_>>()[..] {
                [id, "blob", size] => size.parse().ok().map(|size| (id.to_owned(), size)),
                _ => None,
            };
            Batch { commit: commit.to_owned(), file }
        };
        Ok(commits.lines().zip(found.lines()).map(batch).collect())
    }

    /// Makes the commit for a batch, and changes no ref.
    pub fn write_batch(&self, parent: Option<&str>, content: &str) -> Result<String> {
        let feed =
            |args: &[&str], input: &str| checked(exec::feed(&mut self.command(args), input.as_bytes()));
        let blob = feed(&["hash-object", "-w", "--stdin"], content)?;
        let tree = feed(&["mktree"], &format!("100644 blob {blob}\t{FILE}\n"))?;
        let mut commit = self.command(&["commit-tree", "-m", "gavel sync", &tree]);
        if let Some(parent) = parent {
            commit.args(["-p", parent]);
        }
        run(&mut commit)
    }
}
