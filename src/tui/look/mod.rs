//! The user's theme, keymap and glyphs.

pub mod colours;
mod glyphs;
mod keymap;
mod parsing;
mod remedies;
mod theme;

use ratatui::buffer::Buffer;

pub use keymap::Keymap;
pub use theme::Theme;

pub use crate::present::Tone;

use crate::config::{Assets, Glyphs};
use crate::error::Result;
use crate::message::interface;
use crate::tui::action::Scope;
use crate::workspace::Workspace;

pub struct Look {
    pub theme: Theme,
    pub keymap: Keymap,
    pub has_mouse: bool,
    is_ascii: bool,
}

impl Look {
    /// A file with a mistake in it gives way to the default, and adds to `problems`.
    /// `stacks` are the sets of scopes that apply together, each with the narrowest first.
    pub fn load(workspace: &Workspace, stacks: &[Vec<Scope>], problems: &mut Vec<String>) -> Result<Self> {
        let (user, built_in) = (&workspace.user, Assets::default());
        let usual_theme = if shuns_colour() { "no-colour" } else { "default" };
        let chosen_theme = user.theme.as_deref().filter(|_| !shuns_colour()).unwrap_or(usual_theme);
        let mut report = |what, error| problems.push(format!("{error} The default {what} is used."));

        let base = Theme::default().overlaid(&built_in, "default")?.overlaid(&built_in, usual_theme)?;
        let theme = base
            .clone()
            .overlaid(&workspace.assets, chosen_theme)
            .map_err(|error| report("theme", error))
            .unwrap_or(base);
        let base = Keymap::default().overlaid(&built_in, "default")?;
        let chosen = base.clone().overlaid(&workspace.assets, user.keymap.as_deref().unwrap_or("default"));
        let keymap = chosen.map_err(|error| report("keymap", error)).unwrap_or_else(|()| base.clone());
        problems.extend(keymap.clashes(&base, stacks));
        let theme = if colours::are_few() { theme.in_sixteen_colours() } else { theme };

        interface::set_language(user.ui_language);
        interface::set_keys(keymap.keys_of_commands());

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_ascii = user
            .glyphs
            .map_or(locale.is_some_and(|locale| !locale.to_lowercase().contains("utf")), |glyphs| {
                glyphs == Glyphs::Ascii
            });
        Ok(Self { theme, keymap, has_mouse: user.wants_mouse(), is_ascii })
    }

    /// Every frame passes through this last.
    pub fn finish(&self, buffer: &mut Buffer) {
        glyphs::finish(buffer, self.is_ascii);
    }
}

pub fn problems(workspace: &Workspace, stacks: &[Vec<Scope>]) -> Vec<String> {
    let mut problems = Vec::new();
    let failure = Look::load(workspace, stacks, &mut problems).err();
    problems.extend(failure.map(|error| error.to_string()));
    problems
}

pub fn shuns_colour() -> bool {
    variable("NO_COLOR").is_some()
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
