//! Gathers the files and receipts of one change to the record, under the workspace's lock.

use std::fs::File;

use jiff::Timestamp;
use rusqlite::params;
use serde_json::json;

use super::authority::{self, Notary};
use super::conflicts::Conflicts;
use super::plan::{Bytes, Commit, Edit, FileChange, Plan};
use super::tracked::{self, Tracked};
use super::{delivery, saga, sealed};
use crate::adr::{self, Status};
use crate::config::{PROJECT_FILE, PublishMode, fill};
use crate::corpus::{Corpus, Record, Relisting};
use crate::error::{Context, Result, refuse};
use crate::git::Git;
use crate::message::{Message, msg};
use crate::receipts::{Digest, Event, Person, Receipt, ReceiptFile};
use crate::text;
use crate::workspace::Workspace;

/// What came of a publication.
#[derive(Clone, Debug)]
pub struct Published {
    /// Where the record is now.
    pub path: String,
    /// What was done and where it went, as sentences.
    pub summary: Message,
    pub warnings: Vec<Message>,
    /// It sealed a verdict, which can now be reopened. An approval that waits for others is none.
    pub is_decided: bool,
}

impl Published {
    /// For a command that found nothing to commit.
    pub fn nothing(summary: Message) -> Self {
        Self { path: String::new(), summary, warnings: Vec::new(), is_decided: false }
    }

    pub fn add_to_summary(&mut self, sentence: Message) {
        self.summary = Message::sentences([&self.summary, &sentence]);
    }
}

pub struct Publication<'a> {
    workspace: &'a Workspace,
    lock: File,
    notary: Notary,
    pub who: Person,
    now: Timestamp,
    plan: Plan,
    texts: Vec<(Digest, String)>,
    pub conflicts: Conflicts,
    /// `None` where gavel makes no commits.
    tracked: Option<Tracked<'a>>,
    /// The receipts that the new ones follow, without which a clone could not verify them.
    earlier_receipts: Vec<String>,
    may_conclude_merge: bool,
    delivers_each_receipt: bool,
    warnings: Vec<Message>,
}

/// A record as it was read under the lock.
pub struct Opened<'a> {
    pub record: &'a Record,
    bytes: Vec<u8>,
    pub text: String,
    /// False for the committed version of a file that has been edited since.
    is_on_disk: bool,
}

/// One event in a record's life.
pub struct Step<'a> {
    pub event: Event,
    pub status: Status,
    pub basis: Option<&'a str>,
    pub text: String,
    /// Where the file goes, if it moves.
    pub to: Option<&'a str>,
}

impl<'a> Opened<'a> {
    pub fn read(workspace: &Workspace, record: &'a Record) -> Result<Self> {
        if let Some(cause) = &record.problem {
            refuse!(publish_record_unreadable, path = record.path, cause);
        }
        let (bytes, text) = record.read(workspace)?;
        if Digest::of(&text) != record.digest {
            refuse!(disk_changed_meanwhile, path = record.path);
        }
        Ok(Self { record, bytes, text, is_on_disk: true })
    }

    /// The version in the last commit, to be sealed as it is. The file on disk is not touched.
    pub fn committed(record: &'a Record, bytes: Vec<u8>) -> Result<Self> {
        Ok(Self {
            record,
            text: text::decode_as(record.encoding.as_deref(), &bytes)?,
            bytes,
            is_on_disk: false,
        })
    }

    /// An event that changes neither text nor status.
    pub fn step(&self, event: Event) -> Step<'static> {
        Step { event, status: self.record.facts.status, basis: None, text: self.text.clone(), to: None }
    }
}

impl<'a> Publication<'a> {
    /// Takes the lock, and gives the records as they are now that nobody else can decide on them.
    pub fn begin(workspace: &'a Workspace) -> Result<(Self, Corpus)> {
        let lock = workspace.lock()?;
        let warnings = saga::settle(workspace)?;
        super::sparse::require_receipts_checked_out(workspace)?;
        let publication = Self {
            workspace,
            lock,
            notary: Notary::of(workspace)?,
            who: authority::person(workspace),
            now: Timestamp::now().round(jiff::Unit::Second).unwrap_or_default(),
            plan: Plan::default(),
            texts: Vec::new(),
            conflicts: Conflicts::read(workspace)?,
            tracked: committing(workspace).map(Tracked::new),
            earlier_receipts: Vec::new(),
            may_conclude_merge: false,
            delivers_each_receipt: false,
            warnings,
        };
        Ok((publication, Corpus::load(workspace)?))
    }

