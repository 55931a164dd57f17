//! Each command's help, from `help.ftl`. The command line is first parsed with none, so that a command
//! that runs does not pay for it.
//!
//! The pages are laid out here, since clap's headings are always English and it wraps only at spaces.

use clap::{Arg, Command};

use super::{draw, overview};
use crate::message::{Message, msg};
use crate::present::{Doc, Span, Tone, glossary, toned};

pub const WIDEST: usize = 100;

/// Stands for the hyphen in a value such as `dead-link` until the page is laid out.
const NON_BREAKING_HYPHEN: &str = "\u{2011}";

/// Which commands gavel's own page lists.
#[derive(Clone, Copy)]
pub enum Listing {
    Everyday,
    All,
}

/// A command, with the id of its message.
pub struct Help {
    command: Command,
    id: String,
}

impl Help {
    /// `command` has been built, and so knows its full name.
    pub fn of(command: &Command) -> Self {
        Self { command: command.clone(), id: message_id(command) }
    }

    pub fn name(&self) -> &str {
        self.command.get_bin_name().unwrap_or_default()
    }

    pub fn about(&self) -> Message {
        Message::named(self.id.clone()).unwrap_or_default()
    }

    fn attribute(&self, name: &str) -> Option<Message> {
        Message::named(format!("{}.{name}", self.id))
    }

    pub fn about_argument(&self, argument: &Arg) -> Option<Message> {
        let name = attribute_of(argument);
        self.attribute(&name).or_else(|| Message::named(format!("help_shared.{name}")))
    }

    pub fn page(&self, width: usize, has_colour: bool) -> String {
        lay_out(&self.doc(), width, has_colour)
    }

    /// clap's usage without its heading.
    pub fn usage(&self) -> String {
        self.command.clone().render_usage().to_string().trim_start_matches("Usage:").trim().to_owned()
    }

    /// One on each line.
    pub fn examples(&self) -> String {
        self.attribute("examples").unwrap_or_default().to_string()
    }

    fn about_and_usage(&self) -> Doc {
        let mut doc = Doc::of(self.about());
        let usage = self.usage();
        doc.gap().item(toned(Tone::Heading, format!("{} ", msg!(cli_usage))), [unbroken(&usage).into()]);
        doc
    }

    fn everyday_doc(&self) -> Doc {
        let mut doc = self.about_and_usage();
        doc.text(self.attribute("details").unwrap_or_default());
        for group in overview::everyday() {
            let rows = group.commands.into_iter().map(|(name, about)| row(format!("{name:6}"), &[about]));
            add_section(&mut doc, group.heading, rows.collect());
        }
        doc.gap().text(msg!(cli_where_the_rest_are));
        doc
    }

    fn doc(&self) -> Doc {
        let mut doc = self.about_and_usage();
        if self.id == "help_gavel" {
            for group in overview::all(&self.command) {
                add_section(&mut doc, group.heading, group.commands.into_iter().map(command_row).collect());
            }
        } else if self.command.get_name() != "help" {
            add_section(
                &mut doc,
                msg!(cli_commands),
                self.command.get_subcommands().map(command_row).collect(),
            );
        }
        let rows = |is_wanted: fn(&Arg) -> bool| {
            let shown = self.command.get_arguments().filter(|argument| !argument.is_hide_set());
            shown.filter(|argument| is_wanted(argument)).map(|argument| self.argument_row(argument)).collect()
        };
        add_section(&mut doc, msg!(cli_arguments), rows(Arg::is_positional));
        add_section(
            &mut doc,
            msg!(cli_options),
            rows(|option| !option.is_positional() && !option.is_global_set()),
        );
        add_section(&mut doc, msg!(cli_global_options), rows(Arg::is_global_set));

        if self.id == "help_gavel" {
            let rows = glossary::terms().into_iter().map(|[term, meaning]| row(term.to_string(), &[meaning]));
            add_section(&mut doc, msg!(cli_glossary), rows.collect());
        }
        if let Some(details) = self.attribute("details") {
            doc.gap().text(details);
        }
        let examples = self.examples();
        doc.heading(msg!(cli_examples, count = examples.lines().count()));
        for example in examples.lines() {
            doc.item("  ", [unbroken(example).into()]);
        }
        doc
    }

