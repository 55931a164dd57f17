//! Checks what gavel stands on, and says how to put right what is wrong. It changes nothing.

use std::io::IsTerminal;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use nix::unistd::{self, AccessFlags, Gid, Group, Uid};
use serde::Serialize;

use crate::error::Result;
use crate::git::Git;
use crate::llm::{Engine, Model, RULES, catalog};
use crate::message::msg;
use crate::runs::{self, State, Watch};
use crate::sharing::{access, mounts};
use crate::store::Store;
use crate::workspace::{Launch, Workspace};
use crate::{logins, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Health {
    Ok,
    Warning,
    Problem,
}

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub area: &'static str,
    pub status: Health,
    pub message: String,
}

#[derive(Default)]
struct Checks(Vec<Check>);

/// Models are contacted only if there is a `probing` watch to follow the calls with. Only the
/// workbench can read a theme or a keymap, so `look` says what is wrong with those.
pub fn examine(
    launch: Launch,
    probing: Option<&Watch>,
    look: fn(&Workspace) -> Vec<crate::message::Message>,
) -> Vec<Check> {
    let mut checks = Checks::default();
    checks.expect("git", Git::version().map(|version| version.trim().to_owned()));
    if let Some(Err(error)) = launch.folder.canonicalize().ok().map(|folder| Git::discover(&folder)) {
        checks.add("git", Health::Problem, error);
        return checks.0;
    }
    match Workspace::open(launch) {
        Ok(workspace) => {
            checks.repository(&workspace);
            checks.config(&workspace);
            look(&workspace)
                .iter()
                .for_each(|problem| checks.add("config", Health::Warning, problem.clone()));
            checks.store(&workspace);
            checks.permissions(&workspace);
            checks.sharing(&workspace);
            checks.models(&workspace, probing);
        }
        Err(error) => checks.add("config", Health::Problem, error),
    }
    checks.terminal();
    checks.0
}

impl Checks {
    fn add(&mut self, area: &'static str, status: Health, message: impl ToString) {
        self.0.push(Check { area, status, message: message.to_string() });
    }

    fn expect(&mut self, area: &'static str, outcome: Result<String>) {
        match outcome {
            Ok(message) => self.add(area, Health::Ok, message),
            Err(error) => self.add(area, Health::Problem, error),
        }
    }

    fn repository(&mut self, workspace: &Workspace) {
        let root = workspace.root.display();
        match workspace.git.as_ref().map(Git::identity) {
            Some(Some((name, email))) => {
                self.add("git", Health::Ok, format!("{root}, committing as {name} <{email}>."))
            }
            Some(None) => self.add("git", Health::Warning, msg!(git_no_identity)),
            None => self.add(
                "git",
                Health::Warning,
                format!("{root} is not in a repository, so decisions are not committed. Run \"git init\"."),
            ),
        }
    }

    fn config(&mut self, workspace: &Workspace) {
        let file = &workspace.dirs.config_file;
        let state = if file.exists() { "was read" } else { "does not exist, so the defaults apply" };
        self.add("config", Health::Ok, format!("{} {state}.", file.display()));
        workspace.warnings.iter().for_each(|warning| self.add("config", Health::Warning, warning));
        if file.metadata().is_ok_and(|metadata| metadata.mode() & 0o002 != 0) {
            let risk = "so anyone could choose where your prompts go";
            self.add(
                "config",
                Health::Warning,
                format!("Everyone may write to {}, {risk}. Run \"chmod o-w\" on it.", file.display()),
            );
        }
        Engine::dangling(workspace).for_each(|complaint| self.add("config", Health::Problem, complaint));
        if workspace.user.models.contains_key(RULES) {
            self.add(
                "config",
                Health::Warning,
                format!("Your model \"{RULES}\" is hidden by the built-in engine. Rename it."),
            );
        }
    }

    fn store(&mut self, workspace: &Workspace) {
        let file = Store::file_in(&workspace.store_folder());
        if !workspace.has_store() {
            return self.add(
                "store",
                Health::Ok,
                format!("{} will be made when something is first saved.", file.display()),
            );
        }
        // Not `store_to_read`, which gives a reader an empty store in place of one that does not open.
        let opened = Store::create(&workspace.store_folder(), workspace.actor.clone())
            .and_then(|store| store.check_integrity().map(|()| store));
        let store = match opened {
            Ok(store) => store,
            Err(error) => return self.add("store", Health::Problem, format!("{}: {error}", file.display())),
        };
        self.expect(
            "store",
            store.version().map(|version| format!("{} is sound, format {version}.", file.display())),
        );
        self.expect(
            "events",
            store
                .check_events()
                .map(|count| format!("The chain of {} is whole.", text::count(count, "event"))),
        );
        let is_waiting = |run: &runs::Summary| matches!(run.state, State::Interrupted | State::Suspended);
        for run in runs::list(workspace, 50).into_iter().flatten().filter(is_waiting) {
            let remedy = format!("Use \"gavel runs resume {0}\" or \"gavel runs cancel {0}\".", run.id);
            self.add(
                "runs",
                Health::Warning,
                format!("{} ({}) is {}. {remedy}", run.id, run.kind, run.state),
            );
        }
    }

