//! `check` and `enforce`.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use serde_json::json;

use super::console::{Console, Exit};
use super::progress::attended;
use crate::check::suggest::{self, Suggestions};
use crate::check::{self, Kind, Range, Rule, RuleSet, judge};
use crate::corpus::Corpus;
use crate::decide::{self, RuleEdit};
use crate::disk;
use crate::error::{Context, Result, refuse};
use crate::message::{Command as Gavel, Message, msg};
use crate::present::check::{self as present, formats, rules};
use crate::present::{Doc, Tone, toned};
use crate::workspace::Workspace;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    Check(Check),
    Enforce(Enforce),
}

#[derive(Args)]
pub struct Check {
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    #[arg(long, value_name = "REV")]
    branch: Option<String>,
    #[arg(long, conflicts_with_all = ["base", "branch"])]
    staged: bool,
    #[arg(long, conflicts_with_all = ["base", "branch", "staged", "judge"])]
    all: bool,
    #[arg(long, value_name = "FILE", requires = "staged")]
    message_file: Option<PathBuf>,
    #[arg(long)]
    judge: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long)]
    quiet: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Github,
    Sarif,
    Markdown,
}

#[derive(Args)]
#[command(group = ArgGroup::new("action").requires("record"))]
#[command(group = ArgGroup::new("rule"))]
pub struct Enforce {
    #[arg(value_name = "REF")]
    record: Option<String>,
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, groups = ["action", "rule"])]
    forbid: Option<String>,
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, groups = ["action", "rule"])]
    require: Option<String>,
    #[arg(long, value_name = "NAME", groups = ["action", "rule"])]
    forbid_dependency: Option<String>,
    #[arg(long = "in", value_name = "GLOB", requires = "rule")]
    globs: Vec<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "action")]
    reason: Option<String>,
    #[arg(long, value_name = "NUMBER", group = "action")]
    remove: Option<usize>,
    #[arg(long, group = "action")]
    suggest: bool,
    #[arg(long, group = "action")]
    from_file: bool,
    #[arg(long, group = "action")]
    restore: bool,
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        workspace.require_adr_dirs()?;
        match self {
            Self::Check(check) => check.run(workspace, console),
            Self::Enforce(enforce) => enforce.run(workspace, console),
        }
    }
}

impl Check {
    fn range(&self, workspace: &Workspace) -> Result<Range> {
        let read = |path: &PathBuf| {
            let bytes =
                disk::read(&workspace.launch.folder.join(path)).context(|| msg!(disk_cannot_read, path))?;
            Result::<String>::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        Ok(if self.all {
            Range::All
        } else if self.staged {
            Range::Staged { message: self.message_file.as_ref().map(read).transpose()? }
        } else {
            Range::Since { base: self.base.clone(), branch: self.branch.clone() }
        })
    }

    fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let range = self.range(workspace)?;
        let format = if console.json { Format::Json } else { self.format };
        let mut corpus = Corpus::load(workspace)?;
        let mut report = check::check(workspace, &corpus, &range)?;
        if self.judge {
            // A model's advice never fails the check, and neither does its absence.
            match attended(console, |watch| judge::judge(workspace, &corpus, &range, watch)) {
                Ok(judgement) => report.add_judgement(judgement),
                Err(error) => report.warnings.push(msg!(check_not_judged, error = error.to_message())),
            }
        }
        report.warnings.iter().for_each(|warning| console.warn(warning));
        match format {
            Format::Text if self.quiet => console.show_doc(&present::findings(&report)),
            Format::Text => console.show_doc(&present::report(&report)),
            Format::Json => corpus.backfill(workspace).and_then(|_| console.show_json(&report.json(&corpus))),
            Format::Github => console.show_text(&formats::github(&report)),
            Format::Sarif => console.show_json(&formats::sarif(&report)),
            Format::Markdown => console.show_text(&formats::markdown(&report)),
        }?;
        let has_passed = report.findings.is_empty();
        if !(self.quiet && has_passed) {
            console.note(present::summary(&report));
        }
        Ok(if has_passed { Exit::Done } else { Exit::Found })
    }
}

