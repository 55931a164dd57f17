//! `gavel models`.

use super::console::{Console, Exit};
use super::parsers::one_of;
use super::progress::watched;
use crate::config::{Kind, ModelConfig, Role};
use crate::error::{Error, Result, refuse};
use crate::llm::{Engine, Model, RULES, catalog};
use crate::message::{Command, msg};
use crate::present::{self, Doc};
use crate::runs;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Action {
    List,
    Presets,
    Add(Box<Add>),
    Offered {
        name: String,
    },
    Test {
        name: Option<String>,
    },
    Use {
        name: String,
        #[arg(long, value_parser = one_of::<Role>())]
        role: Option<Role>,
    },
    Reset {
        #[arg(value_parser = one_of::<Role>())]
        role: Role,
    },
    Remove {
        name: String,
    },
}

#[derive(clap::Args)]
pub struct Add {
    name: String,
    #[arg(long, conflicts_with = "kind")]
    preset: Option<String>,
    #[arg(long, value_parser = one_of::<Kind>())]
    kind: Option<Kind>,
    #[arg(long)]
    url: Option<String>,
    #[arg(long)]
    id: Option<String>,
    #[arg(long, value_name = "VARIABLE")]
    key_env: Option<String>,
    #[arg(long, value_name = "NAME=VARIABLE")]
    header: Vec<String>,
    #[arg(long)]
    default: bool,
    #[arg(long)]
    replace: bool,
    #[arg(last = true, value_name = "PROGRAM")]
    run: Vec<String>,
}

impl Action {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::List => {}
            Self::Presets => return presets(workspace, console),
            Self::Offered { name } => return offered(workspace, console, &name),
            Self::Test { name } => return test(workspace, console, name),
            Self::Add(add) => add.run(workspace, console)?,
            Self::Use { name, role } => {
                catalog::choose(workspace, &name, role)?;
                if let Engine::Model(model) = Engine::named(workspace, &name)? {
                    let transcribes = role == Some(Role::Transcriber);
                    console.note(if transcribes { model.audio_disclosure() } else { model.disclosure() });
                    if role == Some(Role::Embedding) {
                        console.note(msg!(why_embedding_disclosure));
                    }
                }
            }
            Self::Reset { role } => catalog::release(workspace, role)?,
            Self::Remove { name } => catalog::remove(workspace, &name)?,
        }
        list(&workspace.reopen()?, console)
    }
}

fn list(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let entries = catalog::entries(workspace);
    console.report(&entries, || present::models::list(&entries))?;
    entries.iter().filter_map(|entry| entry.problem.as_ref()).for_each(|problem| console.warn(problem));
    Engine::dangling(workspace).for_each(|complaint| console.warn(complaint));
    if entries.len() == 1 {
        console.note(msg!(models_none_yet, presets = Command::ModelsPresets, add = Command::ModelsAdd));
    }
    Ok(Exit::Done)
}

fn presets(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let presets = catalog::presets(workspace)?;
    let destination = |preset: &catalog::Preset| {
        Model::new(workspace, &preset.name, preset.config.clone()).map(|model| model.destination())
    };
    let destinations: Vec<String> = presets.iter().map(destination).collect::<Result<_>>()?;
    console.report(&presets, || present::models::presets(&presets, &destinations))
}

fn preset(workspace: &Workspace, name: &str) -> Result<ModelConfig> {
    let found = catalog::presets(workspace)?.into_iter().find(|preset| preset.name == name);
    found
        .map(|preset| preset.config)
        .ok_or_else(|| Error::new(msg!(models_no_preset, name, presets = Command::ModelsPresets)))
}

fn offered(workspace: &Workspace, console: &Console, name: &str) -> Result<Exit> {
    let config = workspace.user.models.get(name).cloned().map_or_else(|| preset(workspace, name), Ok)?;
    if config.kind == Kind::Command {
        refuse!(models_program_has_no_list, name);
    }
    let names = Model::new(workspace, name, config)?.offered()?;
    if names.is_empty() {
        console.note(msg!(models_none_offered));
    }
    if console.json { console.show_json(&names) } else { console.show_text(&names.join("\n")) }
}