    pub fn signs(&self) -> bool {
        self.notary.signs()
    }

    pub fn require_authority(&self) -> Result<()> {
        authority::require(self.workspace, &self.who)
    }

    /// A receipt that follows no other, and says only what every receipt must.
    pub fn first_receipt(&self, record: &Record, event: Event, status: Status, seal: Digest) -> Receipt {
        Receipt {
            who: self.who.clone(),
            when: self.now,
            front: self.workspace.actor.front.to_string(),
            ..Receipt::first(event, &record.path, &record.facts.title, status.into(), seal)
        }
    }

    pub fn newest_receipt(&self) -> Option<ReceiptFile> {
        let (path, json) = self.plan.receipts.last()?;
        ReceiptFile::parse(path, json.as_bytes()).ok()
    }

    /// Adds a receipt that seals no file, as issued here and now by this person.
    pub fn add_receipt(&mut self, receipt: Receipt) -> Result<()> {
        let front = self.workspace.actor.front.to_string();
        let (file, json) =
            self.notary.issue(Receipt { who: self.who.clone(), when: self.now, front, ..receipt })?;
        self.plan.receipts.push((file.path, json));
        Ok(())
    }

    /// Adds an event: the record's new text, its seal, and a receipt, to which `complete` can add.
    pub fn seal(
        &mut self,
        opened: &Opened<'_>,
        step: Step<'_>,
        complete: impl FnOnce(&mut Receipt),
    ) -> Result<()> {
        let record = opened.record;
        let head = record.sealing.as_ref().map(|sealing| &sealing.head);
        let has_changed = head.is_some_and(|head| head.seal != record.digest);
        let sealed_before =
            if has_changed { sealed::text(self.workspace, record)? } else { opened.text.clone() };
        self.conflicts.require_resolved(&record.path, &step.text, &sealed_before)?;
        let encoding = text::legacy_encoding(record.encoding.as_deref(), &opened.bytes);
        let bytes = text::rewrite_as(encoding, &opened.bytes, &step.text)?;
        // Taken from the bytes, exactly as `verify` will take it.
        let sealed_now = text::decode_as(encoding, &bytes)?;
        let seal = Digest::of(&sealed_now);
        let path = step.to.unwrap_or(&record.path);
        if self.workspace.root.join(&record.path).is_symlink() {
            refuse!(publish_record_is_link, path = record.path);
        }

        let mut receipt = Receipt {
            path: path.to_owned(),
            basis: step.basis.map(|basis| basis.trim().to_owned()),
            encoding: encoding.map(str::to_owned),
            ..self.first_receipt(record, step.event, step.status, seal)
        };
        if let Some(sealing) = &record.sealing {
            receipt.record = sealing.head.record.clone();
            receipt.sequence = sealing.head.sequence.saturating_add(1);
            receipt.previous = Some(sealing.head.hash);
            receipt.settles = sealing.rivals.iter().map(|rival| rival.hash).collect();
        }
        // Even as a first receipt, these must tell what the record was before.
        let tells_before = receipt.event == Event::Superseded || receipt.event.takes_back();
        if (head.is_some() || tells_before) && sealed_before != sealed_now {
            receipt.diff = Some(text::diff::unified(&sealed_before, &sealed_now));
        }
        let open_head = head.filter(|head| head.is_open && !receipt.event.is_decision());
        if let Some(head) = open_head {
            receipt.status = head.status.clone();
        }
        if open_head.is_some() || (receipt.event.takes_back() && !step.status.is_decided()) {
            receipt.text = Some(sealed_now.clone());
            receipt.tags = record.facts.tags.clone();
        }
        complete(&mut receipt);
        // An imported text is in git's history already, and there can be thousands.
        if receipt.event != Event::Imported || self.tracked.is_none() {
            self.texts.push((seal, sealed_now));
        }
        if step.status != record.facts.status {
            self.plan.deciding.push(record.path.clone());
        }
        let (file, json) = self.notary.issue(receipt)?;
        self.plan.receipts.push((file.path, json));
        let earlier = record.sealing.iter().flat_map(|sealing| sealing.history());
        self.earlier_receipts.extend(earlier.map(|entry| entry.file.clone()));
        self.earlier_receipts.extend(record.unspent_approvals().map(|approval| approval.file.clone()));
        if opened.is_on_disk {
            let change = FileChange::editing(path, Some(opened.bytes.clone()), bytes);
            self.plan.files.push(FileChange { seal: Some(seal), ..change });
            self.follow_rename(record);
        }
        Ok(())
    }