impl Enforce {
    fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let corpus = Corpus::load(workspace)?;
        let Some(reference) = &self.record else { return list(workspace, console, &corpus, None) };
        let record = corpus.find(workspace, reference)?;
        let path = &record.path;
        if self.suggest {
            decide::require_enforceable(&corpus, record)?;
            let suggestions = attended(console, |watch| suggest::suggest(workspace, &corpus, path, watch))?;
            return offer(workspace, console, &suggestions);
        }
        if self.restore {
            let news = decide::restore_rules(workspace, path)?;
            return console.report(&json!({ "summary": news }), || Doc::of(&news));
        }
        let Some(edit) = self.edit(workspace, &corpus, path)? else {
            return list(workspace, console, &corpus, Some(path));
        };
        let mut today = None;
        if let (RuleEdit::Add(rule), Some(_)) = (&edit, &workspace.git) {
            decide::require_enforceable(&corpus, record)?;
            let standing = today.insert(check::try_rule(workspace, &corpus, path, rule)?);
            let globs = Message::list(&rule.globs);
            let is_idle = standing.files == 0 && !rule.globs.is_empty();
            if is_idle && !console.confirm(msg!(enforce_ask_for_no_file, globs = globs.clone())) {
                refuse!(enforce_for_no_file, globs);
            }
        }
        publish(workspace, console, path, &edit)?;
        if let Some(today) = &today {
            console.note_doc(&rules::standing(today));
        }
        list(workspace, console, &Corpus::load(workspace)?, Some(path))
    }

    fn edit(&self, workspace: &Workspace, corpus: &Corpus, path: &str) -> Result<Option<RuleEdit>> {
        let reason = self.reason.clone().unwrap_or_default();
        if let Some(number) = self.remove {
            let rules = decide::recorded_rules(workspace, corpus, path)?;
            let Some(rule) = number.checked_sub(1).and_then(|index| rules.get(index)) else {
                refuse!(
                    enforce_no_such_rule,
                    number,
                    list = Gavel::Enforce.with(corpus.reference(corpus.at(path)?))
                );
            };
            return Ok(Some(RuleEdit::Remove { rule: rule.clone(), reason }));
        }
        if self.from_file {
            return Ok(Some(RuleEdit::FromFile { reason }));
        }
        let kinds = [
            (Kind::Forbid, &self.forbid),
            (Kind::Require, &self.require),
            (Kind::ForbidDependency, &self.forbid_dependency),
        ];
        let given = kinds.into_iter().find_map(|(kind, pattern)| Some((kind, pattern.as_ref()?)));
        given
            .map(|(kind, pattern)| Rule::new(kind, pattern, &self.globs, &reason).map(RuleEdit::Add))
            .transpose()
    }
}

fn publish(workspace: &Workspace, console: &Console, path: &str, edit: &RuleEdit) -> Result<()> {
    let published = decide::enforce(workspace, path, edit)?;
    published.warnings.iter().for_each(|warning| console.warn(warning));
    console.note(&published.summary);
    Ok(())
}

/// The rules of one record, or of all.
fn list(workspace: &Workspace, console: &Console, corpus: &Corpus, only: Option<&String>) -> Result<Exit> {
    let mut sets = check::rule_sets(workspace, corpus)?;
    sets.retain(|set| !set.rules.is_empty() && only.is_none_or(|path| *path == set.path));
    if sets.is_empty() {
        console.note(msg!(enforce_none, add = Gavel::Enforce.with("REF --forbid REGEX --in GLOB")));
    }
    let as_json = |set: &RuleSet| json!({ "record": set.citation(), "path": set.path, "title": set.title, "in_force": set.is_in_force, "rules": set.rules });
    console.report(&Vec::from_iter(sets.iter().map(as_json)), || rules::list(&sets))
}

/// Shows each proposal. Only an answer at the terminal adopts one, since `--yes` would do so unseen.
pub(super) fn offer(workspace: &Workspace, console: &Console, all: &Suggestions) -> Result<Exit> {
    if all.suggestions.is_empty() {
        console.note(msg!(enforce_nothing_proposed, model = all.model));
    }
    if console.json {
        return console.show_json(all);
    }
    for suggestion in &all.suggestions {
        let mut doc = rules::suggestion(suggestion);
        doc.text(toned(
            Tone::Muted,
            msg!(enforce_adopt_with, command = rules::command(&all.reference, &suggestion.rule)),
        ));
        console.show_doc(doc.gap())?;
        if Console::new(false, false).confirm(msg!(enforce_adopt_question)) {
            publish(workspace, console, &all.path, &RuleEdit::Add(suggestion.rule.clone()))?;
        }
    }
    Ok(Exit::Done)
}
