//! What a person is asked to trust.

use super::{Doc, Tone, toned};
use crate::app::trust::Asked;
use crate::exec::AllowedVariables;
use crate::message::{Message, msg};

/// The commands, their scripts, and the variables that they would get.
pub fn commands(asked: &Asked, variables: &AllowedVariables) -> Doc {
    let mut doc = Doc::default();
    // Not a table, in which the lines of a script could run together.
    for (place, command) in &asked.commands {
        doc.line([toned(Tone::Muted, format!("{place}: ")), toned(Tone::Code, command)]);
    }
    let lists = [
        (msg!(trust_scripts), Message::list(&asked.scripts)),
        (msg!(trust_variables), Message::list(&variables.all)),
        (msg!(trust_publish_variables), Message::list(&variables.publish)),
        (msg!(trust_withheld_variables), Message::list(asked.withheld(variables))),
    ];
    for (label, list) in lists {
        let names = toned(Tone::Code, list);
        if !names.text.is_empty() {
            doc.line([toned(Tone::Muted, format!("{label}: ")), names]);
        }
    }
    doc
}