    /// Commits the whole of an open record, with `text` in it.
    pub fn include_record(&mut self, opened: &Opened<'_>, text: &str) -> Result<()> {
        let path = &opened.record.path;
        self.conflicts.require_resolved(path, text, text)?;
        let after = text::rewrite(&opened.bytes, text)?;
        self.plan.files.push(FileChange::editing(path, Some(opened.bytes.clone()), after));
        Ok(())
    }

    /// Commits the whole of an open record, unless a hook alters it.
    pub fn include_unaltered(&mut self, opened: &Opened<'_>) -> Result<()> {
        self.include_record(opened, &opened.text)?;
        if let Some(file) = self.plan.files.last_mut() {
            file.seal = Some(opened.record.digest);
        }
        Ok(())
    }

    /// Commits the whole of a file as it stands.
    pub fn include(&mut self, path: &str) {
        self.plan.files.push(FileChange::as_it_stands(path));
    }

    /// Writes a whole file of gavel's own, or with no content removes it, and commits that.
    pub fn replace_file(&mut self, path: &str, content: Option<Vec<u8>>) -> Result<()> {
        let committed = self.tracked.as_ref().map(|tracked| tracked.committed(path)).transpose()?;
        let is_left_out = content.is_none() && committed.flatten().is_none();
        let edit = Edit { before: self.workspace.files().read(path)?.map(Bytes), after: content.map(Bytes) };
        let edit = (edit.before != edit.after).then_some(edit);
        self.plan.files.push(FileChange { edit, is_left_out, ..FileChange::as_it_stands(path) });
        Ok(())
    }

    /// Changes the settings, which start from `template` where there are none. A new file is committed whole.
    pub fn configure(&mut self, template: &str, change: &dyn Fn(&str) -> Result<String>) -> Result<()> {
        let before = self.workspace.files().read(PROJECT_FILE)?;
        let committed = self.tracked.as_ref().map(|tracked| tracked.committed(PROJECT_FILE)).transpose()?;
        if before.is_some() && committed.flatten().is_some() {
            return self.amend(PROJECT_FILE, PROJECT_FILE, change);
        }
        let after = tracked::changed(before.as_deref().unwrap_or(template.as_bytes()), change)?;
        self.plan.files.push(FileChange::editing(PROJECT_FILE, before, after));
        Ok(())
    }