    fn permissions(&mut self, workspace: &Workspace) {
        let store = workspace.store_folder();
        let mut places = vec![
            ("the store's folder", store.clone()),
            ("receipts", workspace.root.join(".gavel/receipts")),
            ("your cache", workspace.dirs.cache.clone()),
            ("your log", workspace.dirs.state.clone()),
        ];
        places.extend(workspace.has_store().then(|| ("the store", Store::file_in(&store))));
        places.extend(workspace.adr_dirs.iter().map(|folder| ("records", workspace.root.join(folder))));
        let before = self.0.len();
        for (what, path) in places {
            // What is missing will be made inside the nearest folder that exists.
            let Some(path) = path.ancestors().find(|path| path.exists()) else { continue };
            if unistd::access(path, AccessFlags::R_OK).is_err() {
                self.add(
                    "permissions",
                    Health::Problem,
                    format!("This login cannot read {what}: {}", ownership(path)),
                );
            } else if unistd::access(path, AccessFlags::W_OK).is_err() {
                self.add(
                    "permissions",
                    Health::Warning,
                    format!("This login cannot write {what}: {}", ownership(path)),
                );
            }
        }
        if self.0.len() == before {
            self.add("permissions", Health::Ok, "This login can write the records, receipts and store.");
        }
    }

    fn sharing(&mut self, workspace: &Workspace) {
        let store = workspace.store_folder();
        if let Some(kind) = mounts::networked(&store) {
            let remedy = "Put it on a local disk with \"gavel init --store DIR\".";
            let risk = "where locks can fail and colleagues' changes go unnoticed";
            self.add(
                "sharing",
                Health::Warning,
                format!("The store is on a network file system ({kind}), {risk}. {remedy}"),
            );
        }
        let in_checkout = workspace
            .adr_dirs
            .iter()
            .map(String::as_str)
            .chain([".gavel"])
            .map(|folder| workspace.root.join(folder));
        let shared = in_checkout.filter(|_| !workspace.is_pointed()).chain([store.clone()]);
        let faults: Vec<_> = shared.flat_map(|folder| access::faults(&folder)).collect();
        if let Some(first) = faults.first() {
            let more =
                if faults.len() > 1 { format!(", and {} more", faults.len() - 1) } else { String::new() };
            self.add(
                "sharing",
                Health::Warning,
                format!("{first}{more}. Its owner can run \"gavel init --shared GROUP\" again."),
            );
        }
        if store.metadata().is_ok_and(|found| found.mode() & 0o002 != 0) {
            let remedy = "Keep it to your team with \"gavel init --shared GROUP\".";
            self.add(
                "sharing",
                Health::Warning,
                format!("Anyone can write in {}. {remedy}", store.display()),
            );
        }
    }

    fn models(&mut self, workspace: &Workspace, probing: Option<&Watch>) {
        let is_wanted = |name: &str| workspace.launch.model.as_ref().is_none_or(|chosen| chosen == name);
        if let Some(Err(error)) = workspace.launch.model.as_ref().map(|name| Engine::named(workspace, name)) {
            return self.add("models", Health::Problem, error);
        }
        if workspace.user.models.is_empty() {
            self.add(
                "models",
                Health::Ok,
                "None is set up, so \"rules\" answers. Add one with \"gavel models add\".",
            );
        }
        for entry in catalog::entries(workspace)
            .into_iter()
            .filter(|entry| entry.name != RULES && is_wanted(&entry.name))
        {
            match (entry.problem, probing) {
                // A model that no role uses can wait.
                (Some(problem), None) if entry.roles.is_empty() => {
                    self.add("models", Health::Warning, problem)
                }
                (Some(problem), _) => self.add("models", Health::Problem, problem),
                (None, None) => {
                    let message = format!(
                        "\"{}\" ({}) is set up. \"gavel models test\" calls it.",
                        entry.name, entry.label
                    );
                    self.add("models", Health::Ok, message);
                }
                (None, Some(watch)) => {
                    let probe = Model::named(workspace, &entry.name)
                        .and_then(|model| runs::probe(workspace, &model, watch));
                    self.expect("models", probe.map(|probe| probe.to_string()));
                }
            }
        }
    }

    fn terminal(&mut self) {
        if !std::io::stdin().is_terminal() && !std::io::stdout().is_terminal() {
            return self.add(
                "terminal",
                Health::Ok,
                "There is none here. Commands work, and the workbench needs one.",
            );
        }
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_else(|| "dumb".into());
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        let (status, advice) = match (term.as_str(), columns, rows) {
            ("dumb", ..) => (Health::Warning, " The workbench needs a TERM such as xterm-256color."),
            (_, 80.., 24..) => (Health::Ok, ""),
            _ => (Health::Warning, " The workbench is made for 80x24 or more."),
        };
        self.add("terminal", status, format!("{term}, {columns}x{rows}.{advice}"));
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        if locale.is_some_and(|locale| !locale.to_lowercase().contains("utf")) {
            self.add(
                "terminal",
                Health::Warning,
                "The locale is not UTF-8, so the workbench draws with ASCII by default. Set LANG=C.UTF-8.",
            );
        }
    }
}

/// Whose a file is, and what would let this login in.
fn ownership(path: &Path) -> String {
    let Ok(metadata) = path.metadata() else { return format!("{}.", path.display()) };
    let (uid, gid) = (Uid::from_raw(metadata.uid()), Gid::from_raw(metadata.gid()));
    let owner = logins::of(metadata.uid());
    let group = Group::from_gid(gid).ok().flatten().map_or_else(|| gid.to_string(), |group| group.name);
    let remedy = if uid == Uid::current() {
        "Run \"chmod u+rw\" on it.".to_owned()
    } else if metadata.mode() & 0o060 == 0o060 {
        format!("Join the group {group}.")
    } else {
        format!("Ask {owner} to run \"gavel init --shared GROUP\".")
    };
    format!("{} belongs to {owner}:{group}, mode {:o}. {remedy}", path.display(), metadata.mode() & 0o7777)
}
