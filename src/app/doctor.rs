//! Checks what gavel stands on, and says how to put right what is wrong. It changes nothing.

use std::io::IsTerminal;
use std::os::unix::fs::MetadataExt;

use nix::unistd::{self, AccessFlags};
use serde::Serialize;

use self::Health::{Problem, Warning};
use crate::config::Role;
use crate::error::Result;
use crate::git::Git;
use crate::llm::{Engine, Model, RULES, catalog};
use crate::message::{Command, Message, msg};
use crate::runs::{self, State, Summary, Watch};
use crate::sharing::{access, mounts};
use crate::store::Store;
use crate::voice;
use crate::workspace::{Launch, Workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Health {
    Ok,
    Warning,
    Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    Git,
    Config,
    Store,
    Events,
    Runs,
    Permissions,
    Sharing,
    Models,
    Voice,
    Terminal,
}

impl Area {
    pub fn label(self) -> Message {
        match self {
            Self::Git => msg!(doctor_area_git),
            Self::Config => msg!(doctor_area_config),
            Self::Store => msg!(doctor_area_store),
            Self::Events => msg!(doctor_area_events),
            Self::Runs => msg!(doctor_area_runs),
            Self::Permissions => msg!(doctor_area_permissions),
            Self::Sharing => msg!(doctor_area_sharing),
            Self::Models => msg!(doctor_area_models),
            Self::Voice => msg!(voice_area),
            Self::Terminal => msg!(doctor_area_terminal),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub area: Area,
    pub status: Health,
    pub message: Message,
}

#[derive(Default)]
struct Checks(Vec<Check>);

/// Models are contacted only if there is a `probing` watch to follow the calls with. Only the
/// workbench can read a theme or a keymap, so `look` says what is wrong with those.
pub fn examine(
    launch: Launch,
    probing: Option<&Watch>,
    terminal_size: (u16, u16),
    look: fn(&Workspace) -> Vec<Message>,
) -> Vec<Check> {
    let mut checks = Checks::default();
    checks.expect(Area::Git, Git::version().map(|version| Message::verbatim(version.trim())));
    if let Some(Err(error)) = launch.folder.canonicalize().ok().map(|folder| Git::discover(&folder)) {
        checks.add(Area::Git, Problem, error.to_message());
        return checks.0;
    }
    match Workspace::open(launch) {
        Ok(workspace) => {
            checks.repository(&workspace);
            checks.config(&workspace);
            look(&workspace).into_iter().for_each(|problem| checks.add(Area::Config, Warning, problem));
            checks.store(&workspace);
            checks.permissions(&workspace);
            checks.sharing(&workspace);
            checks.models(&workspace, probing);
            checks.voice(&workspace);
        }
        Err(error) => checks.add(Area::Config, Problem, error.to_message()),
    }
    checks.terminal(terminal_size);
    checks.0
}

impl Checks {
    fn add(&mut self, area: Area, status: Health, message: Message) {
        self.0.push(Check { area, status, message });
    }

    fn expect(&mut self, area: Area, outcome: Result<Message>) {
        match outcome {
            Ok(message) => self.add(area, Health::Ok, message),
            Err(error) => self.add(area, Problem, error.to_message()),
        }
    }

    fn repository(&mut self, workspace: &Workspace) {
        let root = &workspace.root;
        match workspace.git.as_ref().map(Git::identity) {
            Some(Some((name, email))) => {
                self.add(Area::Git, Health::Ok, msg!(doctor_identity, root, name, email))
            }
            Some(None) => self.add(Area::Git, Warning, msg!(git_no_identity)),
            None => self.add(Area::Git, Warning, msg!(doctor_no_repository, root)),
        }
        if workspace.git.is_some()
            && workspace.project.require_receipts
            && let Some(why) = crate::adopt::hooks_missing(workspace)
        {
            self.add(Area::Git, Warning, why);
        }
    }

    fn config(&mut self, workspace: &Workspace) {
        let file = &workspace.dirs.config_file;
        let read = if file.exists() { msg!(doctor_config_read, file) } else { msg!(doctor_no_config, file) };
        self.add(Area::Config, Health::Ok, read);
        workspace.warnings.iter().for_each(|warning| self.add(Area::Config, Warning, warning.clone()));
        if file.metadata().is_ok_and(|metadata| metadata.mode() & 0o002 != 0) {
            self.add(Area::Config, Warning, msg!(doctor_config_writable, file));
        }
        Engine::dangling(workspace).for_each(|complaint| self.add(Area::Config, Problem, complaint));
        if workspace.user.models.contains_key(RULES) {
            self.add(Area::Config, Warning, msg!(doctor_hidden_model, name = RULES));
        }
    }

    fn store(&mut self, workspace: &Workspace) {
        if let Some(unreadable) = access::unreadable_store(workspace) {
            return self.add(Area::Store, Problem, unreadable);
        }
        let file = Store::file_in(&workspace.store_folder());
        if !workspace.has_store() {
            return self.add(Area::Store, Health::Ok, msg!(doctor_no_store, file));
        }
        // Not `store_to_read`, which gives a reader an empty store in place of one that does not open.
        let opened = Store::create(&workspace.store_folder(), workspace.actor.clone())
            .and_then(|store| store.check_integrity().map(|()| store));
        let store = match opened {
            Ok(store) => store,
            Err(error) => {
                return self.add(Area::Store, Problem, msg!(common_labelled, label = file, value = error));
            }
        };
        self.expect(Area::Store, store.version().map(|version| msg!(doctor_store_sound, file, version)));
        self.expect(Area::Events, store.check_events().map(|count| msg!(doctor_events_whole, count)));
        let is_waiting = |run: &Summary| matches!(run.state, State::Interrupted | State::Suspended);
        for Summary { id, kind, state, .. } in
            runs::list(workspace, 50).into_iter().flatten().filter(is_waiting)
        {
            let resume = Command::RunsResume.with(id);
            let cancel = Command::RunsCancel.with(id);
            let waits =
                msg!(doctor_run_waits, id, kind = kind.label(), state = state.label(), resume, cancel);
            self.add(Area::Runs, Warning, waits);
        }
    }

    fn permissions(&mut self, workspace: &Workspace) {
        let store = workspace.store_folder();
        let mut places = vec![
            (msg!(doctor_place_store_folder), store.clone()),
            (msg!(doctor_place_receipts), workspace.root.join(".gavel/receipts")),
            (msg!(doctor_place_cache), workspace.dirs.cache.clone()),
            (msg!(doctor_place_log), workspace.dirs.state.clone()),
        ];
        if workspace.has_store() {
            places.push((msg!(doctor_place_store), Store::file_in(&store)));
        }
        places.extend(
            workspace.adr_dirs.iter().map(|folder| (msg!(doctor_place_records), workspace.root.join(folder))),
        );
        let before = self.0.len();
        for (place, path) in places {
            // What is missing will be made inside the nearest folder that exists.
            let Some(path) = path.ancestors().find(|path| path.exists()) else { continue };
            if unistd::access(path, AccessFlags::R_OK).is_err() {
                let ownership = access::ownership(path);
                self.add(Area::Permissions, Problem, msg!(doctor_cannot_read, place, ownership));
            } else if unistd::access(path, AccessFlags::W_OK).is_err() {
                let ownership = access::ownership(path);
                self.add(Area::Permissions, Warning, msg!(doctor_cannot_write, place, ownership));
            }
        }
        if self.0.len() == before {
            self.add(Area::Permissions, Health::Ok, msg!(doctor_can_write));
        }
    }

    fn sharing(&mut self, workspace: &Workspace) {
        let store = workspace.store_folder();
        if let Some(kind) = mounts::networked(&store) {
            let init = Command::InitStore.with("DIR");
            self.add(Area::Sharing, Warning, msg!(doctor_networked, kind, init));
        }
        let mut faults = Vec::new();
        if !workspace.is_pointed() {
            for folder in workspace.adr_dirs.iter().map(String::as_str).chain([".gavel"]) {
                faults.extend(access::faults(&workspace.root.join(folder)));
            }
        }
        faults.extend(access::faults(&store));
        let share = Command::InitShared.with("GROUP");
        if let Some((first, others)) = faults.split_first() {
            self.add(
                Area::Sharing,
                Warning,
                msg!(doctor_wrong_permissions, first, count = others.len(), share),
            );
        }
        if store.metadata().is_ok_and(|found| found.mode() & 0o002 != 0) {
            self.add(Area::Sharing, Warning, msg!(doctor_store_writable, folder = store, share));
        }
    }

    fn models(&mut self, workspace: &Workspace, probing: Option<&Watch>) {
        let chosen = workspace.launch.model.as_deref();
        if let Some(Err(error)) = chosen.map(|name| Engine::named(workspace, name)) {
            return self.add(Area::Models, Problem, error.to_message());
        }
        if workspace.user.models.is_empty() {
            self.add(Area::Models, Health::Ok, msg!(doctor_no_models, add = Command::ModelsAdd));
        }
        for catalog::Entry { name, label, roles, problem, .. } in catalog::entries(workspace) {
            if name == RULES || chosen.is_some_and(|chosen| chosen != name) {
                continue;
            }
            match (problem, probing) {
                // A model that no role uses can wait.
                (Some(problem), None) if roles.is_empty() => self.add(Area::Models, Warning, problem),
                (Some(problem), _) => self.add(Area::Models, Problem, problem),
                (None, None) => {
                    let set_up = msg!(doctor_model_set_up, name, label, test = Command::ModelsTest);
                    self.add(Area::Models, Health::Ok, set_up);
                }
                (None, Some(watch)) => {
                    let probe = Model::named(workspace, &name)
                        .and_then(|model| runs::probe(workspace, &model, watch));
                    self.expect(Area::Models, probe.map(|probe| probe.summary()));
                }
            }
        }
    }

    /// Only what the user has set up is checked.
    fn voice(&mut self, workspace: &Workspace) {
        let settings = &workspace.user.voice;
        let has_transcriber = Engine::name_for(workspace, Role::Transcriber) != RULES;
        if has_transcriber || !settings.record.is_empty() {
            self.expect(
                Area::Voice,
                voice::transcriber(workspace).map(|model| msg!(voice_transcribes, name = model.name)),
            );
            match voice::ffmpeg(workspace) {
                Some(program) => self.add(Area::Voice, Health::Ok, msg!(voice_decodes_with, program)),
                None => self.add(Area::Voice, Warning, msg!(voice_only_wav)),
            }
        }
        if !settings.record.is_empty() {
            self.expect(
                Area::Voice,
                voice::recorder(workspace).map(|program| msg!(voice_records_with, program)),
            );
        }
        if !settings.speak.is_empty() {
            self.expect(
                Area::Voice,
                voice::speaker(workspace).map(|program| msg!(voice_speaks_with, program)),
            );
        }
    }

    fn terminal(&mut self, (columns, rows): (u16, u16)) {
        if !std::io::stdin().is_terminal() && !std::io::stdout().is_terminal() {
            return self.add(Area::Terminal, Health::Ok, msg!(doctor_no_terminal));
        }
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_else(|| "dumb".into());
        let (status, advice) = match (term.as_str(), columns, rows) {
            ("dumb", ..) => (Warning, msg!(doctor_dumb_terminal)),
            (_, 80.., 24..) => (Health::Ok, Message::default()),
            _ => (Warning, msg!(doctor_small_terminal)),
        };
        let found = msg!(doctor_terminal, term, columns, rows);
        self.add(Area::Terminal, status, Message::sentences([found, advice]));
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        if locale.is_some_and(|locale| !locale.to_lowercase().contains("utf")) {
            self.add(Area::Terminal, Warning, msg!(doctor_not_utf8));
        }
    }
}