    /// Moves a file, or a folder with all that is in it. Only what is committed moves in the commit.
    /// Call it before any change to what it moves.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        if self.workspace.files().exists(to) {
            refuse!(disk_in_the_way, path = to);
        }
        for path in self.conflicts.unmerged.iter().filter(|path| *path == from || adr::is_inside(path, from))
        {
            self.conflicts.require_merged(path)?;
        }
        let moved_from = Some(from.to_owned());
        self.plan.files.push(FileChange { moved_from, is_left_out: true, ..FileChange::as_it_stands(to) });
        self.tracked.as_mut().map_or(Ok(()), |tracked| tracked.rename(from, to))
    }

    /// Changes a file that has no seal, and that is at `to` once [`Self::rename`] is carried out. The
    /// commit gets that change alone, and only if the file is committed already.
    pub fn amend(&mut self, from: &str, to: &str, change: &dyn Fn(&str) -> Result<String>) -> Result<()> {
        let is_link = self.workspace.root.join(from).is_symlink();
        if !is_link && let Ok(Some(before)) = self.workspace.files().read(from) {
            let after = tracked::changed(&before, change)?;
            if after != before {
                let change = FileChange::editing(to, Some(before), after);
                self.plan.files.push(FileChange { is_left_out: true, ..change });
            } else if self.conflicts.unmerged.contains(from) {
                return Ok(());
            }
        }
        self.conflicts.require_merged(from)?;
        self.tracked.as_mut().map_or(Ok(()), |tracked| tracked.change(from, to, change))
    }

    /// Brings the entries of some records up to date, in each page that lists the records. The commit gets
    /// those entries, and not the ones of drafts that it does not hold.
    pub fn relist(&mut self, relisting: &Relisting<'_>) -> Result<()> {
        for page in relisting.candidates(self.workspace) {
            if relisting.lists_records(self.workspace, &page) {
                self.amend(&page, &page, &|text| Ok(relisting.apply(&page, text)))?;
            }
        }
        Ok(())
    }

    /// Lets the commit be the one that concludes a merge, a cherry-pick or a revert that has stopped.
    pub fn conclude_merge(&mut self) {
        self.may_conclude_merge = true;
    }

    /// Has `publish.then` run for each receipt, where the publication has no one subject.
    pub fn deliver_each_receipt(&mut self) {
        self.delivers_each_receipt = true;
    }

    /// Commits the old name's removal along with a record that was renamed by hand.
    fn follow_rename(&mut self, record: &Record) {
        let Some(sealing) = &record.sealing else { return };
        if !self.workspace.files().exists(&sealing.head.path) {
            self.include(&sealing.head.path);
        }
    }

    /// The commit for what has been gathered, unless git is to hold none of it.
    fn commit(&mut self, message: String, subject: Option<&Record>) -> Result<Option<Commit>> {
        let Some(tracked) = &mut self.tracked else { return Ok(None) };
        let git = tracked.git;
        if !self.earlier_receipts.is_empty() {
            let earlier: Vec<&str> = self.earlier_receipts.iter().map(String::as_str).collect();
            let committed = git.committed(tracked.base.as_deref(), &earlier)?;
            let missing = earlier.into_iter().filter(|path| !committed.contains_key(*path));
            self.plan.files.extend(missing.map(FileChange::as_it_stands));
        }
        let mut paths = self.plan.paths();
        let files = self.plan.files.iter().map(|file| file.path.as_str());
        tracked::require_real_folders(self.workspace, files.chain(paths.clone()).map(adr::folder_of))?;
        if paths.is_empty() && tracked.entries.is_empty() {
            return Ok(None);
        }
        for path in &paths {
            tracked.staged.remove(*path);
        }
        paths.retain(|path| !tracked.entries.contains_key(*path));
        if let Some(path) = crate::git::ignored_among(&git.root, &paths)?.first() {
            refuse!(publish_ignored, path, quoted = shell_words::quote(path));
        }
        if git.is_rebasing() {
            refuse!(publish_during_rebase);
        }
        let concludes = git.unconcluded();
        let mut message = message;
        if let Some(unconcluded) = &concludes {
            if !self.may_conclude_merge {
                refuse!(publish_during_operation, operation = unconcluded.operation.label());
            }
            self.conflicts.unmerged.iter().try_for_each(|path| self.conflicts.require_merged(path))?;
            let prepared: Vec<&str> =
                unconcluded.message.lines().filter(|line| !line.starts_with('#')).collect();
            message = format!("{}\n\n{message}", prepared.join("\n"));
        }
        Ok(Some(Commit {
            message,
            base: tracked.base.clone(),
            from_branch: git.branch(),
            new_branch: new_branch(self.workspace, git, subject),
            entries: std::mem::take(&mut tracked.entries),
            staged_afterwards: std::mem::take(&mut tracked.staged),
            concludes,
        }))
    }

    /// Carries it all out, or none of it. `action` starts the commit's subject, which is English whatever
    /// the language of the interface. `done` is what the person is told.
    pub fn publish(
        mut self,
        action: &str,
        done: Message,
        subject: Option<&Record>,
        basis: Option<&str>,
    ) -> Result<Published> {
        let workspace = self.workspace;
        let (name, title) =
            subject.map(|record| (record.name().citation(), record.facts.title.clone())).unwrap_or_default();
        if self.tracked.is_some() {
            let values = json!({
                "action": action, "name": name, "title": title, "basis": basis.unwrap_or_default().trim(), "who": self.who.handle(),
                "number": subject.and_then(|record| record.number), "path": subject.map(|record| &record.path),
            });
            let message = match &workspace.project.publish.message {
                Some(template) => {
                    fill(template, values).context(|| msg!(publish_bad_template, file = PROJECT_FILE))?
                }
                None => workspace.assets.render("data/templates/commit.txt", values)?,
            };
            self.plan.commit = self.commit(text::inert(&message).into_owned(), subject)?;
        }
        self.plan.subject = subject.map(|record| record.path.clone()).unwrap_or_default();
        self.plan.delivers = workspace.project.publish.then.is_some()
            && (subject.is_some() || self.delivers_each_receipt)
            && !self.plan.receipts.is_empty();

        workspace.store()?.write(|tx| {
            for (seal, text) in &self.texts {
                tx.prepare_cached("INSERT OR IGNORE INTO sealed_texts (seal, text) VALUES (?, ?)")?
                    .execute(params![seal.to_string(), text])?;
            }
            Ok(())
        })?;
        let delivers = self.plan.delivers;
        let path = self.plan.subject.clone();
        let has_commit = self.plan.commit.is_some();
        let concluded =
            self.plan.commit.as_ref().and_then(|commit| Some(commit.concludes.as_ref()?.operation));
        let finished = saga::run(workspace, &self.lock, self.plan)?;
        let mut warnings = [self.warnings, finished.warnings].concat();
        // What is left here belongs to files that are staged and were never committed.
        if let Some(tracked) = self.tracked.filter(|tracked| !tracked.staged.is_empty()) {
            warnings.extend(tracked.git.stage(&tracked.staged).err().map(|error| error.to_message()));
        }
        drop(self.lock);
        if delivers {
            let delivered = delivery::deliver(workspace, subject.map(|record| record.path.as_str()));
            warnings.extend(delivered.err().map(|error| error.to_message()));
        }
        let whereabouts = match finished.branch {
            Some(branch) => msg!(publish_committed_on, branch),
            None if has_commit => msg!(publish_committed),
            None if workspace.git.is_none() => msg!(publish_not_in_git),
            None if committing(workspace).is_some() => msg!(publish_nothing_to_commit),
            None => msg!(publish_left_to_commit),
        };
        let mut published =
            Published { path, warnings, ..Published::nothing(Message::sentences([done, whereabouts])) };
        if let Some(operation) = concluded {
            published.add_to_summary(msg!(publish_concluded, operation = operation.label()));
        }
        Ok(published)
    }
}

