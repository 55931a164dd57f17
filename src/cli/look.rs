//! `gavel look`.

use serde_json::json;

use super::console::{Console, Exit, table};
use crate::app::look::{self, Choices, Part};
use crate::error::Result;
use crate::tui;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Look {
    /// One that is built in, or a file of yours in themes/
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// One that is built in, or a file of yours in keymaps/
    #[arg(long, value_name = "NAME")]
    keymap: Option<String>,
    /// Whether the workbench takes clicks and the wheel
    #[arg(long, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    mouse: Option<bool>,
}

impl Look {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        for (part, name) in [(Part::Theme, self.theme), (Part::Keymap, self.keymap)] {
            name.map(|name| part.choose(workspace, &name)).transpose()?;
        }
        self.mouse.map(|is_wanted| look::use_mouse(workspace, is_wanted)).transpose()?;

        let workspace = workspace.reopen()?;
        tui::look_problems(&workspace).iter().for_each(|problem| console.warn(problem));
        let [theme, keymap] = [Part::Theme, Part::Keymap].map(|part| part.choices(&workspace));
        let mouse = workspace.user.wants_mouse();
        let row = |part: Part, Choices { chosen, all }: &Choices| {
            [part.to_string(), chosen.clone(), format!("of {}", all.join(", "))]
        };
        console.show(&json!({ "theme": theme, "keymap": keymap, "mouse": mouse }), || {
            let mouse = ["mouse", if mouse { "on" } else { "off" }, ""].map(String::from);
            table([row(Part::Theme, &theme), row(Part::Keymap, &keymap), mouse])
        })
    }
}