fn test(workspace: &Workspace, console: &Console, name: Option<String>) -> Result<Exit> {
    let name = name.as_ref().or(workspace.launch.model.as_ref()).or(workspace.user.default_model.as_ref());
    let Engine::Model(model) = Engine::named(workspace, name.map_or(RULES, String::as_str))? else {
        refuse!(models_nothing_to_test, name = RULES, list = Command::Models);
    };
    let probe = watched(|watch| runs::probe(workspace, &model, watch))?;
    console.report(&probe, || Doc::of(probe.summary()))
}

impl Add {
    fn run(self, workspace: &Workspace, console: &Console) -> Result<()> {
        let name = &self.name;
        if workspace.user.models.contains_key(name) && !self.replace {
            return Err(Error::new(msg!(models_name_taken, name)).with_remedy(msg!(models_or_replace)));
        }
        let has_program = !self.run.is_empty();
        let mut config = match (self.kind, &self.preset) {
            (Some(kind), _) => ModelConfig::of(kind),
            (None, None) if has_program => ModelConfig::of(Kind::Command),
            (None, chosen) => preset(workspace, chosen.as_ref().unwrap_or(name))?,
        };
        let has_server = self.url.is_some() || self.id.is_some() || !self.header.is_empty();
        let is_program = config.kind == Kind::Command;
        if (is_program && has_server) || (!is_program && has_program) {
            refuse!(models_server_or_program);
        }
        config.url = self.url.or(config.url);
        config.model = self.id.or(config.model);
        config.key_env = self.key_env.or(config.key_env);
        for header in &self.header {
            // Without a variable it is refused below, where nothing that was typed is repeated.
            let (header, variable) = header.split_once('=').unwrap_or((header, ""));
            config.headers.insert(header.to_owned(), variable.to_owned());
        }
        if has_program {
            config.run = self.run;
            // The user means the program that they can see from here.
            if let Some(program) =
                config.run.first_mut().filter(|program| program.contains('/') && !program.starts_with('~'))
            {
                *program =
                    workspace.launch.folder.join(&program).components().as_path().display().to_string();
            }
        }
        let mut model = Model::new(workspace, name, config)?;
        model.require_own_url()?;
        console.note(model.disclosure());
        if !is_program && model.config.model.is_none() {
            model.config.model = Some(pick(&model, console)?);
        }
        if self.default {
            catalog::require_fit(&model, None)?;
        }
        catalog::save(workspace, &model)?;
        if self.default {
            catalog::choose(workspace, name, None)?;
        }
        console.note(msg!(
            models_saved,
            file = workspace.dirs.config_file,
            test = Command::ModelsTest.with(name)
        ));
        if model.is_for_speech() {
            console.note(msg!(voice_give_it_the_role, choose = catalog::as_transcriber(name)));
        }
        Ok(())
    }
}

/// Lets the person at the terminal choose among what the server offers.
fn pick(model: &Model, console: &Console) -> Result<String> {
    let unchosen = || Error::new(msg!(models_none_picked, offered = Command::ModelsOffered.with("PRESET")));
    let mut answer = console.ask(msg!(models_ask_id)).ok_or_else(unchosen)?;
    if answer.is_empty() {
        let names = model.offered()?;
        for (number, name) in (1..).zip(&names) {
            console.note(format!("{number}  {name}"));
        }
        answer =
            console.ask(msg!(models_ask_number)).filter(|answer| !answer.is_empty()).ok_or_else(unchosen)?;
        if let Ok(number) = answer.parse::<usize>() {
            answer = names.get(number.wrapping_sub(1)).ok_or_else(unchosen)?.clone();
        }
    }
    Ok(answer)
}