/// "3 records", for a commit's subject.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The repository, if gavel makes commits in it.
pub fn committing(workspace: &Workspace) -> Option<&Git> {
    workspace.git.as_ref().filter(|_| workspace.project.publish.mode != PublishMode::None)
}

pub fn obstacle(workspace: &Workspace) -> Option<Message> {
    committing(workspace)?.identity().is_none().then(|| msg!(git_no_identity))
}

/// Where a commit about `record` would go, for the person to see beforehand.
pub fn destination(workspace: &Workspace, record: &Record) -> Message {
    match committing(workspace) {
        None if workspace.git.is_none() => msg!(publish_will_not_commit),
        None => msg!(publish_will_leave_commit),
        Some(git) => match new_branch(workspace, git, Some(record)) {
            Some(branch) => msg!(publish_will_start_branch, branch),
            None => msg!(publish_will_commit, branch = git.branch().unwrap_or_default()),
        },
    }
}

/// In branch mode, each record has a branch of its own. So has one that is decided on a detached HEAD,
/// where the next checkout would drop it. `None` where the commit goes on the present branch.
pub fn new_branch(workspace: &Workspace, git: &Git, subject: Option<&Record>) -> Option<String> {
    let stem = format!("gavel/{}", adr::slug(subject.map_or("receipts", Record::id), '-'));
    if let Some(current) = git.branch() {
        let copy = current.strip_prefix(&stem).and_then(|rest| rest.strip_prefix('-'));
        let is_own = current == stem || copy.is_some_and(|copy| copy.parse::<u32>().is_ok());
        if is_own || workspace.project.publish.mode != PublishMode::Branch || git.unconcluded().is_some() {
            return None;
        }
    }
    Some(git.free_branch_name(&stem))
}
