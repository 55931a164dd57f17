//! A person's choice among a question's options.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::{Alternative, Question};
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::text::{self, pattern};

/// What the person brings.
#[derive(Clone, Debug, Default)]
pub struct Pick {
    /// Counted from zero.
    pub option: usize,
    pub because: String,
    /// Why not each of the others, by option.
    pub against: BTreeMap<usize, String>,
    pub title: Option<String>,
}

/// An option as a person names it.
#[derive(Clone, Debug)]
pub enum OptionRef {
    /// Counted from zero.
    At(usize),
    Named(String),
}

impl Question {
    /// The place of an option. Its name must be whole, in any letter case. A number is refused if the person may mean
    /// another option by it.
    pub fn find(&self, option: &OptionRef) -> Result<usize> {
        let at = match option {
            OptionRef::At(at) => *at,
            OptionRef::Named(name) => return self.named(name).ok_or_else(|| self.no_such_option(name)),
        };
        let number = (at + 1).to_string();
        let own = self.option(at)?;
        if let Some(other) =
            self.named(&number).or_else(|| self.numbered_in_context(&number)).filter(|other| *other != at)
        {
            refuse!(compose_ambiguous_option, number, option = own.name, other = self.options[other].name);
        }
        Ok(at)
    }

    /// The question with an option that the person names, if gavel has found none in it.
    pub fn with_own_option(mut self, option: &OptionRef) -> Self {
        if let OptionRef::Named(name) = option
            && self.options.iter().all(|own| own.is_stock)
            && self.named(name).is_none()
        {
            self.options.push(Alternative { name: text::one_line(name), ..Alternative::default() });
        }
        self
    }

    /// By its name, or by the words of the context that gavel has cut to that name at a comma or a bracket.
    fn named(&self, name: &str) -> Option<usize> {
        let folded = |name: &str| text::fold(&name.replace(['`', '*', '"'], ""));
        let position = |name: &str| self.options.iter().position(|own| folded(&own.name) == folded(name));
        let as_cut = || {
            let (opening, _) = name.split_once([',', '(', '、', '（'])?;
            position(opening.trim()).filter(|_| folded(&self.context).contains(&folded(name)))
        };
        position(name).or_else(as_cut)
    }

    /// The option on a line such as "Option 3: Redis" or "3. Redis".
    fn numbered_in_context(&self, number: &str) -> Option<usize> {
        static NUMBERED: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^[#*\s-]*(?:\pL+ ?)?(?<number>[0-9]+)\**[.:)] ?(?<name>.+)$"));
        self.context.lines().find_map(|line| {
            let line = text::fold(line);
            self.named(NUMBERED.captures(&line).filter(|found| &found["number"] == number)?["name"].trim())
        })
    }

    fn option(&self, at: usize) -> Result<&Alternative> {
        self.options.get(at).ok_or_else(|| self.no_such_option(&(at + 1).to_string()))
    }

    fn no_such_option(&self, typed: &str) -> Error {
        let listed = self.options.iter().zip(1..).map(|(own, number)| format!("{number} ({})", own.name));
        Error::new(msg!(compose_no_such_option, number = typed, options = Message::list(listed)))
    }

    /// Refuses an option that there is not, or that nobody has put forward.
    pub fn check_option(&self, at: usize) -> Result<()> {
        let option = self.option(at)?;
        if option.is_stock {
            let node = self.origin.node.clone().unwrap_or_default();
            let advise = Command::Advise.with(&node);
            refuse!(compose_stock_option, node, option = option.name, advise);
        }
        Ok(())
    }

    pub(super) fn check(&self, pick: &Pick) -> Result<()> {
        self.check_option(pick.option)?;
        for at in pick.against.keys() {
            self.option(*at)?;
        }
        if pick.against.contains_key(&pick.option) {
            refuse!(compose_against_picked, number = pick.option + 1);
        }
        Ok(())
    }
}
