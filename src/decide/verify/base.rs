//! An earlier commit that is taken on trust. Against it, recomputing a hash hides nothing.

use std::collections::{HashMap, HashSet};

use crate::adr::{Document, Status, Vocabulary};
use crate::config::{PROJECT_FILE, ProjectConfig, yaml};
use crate::corpus::{Finding, Rule};
use crate::error::{Result, refuse};
use crate::git::Git;
use crate::message::msg;
use crate::receipts::{self, Digest, Receipt, ReceiptFile};
use crate::workspace::Workspace;

pub struct Base {
    git: Git,
    /// As the user named it.
    name: String,
    commit: String,
    pub rules: ProjectConfig,
    pub receipts: Vec<ReceiptFile>,
    hashes: HashSet<Digest>,
    /// The seal of each page, where the base had not adopted its records yet.
    adoptable: HashSet<Digest>,
}

impl Base {
    pub fn read(workspace: &Workspace, revision: &str) -> Result<Self> {
        let Some(git) = workspace.git.clone() else { refuse!(verify_needs_git, flag = "--base") };
        let Some(commit) = git.resolve(revision) else { refuse!(verify_unknown_base, revision) };
        let mut blobs = git.blobs()?;
        let name = format!("{revision}:{PROJECT_FILE}");
        let rules: ProjectConfig = yaml::settings(
            &blobs.text(&format!("{commit}:{PROJECT_FILE}"))?.unwrap_or_default(),
            &name,
            &mut Vec::new(),
        )?;
        let mut receipts = Vec::new();
        for entry in git.tree(&commit, &[receipts::FOLDER])? {
            // One that was broken at the base may be mended or removed.
            let file =
                blobs.read(&entry.blob)?.and_then(|bytes| ReceiptFile::parse(&entry.path, &bytes).ok());
            receipts.extend(file.filter(ReceiptFile::is_intact));
        }
        let mut adoptable = HashSet::new();
        if !rules.require_receipts {
            for entry in
                git.tree(&commit, &[])?.into_iter().filter(|entry| crate::adr::Markup::is_page(&entry.path))
            {
                adoptable.extend(blobs.text(&entry.blob)?.map(Digest::of));
            }
        }
        let hashes = receipts.iter().map(|file| file.hash).collect();
        Ok(Self { git, name: revision.to_owned(), commit, rules, receipts, hashes, adoptable })
    }

    pub fn signers(&self, path: &str) -> Result<String> {
        match self.git.blobs()?.text(&format!("{}:{}", self.commit, crate::adr::join("", path)))? {
            Some(allowed) => Ok(allowed),
            None => {
                refuse!(verify_base_lacks_signers, base = self.name, path)
            }
        }
    }

    pub fn has(&self, file: &ReceiptFile) -> bool {
        self.has_hash(file.hash)
    }

    pub fn has_hash(&self, hash: Digest) -> bool {
        self.hashes.contains(&hash)
    }

    /// Whether one of its receipts follows, settles or carries out the receipt with this hash.
    pub fn has_gone_on_from(&self, hash: Digest) -> bool {
        self.receipts.iter().any(|ReceiptFile { receipt, .. }| {
            receipt.previous == Some(hash)
                || receipt.settles.contains(&hash)
                || receipt.approvals.contains(&hash)
        })
    }

    pub fn text(&self, path: &str) -> Result<Option<String>> {
        self.git.blobs()?.text(&format!("{}:{path}", self.commit))
    }

    /// The files that are not as the base has them, tracked or not.
    pub fn changed_paths(&self) -> Result<HashSet<String>> {
        let changed = self.git.run(&["diff", "--name-only", "--no-renames", "-z", &self.commit, "--"])?;
        let untracked = self.git.run(&["ls-files", "--others", "--exclude-standard", "-z"])?;
        Ok(changed.split('\0').chain(untracked.split('\0')).map(str::to_owned).collect())
    }

    /// Whether the base had not adopted its records yet, and had this text as an accepted one.
    pub fn had_accepted(&self, path: &str, text: &str, vocabulary: &Vocabulary) -> bool {
        self.adoptable.contains(&Digest::of(text))
            && Document::of(path, text, vocabulary).status() == Status::Accepted
    }

    pub fn could_import(&self, receipt: &Receipt) -> bool {
        self.adoptable.contains(&receipt.seal)
    }

    /// Receipts are for ever: each of the base's must still be here, with its signature.
    pub fn check_kept(&self, now: &[ReceiptFile]) -> Vec<Finding> {
        let by_path: HashMap<&str, &ReceiptFile> =
            now.iter().map(|file| (file.path.as_str(), file)).collect();
        let check = |old: &ReceiptFile| {
            let path = &old.receipt.path;
            let (rule, message) = match by_path.get(old.path.as_str()) {
                Some(new) if new.canonical == old.canonical && new.signature == old.signature => return None,
                Some(_) => (Rule::ReceiptRewritten, msg!(verify_rewritten_since, path, base = self.name)),
                None => (Rule::ReceiptRemoved, msg!(verify_removed_since, path, base = self.name)),
            };
            Some(Finding::on(&old.path, rule, message))
        };
        self.receipts.iter().filter_map(check).collect()
    }
}
