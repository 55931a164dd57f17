//! Changes a record's rules. The receipt states them all, and the record's text stays as it is.

use super::count::{self, Count};
use super::publication::{Opened, Publication, Published, Step};
use super::{naming, sealed};
use crate::adr::Status;
use crate::check::{self, Rule, rule_file};
use crate::corpus::{Corpus, Record};
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::Event;
use crate::text;
use crate::workspace::Workspace;

#[derive(Clone, Debug)]
pub enum RuleEdit {
    /// A rule that flags the same as one that is there replaces its reason.
    Add(Rule),
    Remove {
        rule: Rule,
        reason: String,
    },
    /// Takes the rules from the file, as it was edited by hand. With no such edit, it approves those that wait.
    FromFile {
        reason: String,
    },
}

pub fn enforce(workspace: &Workspace, path: &str, edit: &RuleEdit) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    let record = corpus.at(path)?;
    require_enforceable(&corpus, record)?;
    let recorded = recorded_rules(workspace, &corpus, path)?;
    let file = rule_file::path_of(path);
    let on_disk = workspace.files().read(&file)?;
    let is_edited = on_disk.as_ref().is_some_and(|bytes| !rule_file::states(&file, bytes, &recorded));
    if is_edited && !matches!(edit, RuleEdit::FromFile { .. }) {
        return Err(Error::new(msg!(common_labelled, label = file, value = rule_file::differs(path))));
    }

    let pending = if is_edited { None } else { pending_rules(workspace, &corpus, record)? };
    let mut rules = recorded.clone();
    let (action, basis) = match edit {
        RuleEdit::Add(rule) => {
            match rules.iter_mut().find(|known| known.is_like(rule)) {
                Some(known) => known.reason = rule.reason.clone().or(known.reason.take()),
                None => rules.push(rule.clone()),
            }
            ("Enforce", rule.reason.as_deref())
        }
        RuleEdit::Remove { rule, reason } => {
            rules.retain(|known| !known.is_like(rule));
            ("Remove a rule of", Some(require_reason(reason)?))
        }
        RuleEdit::FromFile { reason } => {
            let stated = on_disk.as_ref().map(|bytes| rule_file::parse(&file, bytes)).transpose()?;
            rules = pending.clone().or(stated).unwrap_or_default();
            ("Change the rules of", Some(require_reason(reason)?))
        }
    };
    rules.iter().try_for_each(Rule::validate)?;
    if rules == recorded {
        refuse!(enforce_unchanged, label = record.label());
    }
    let language = workspace.language_for(&record.facts.title);
    let content = match edit {
        RuleEdit::FromFile { .. } if pending.is_none() => on_disk,
        _ => rule_file::content(&rules, language)?,
    };
    let opened = Opened::read(workspace, record)?;
    let stated = serde_json::to_value(&rules)?;
    // One person may hold the team to more of what it decided, and not to less.
    let drops_a_rule = recorded.iter().any(|old| !rules.iter().any(|new| new.is_like(old)));
    let count = drops_a_rule.then(|| Count::of_rules(workspace, &corpus, &opened, &stated)).transpose()?;
    if let Some(count) = count.as_ref().filter(|count| !count.is_met()) {
        let reason = basis.unwrap_or_default();
        let done = count
            .approve(&mut publication, &corpus, &opened, reason, |receipt| receipt.rules = Some(stated))?;
        if is_edited {
            // The approval holds the new rules, so the file loses nothing by going back to the recorded ones.
            publication.replace_file(&file, rule_file::content(&recorded, language)?)?;
        }
        let mut published = publication.publish("Approve fewer rules for", done, Some(record), basis)?;
        published.warnings.extend(count.notes());
        return Ok(published);
    }
    let step = Step { basis, ..opened.step(Event::Enforced) };
    publication.seal(&opened, step, |receipt| {
        receipt.rules = Some(stated);
        count.iter().for_each(|count| count.cite(receipt));
    })?;
    count.iter().try_for_each(|count| count.confirm(&publication, &corpus))?;
    publication.replace_file(&file, content)?;
    if let Some(left_behind) = file_at_old_name(workspace, record, &recorded) {
        publication.replace_file(&left_behind, None)?;
    }
    let done = msg!(enforce_done, record = naming::record(record), count = rules.len());
    publication.publish(action, done, Some(record), basis)
}

/// The rules that others have approved for the record, and that wait for more people.
pub fn pending_rules(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Option<Vec<Rule>>> {
    let approvals = corpus.approvals(record).filter(|approvals| approvals.event == Event::Enforced);
    let Some(newest) = approvals.and_then(|approvals| approvals.newest) else { return Ok(None) };
    Ok(count::approval_receipt(workspace, newest)?.rules.map(serde_json::from_value).transpose()?)
}

/// Writes the rule file anew from the receipts. The sentence that it gives names the copy of what it replaced.
pub fn restore_rules(workspace: &Workspace, path: &str) -> Result<Message> {
    let _lock = workspace.lock()?;
    let corpus = Corpus::load(workspace)?;
    let language = workspace.language_for(&corpus.at(path)?.facts.title);
    let content = rule_file::content(&recorded_rules(workspace, &corpus, path)?, language)?;
    let file = rule_file::path_of(path);
    let copy = workspace.files().replace_keeping_copy(&file, content.as_deref())?;
    let news = [Some(msg!(enforce_restored, path = file)), copy.map(|copy| msg!(decide_reverted_copy, copy))];
    Ok(Message::sentences(news.into_iter().flatten()))
}

/// Only an accepted record that stands as it was sealed can be given rules.
pub fn require_enforceable(corpus: &Corpus, record: &Record) -> Result<()> {
    sealed::refuse_if_unsound(corpus, record)?;
    let label = record.label();
    if record.status != Status::Accepted {
        refuse!(enforce_not_accepted, label, status = naming::status(record.status));
    }
    if !record.is_sealed() {
        let attest = Command::attest(corpus.reference(record));
        refuse!(decide_progress_unsealed, label, init = Command::Init, attest);
    }
    Ok(())
}

pub fn recorded_rules(workspace: &Workspace, corpus: &Corpus, path: &str) -> Result<Vec<Rule>> {
    let sets = check::rule_sets(workspace, corpus)?;
    Ok(sets.into_iter().find(|set| set.path == path).map(|set| set.rules).unwrap_or_default())
}

/// The rule file of a record that was since moved by hand, unless that name has another use now.
fn file_at_old_name(workspace: &Workspace, record: &Record, recorded: &[Rule]) -> Option<String> {
    let last = record.sealing.as_ref()?.chain().rfind(|entry| entry.event == Event::Enforced)?;
    let file = rule_file::path_of(&last.path);
    let is_as_recorded =
        workspace.files().read(&file).ok()?.is_none_or(|bytes| rule_file::states(&file, &bytes, recorded));
    let is_vacated = file != rule_file::path_of(&record.path) && !workspace.files().exists(&last.path);
    (is_vacated && is_as_recorded).then_some(file)
}

fn require_reason(reason: &str) -> Result<&str> {
    if text::perceived_length(reason) == 0 {
        refuse!(enforce_needs_reason);
    }
    Ok(reason)
}