    fn argument_row(&self, argument: &Arg) -> Vec<Span> {
        let short = match (argument.get_short(), argument.get_long()) {
            (Some(short), Some(_)) => format!("-{short}, "),
            (None, Some(_)) => " ".repeat(4),
            (_, None) => String::new(),
        };
        let mut parts = Vec::from_iter(self.about_argument(argument));
        if argument.get_action().takes_values() {
            let defaults = argument.get_default_values().iter();
            parts.extend(defaults.map(|value| msg!(cli_default, value = value.to_string_lossy())));
            let values: Vec<_> =
                argument.get_possible_values().iter().map(|value| unbroken(value.get_name())).collect();
            if !values.is_empty() && !argument.is_hide_possible_values_set() {
                parts.push(msg!(cli_possible_values, values = values.join(", ")));
            }
        }
        row(format!("{short}{argument}"), &parts)
    }
}

fn lay_out(doc: &Doc, width: usize, has_colour: bool) -> String {
    draw::wrapped(doc, width, has_colour).replace(NON_BREAKING_HYPHEN, "-")
}

/// `gavel help node` is described as `gavel node` is.
fn message_id(command: &Command) -> String {
    if command.get_name() == "help" {
        return "help_help".to_owned();
    }
    let line = command.get_bin_name().unwrap_or_default().trim_start_matches("gavel ");
    format!("help_{}", line.replace("help ", "").replace(' ', "_"))
}

/// An option's long name, or a positional argument's name up to any `=`.
fn attribute_of(argument: &Arg) -> String {
    if let Some(long) = argument.get_long() {
        return long.to_owned();
    }
    if let Some(short) = argument.get_short() {
        return short.to_string();
    }
    let name = argument.get_value_names().and_then(|names| names.first()?.split('=').next());
    name.unwrap_or_default().to_owned()
}

fn command_row(command: &Command) -> Vec<Span> {
    let mut parts = Vec::from_iter(Message::named(message_id(command)));
    parts.extend(command.get_visible_aliases().map(|name| msg!(cli_alias, name)));
    row(command.get_name().to_owned(), &parts)
}

fn row(name: String, parts: &[Message]) -> Vec<Span> {
    let parts: Vec<String> = parts.iter().map(Message::to_string).collect();
    vec![toned(Tone::Key, format!("  {name}")), parts.join(" ").into()]
}

fn add_section(doc: &mut Doc, heading: Message, rows: Vec<Vec<Span>>) {
    if !rows.is_empty() {
        doc.heading(heading).table(false, rows);
    }
}

fn unbroken(text: &str) -> String {
    text.replace('-', NON_BREAKING_HYPHEN)
}

/// `gavel`, which now prints these pages when it is asked for help.
pub fn with_pages(mut gavel: Command, listing: Listing) -> Command {
    fn add_pages(command: Command, width: usize) -> Command {
        // clap drops the colours where they are not wanted.
        let page = Help::of(&command).page(width, true);
        if command.get_name() == "help" {
            return command.override_help(page);
        }
        command.override_help(page).mut_subcommands(|command| add_pages(command, width))
    }
    gavel.build();
    let width = draw::terminal_width().map_or(WIDEST, |width| width.min(WIDEST));
    let everyday = Help::of(&gavel).everyday_doc();
    match listing {
        Listing::Everyday => add_pages(gavel, width).override_help(lay_out(&everyday, width, true)),
        Listing::All => add_pages(gavel, width),
    }
}

