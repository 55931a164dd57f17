//! A person's choice among a question's options.

use std::collections::BTreeMap;

use super::Question;
use crate::error::{Result, refuse};
use crate::message::{Command, Message};
use crate::text;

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
    /// The place of an option. Its name must be whole, in any letter case.
    pub fn find(&self, option: &OptionRef) -> Result<usize> {
        let folded = |name: &str| text::fold(&name.replace(['`', '*'], ""));
        let (found, typed) = match option {
            OptionRef::At(at) => (Some(*at).filter(|at| *at < self.options.len()), (at + 1).to_string()),
            OptionRef::Named(name) => {
                (self.options.iter().position(|own| folded(&own.name) == folded(name)), name.clone())
            }
        };
        let Some(at) = found else {
            let listed = self.options.iter().zip(1..).map(|(own, number)| format!("{number} ({})", own.name));
            refuse!(compose_no_such_option, number = typed, options = Message::list(listed));
        };
        Ok(at)
    }

    /// Refuses an option that there is not, or that nobody has put forward.
    pub fn check_option(&self, at: usize) -> Result<()> {
        let option = &self.options[self.find(&OptionRef::At(at))?];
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
            self.find(&OptionRef::At(*at))?;
        }
        if pick.against.contains_key(&pick.option) {
            refuse!(compose_against_picked, number = pick.option + 1);
        }
        Ok(())
    }
}
