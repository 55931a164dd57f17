//! The commands that write and review a record.

mod import;
mod relay;
mod review;

use std::path::PathBuf;

pub(super) use self::relay::{Args as Relay, conclude as conclude_relay, show_diagram};
pub(super) use self::review::show as show_review;
use super::console::{Console, Exit};
use super::corpus::show_record;
use super::parsers::one_of;
use super::progress::attended;
use crate::adr::{Part, TitleStyle};
use crate::compose::{self, OptionRef, Pick, Question, Shape, Sorting, Template};
use crate::corpus::Corpus;
use crate::desk::NodeId;
use crate::error::{Error, Result};
use crate::message::{self, Message, msg};
use crate::review::Mode;
use crate::workspace::Workspace;
use crate::{app, present, text};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    New {
        title: String,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        notes: Option<String>,
        #[command(flatten)]
        shape: ShapeArgs,
        #[arg(long)]
        edit: bool,
    },
    Draft {
        #[arg(value_name = "NODE")]
        source: String,
        #[arg(long, value_name = "K", value_parser = option)]
        option: OptionRef,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        because: Option<String>,
        #[arg(long, value_name = "K=TEXT", value_parser = objection)]
        against: Vec<(OptionRef, String)>,
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
        #[command(flatten)]
        shape: ShapeArgs,
        #[arg(long)]
        edit: bool,
    },
    Edit {
        #[arg(value_name = "REF")]
        record: String,
    },
    Import(import::Args),
    Relay(relay::Args),
    Review(review::Args),
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Mode>())]
    mode: Mode,
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Template>())]
    template: Template,
    #[arg(long, value_name = "REF")]
    supersedes: Vec<String>,
    #[arg(long, value_name = "REF")]
    amends: Vec<String>,
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
    #[arg(long = "section", value_name = "HEADING=TEXT", value_parser = section)]
    sections: Vec<(String, String)>,
    #[arg(long, value_name = "WORDS")]
    slug: Option<String>,
    #[arg(long, value_name = "FILE")]
    context: Vec<PathBuf>,
}

impl ShapeArgs {
    /// Asks for the file's name, if the folder's are in another language than the title.
    fn for_title(self, workspace: &Workspace, console: &Console, title: &str) -> Result<Shape> {
        let Self { mode, template, supersedes, amends, tags, sections, mut slug, context } = self;
        if slug.is_none() && !title.is_ascii() && Corpus::load(workspace)?.slug_style().needs_words_for(title)
        {
            slug = console.ask(msg!(compose_ask_skippable, question = msg!(compose_ask_slug)));
            if slug.is_none() {
                console.note(msg!(compose_slug_not_given));
            }
        }
        Ok(Shape {
            mode,
            template,
            supersedes,
            amends,
            tags,
            sections,
            slug: slug.unwrap_or_default(),
            context,
            sorting: None,
        })
    }
}

fn option(typed: &str) -> Result<OptionRef, Message> {
    match text::fold(typed).trim().parse::<usize>() {
        Ok(number) => number.checked_sub(1).map(OptionRef::At).ok_or_else(|| msg!(compose_option_form)),
        Err(_) if typed.trim().is_empty() => Err(msg!(compose_option_form)),
        Err(_) => Ok(OptionRef::Named(typed.trim().to_owned())),
    }
}

fn objection(typed: &str) -> Result<(OptionRef, String), Message> {
    let read = |(which, why): (&str, &str)| Some((option(which).ok()?, why.to_owned()));
    typed.split_once('=').and_then(read).ok_or_else(|| msg!(compose_against_form))
}