/// `gavel`, with the descriptions that a shell shows beside its completions.
pub fn with_descriptions(mut gavel: Command) -> Command {
    fn describe(command: Command) -> Command {
        let help = Help::of(&command);
        let describe_argument = |argument: Arg| {
            let about = help.about_argument(&argument).unwrap_or_default();
            argument.help(about.to_string())
        };
        command.about(help.about().to_string()).mut_args(describe_argument).mut_subcommands(describe)
    }
    gavel.build();
    describe(gavel)
}

/// Every command below `gavel`, without the options that all of them share.
pub fn commands(gavel: &Command) -> Vec<Help> {
    fn gather(command: &Command, above: &str, found: &mut Vec<Help>) {
        for command in command.get_subcommands() {
            let name = format!("{above} {}", command.get_name());
            let mut alone =
                command.clone().bin_name(&name).disable_help_flag(true).disable_help_subcommand(true);
            alone.build();
            found.push(Help::of(&alone));
            gather(&alone, &name, found);
        }
    }
    let mut found = Vec::new();
    gather(gavel, "gavel", &mut found);
    found
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::error::ErrorKind;
    use clap::{CommandFactory, Parser};
    use strum::VariantArray;

    use super::*;
    use crate::cli::Cli;
    use crate::message::{self, names_in};
    use crate::text::Language;

    fn all() -> Vec<Help> {
        let mut gavel = Cli::command();
        let mut all = commands(&gavel);
        gavel.build();
        all.extend([Help::of(&gavel), Help::of(gavel.find_subcommand("help").unwrap())]);
        all
    }

    #[test]
    fn the_catalogue_words_every_command_and_argument_and_no_other() {
        let worded = names_in("help");
        let mut wanted = BTreeSet::new();
        for Help { command, id } in all() {
            for argument in command.get_arguments().filter(|argument| !argument.is_hide_set()) {
                let own = format!("{id}.{}", attribute_of(argument));
                let shared = format!("help_shared.{}", attribute_of(argument));
                wanted.insert(if worded.contains(&own) || !worded.contains(&shared) { own } else { shared });
            }
            wanted.extend(worded.get(&format!("{id}.details")).cloned());
            wanted.extend([format!("{id}.examples"), id]);
        }
        assert_eq!(Vec::from_iter(wanted.symmetric_difference(&worded)), [""; 0]);
    }

    #[test]
    fn no_help_is_compiled_into_a_command() {
        for Help { command, id } in commands(&Cli::command()) {
            assert!(command.get_about().is_none() && command.get_after_help().is_none(), "{id}");
            assert!(command.get_arguments().all(|argument| argument.get_help().is_none()), "{id}");
        }
    }

    #[test]
    fn every_example_parses_in_every_language() {
        for help in all() {
            for language in Language::VARIANTS {
                let examples = help.attribute("examples").unwrap().in_language(*language);
                assert!(examples.contains("gavel "), "{}", help.id);
                for example in examples.lines().filter(|example| example.starts_with("gavel ")) {
                    let words = shell_words::split(example).unwrap();
                    let line =
                        words.iter().take_while(|word| !["|", ">", "<", "&&"].contains(&word.as_str()));
                    let failure = Cli::try_parse_from(line).err().map(|error| error.kind());
                    assert!(matches!(failure, None | Some(ErrorKind::DisplayHelp)), "{example}");
                }
            }
        }
    }

    #[test]
    fn every_command_that_a_message_can_name_exists() {
        let mut gavel = Cli::command();
        gavel.build();
        for named in message::Command::VARIANTS {
            let line = named.line("");
            let mut command = &gavel;
            for word in line.split(' ').skip(1) {
                match word.strip_prefix("--") {
                    Some(long) => assert!(
                        command.get_arguments().any(|option| option.get_long() == Some(long)),
                        "{line}"
                    ),
                    None => command = command.find_subcommand(word).expect(&line),
                }
            }
        }
    }
}
