//! `gavel look`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::console::{Console, Exit};
use crate::app::look::{self, Choices, Setting};
use crate::error::Result;
use crate::message::{Message, interface, msg};
use crate::present::{Doc, Span, Tone, toned};
use crate::tui;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Look {
    #[arg(long, value_name = "en|ja|auto")]
    language: Option<String>,
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    #[arg(long, value_name = "NAME")]
    keymap: Option<String>,
    #[arg(long, value_name = "on|off", value_parser = on_or_off(), ignore_case = true, hide_possible_values = true)]
    mouse: Option<bool>,
}

fn on_or_off() -> impl TypedValueParser<Value = bool> {
    let on = PossibleValue::new("on").aliases(["true", "t", "yes", "y", "1"]);
    let off = PossibleValue::new("off").aliases(["false", "f", "no", "n", "0"]);
    PossibleValuesParser::new([on.clone(), off]).map(move |typed| on.matches(&typed, true))
}

impl Look {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let settings = [Setting::Language, Setting::Theme, Setting::Keymap];
        for (setting, name) in settings.into_iter().zip([self.language, self.theme, self.keymap]) {
            if let Some(name) = name {
                setting.choose(workspace, &name)?;
            }
        }
        if let Some(is_wanted) = self.mouse {
            look::use_mouse(workspace, is_wanted)?;
        }

        let workspace = workspace.reopen()?;
        interface::set_language(workspace.user.ui_language);
        tui::look_problems(&workspace).iter().for_each(|problem| console.warn(problem));
        let [language, theme, keymap] = settings.map(|setting| setting.choices(&workspace));
        let mouse = workspace.user.wants_mouse();
        console.report(
            &json!({ "language": language, "theme": theme, "keymap": keymap, "mouse": mouse }),
            || {
                let switch = if mouse { msg!(look_on) } else { msg!(look_off) };
                Doc::rows([
                    row(Setting::Language, &language),
                    row(Setting::Theme, &theme),
                    row(Setting::Keymap, &keymap),
                    vec![msg!(look_mouse).into(), switch.into()],
                ])
            },
        )
    }
}

fn row(setting: Setting, Choices { chosen, all }: &Choices) -> Vec<Span> {
    let others = msg!(look_among, choices = Message::list(all));
    vec![setting.label().into(), chosen.into(), toned(Tone::Muted, others)]
}