fn section(typed: &str) -> Result<(String, String), Message> {
    let (heading, text) = typed.split_once('=').ok_or_else(|| msg!(compose_section_form))?;
    Ok((heading.trim().to_owned(), text.trim().to_owned()))
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let (path, opens_editor) = match self {
            Self::Import(args) => return args.run(workspace, console),
            Self::Relay(args) => return args.run(workspace, console),
            Self::Review(args) => return args.run(workspace, console),
            Self::Edit { record } => {
                let path = Corpus::load(workspace)?.find(workspace, &record)?.path.clone();
                app::editor::open(workspace, &path)?;
                return show_record(workspace, console, &path, &path);
            }
            Self::New { title, notes: None, shape, edit } => {
                let shape = shape.for_title(workspace, console, &title)?;
                (compose::start(workspace, &title, "", &shape)?, edit)
            }
            Self::New { title, notes: Some(notes), shape, edit } => {
                let mut shape = shape.for_title(workspace, console, &title)?;
                if console.can_ask() && !console.yes {
                    let proposed = compose::sorting(workspace, &title, &notes, &shape)?;
                    shape.sorting = proposed.map(|proposed| checked(console, proposed));
                } else if let Some(sentence) = compose::guessed_decision(workspace, &title, &notes, &shape)? {
                    console.note(msg!(compose_decision_guessed, sentence));
                }
                (finish(workspace, console, compose::start(workspace, &title, &notes, &shape)?, &shape), edit)
            }
            Self::Draft { source, option, because, against, title, shape, edit } => {
                let (question, at) = question(workspace, console, &source, &option)?;
                question.check_option(at)?;
                let against = against.into_iter().map(|(which, why)| Ok((question.find(&which)?, why)));
                let against = against.collect::<Result<_>>()?;
                let name = &question.options[at].name;
                if matches!(option, OptionRef::At(_)) && title.is_some() && because.is_some() {
                    // Nothing else that is printed would show a wrong number.
                    console.note(msg!(compose_option_taken, number = at + 1, option = name));
                }
                question.warnings.iter().for_each(|warning| console.warn(warning));
                let ask = || console.ask(msg!(compose_ask_why, option = name));
                let because = because.or_else(ask).unwrap_or_default();
                let stated = match &title {
                    Some(typed) => typed.clone(),
                    None => compose::title(&workspace.assets, TitleStyle::default(), &question, at)?,
                };
                let shape = shape.for_title(workspace, console, &stated)?;
                let pick = Pick { option: at, because, against, title };
                (
                    finish(workspace, console, compose::draft(workspace, &question, &pick, &shape)?, &shape),
                    edit,
                )
            }
        };
        if opens_editor && let Err(error) = app::editor::open(workspace, &path) {
            warn_unfinished(console, &path, &error);
        }
        let exit = show_record(workspace, console, &path, &path)?;
        if console.takes_suggestions() {
            console.suggest(next_steps(workspace, &path));
        }
        Ok(exit)
    }
}

/// Shows how the notes would be sorted, and takes the person's corrections.
fn checked(console: &Console, mut sorting: Sorting) -> Sorting {
    console.note_doc(&present::notes::sorting(&sorting));
    let question = msg!(compose_ask_decision_numbers, numbers = sorting.numbers(Part::Decision));
    ask_until_taken(console, &question, |typed| sorting.set_decision(typed));
    if sorting.goes_on_after_decision() {
        let question = msg!(compose_ask_consequence_numbers, numbers = sorting.numbers(Part::Consequences));
        ask_until_taken(console, &question, |typed| sorting.set_consequences(typed));
    }
    sorting
}

/// An empty answer leaves things as they are.
fn ask_until_taken(console: &Console, question: &Message, mut take: impl FnMut(&str) -> Result<()>) {
    while let Some(typed) = console.ask(question).filter(|typed| !typed.is_empty()) {
        match take(&typed) {
            Ok(()) => return,
            Err(error) => console.error(error),
        }
    }
}

fn next_steps(workspace: &Workspace, path: &str) -> Message {
    let number = Corpus::load(workspace).and_then(|corpus| Ok(corpus.reference(corpus.at(path)?)));
    let record = number.unwrap_or_else(|_| shell_words::quote(path).into_owned());
    let accept = message::Command::Accept.with(format!("{record} --basis TEXT"));
    msg!(cli_next_accept, edit = message::Command::Edit.with(&record), accept)
}

/// The question of a node or a run, and the place of `option` among its options.
fn question(
    workspace: &Workspace,
    console: &Console,
    source: &str,
    option: &OptionRef,
) -> Result<(Question, usize)> {
    match crate::desk::numbered(workspace, source)?.parse::<NodeId>() {
        Ok(node) => {
            let advice = attended(console, |watch| app::advice::latest_or_ask(workspace, node, watch))?;
            let question = app::draft::from_advice(workspace, &advice)?.with_own_option(option);
            let at = question.find(option)?;
            Ok((question, at))
        }
        Err(error) => {
            let run = source.parse().map_err(|_| error)?;
            // A discussion's dissent depends on the choice, and a name's place is known only once that is loaded.
            let assumed = match option {
                OptionRef::At(at) => *at,
                OptionRef::Named(_) => 0,
            };
            let question = app::draft::from_run(workspace, run, assumed)?;
            let at = question.find(option)?;
            Ok((if at == assumed { question } else { app::draft::from_run(workspace, run, at)? }, at))
        }
    }
}

fn finish(workspace: &Workspace, console: &Console, path: String, shape: &Shape) -> String {
    if let Err(error) = relay::complete(workspace, console, &path, &shape.context) {
        warn_unfinished(console, &path, &error);
    }
    path
}

/// The record exists by now. Failing here would invite a second try, and with it a second record.
fn warn_unfinished(console: &Console, path: &str, error: &Error) {
    console.warn(Message::lines([msg!(compose_stays_assembled, path), error.to_message()]));
}
