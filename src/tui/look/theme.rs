//! Styles, by what they mean.

use std::collections::HashMap;
use std::ops::Index;
use std::str::FromStr;
use std::sync::LazyLock;

use ratatui::style::{Color, Modifier, Style};
use regex::Regex;
use serde::Deserialize;
use strum::EnumCount;

use super::colours::nearest;
use super::parsing::{self, Parsed};
use crate::config::Assets;
use crate::error::{Result, refuse};
use crate::text::pattern;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Muted,
    Border,
    Accent,
    Selected,
    Heading,
    Key,
    Match,
    Link,
    Good,
    Caution,
    Alarm,
    Added,
    Removed,
    Code,
    Keyword,
    String,
    Number,
    Comment,
    Name,
}

impl Tone {
    pub fn of_row(is_selected: bool) -> Self {
        if is_selected { Self::Selected } else { Self::Plain }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme([Style; Tone::COUNT]);

impl Theme {
    pub fn overlaid(mut self, assets: &Assets, name: &str) -> Result<Self> {
        let styles: Option<HashMap<Tone, Parsed<Words>>> = parsing::read(assets, "themes", name)?;
        refuse_lost_colours(assets, name)?;
        for (tone, Parsed(Words(style))) in styles.into_iter().flatten() {
            self.0[tone as usize] = style;
        }
        Ok(self)
    }

    /// A colour that would vanish into the background gives way to the plain one.
    pub fn in_sixteen_colours(self) -> Self {
        let ground = self[Tone::Plain].bg.map(nearest);
        Self(self.0.map(|style| {
            let bg = style.bg.map(nearest);
            Style { fg: style.fg.map(nearest).filter(|fg| Some(*fg) != bg.or(ground)), bg, ..style }
        }))
    }
}

/// To YAML, a # after a space opens a comment, so a colour there would be lost without a word.
fn refuse_lost_colours(assets: &Assets, name: &str) -> Result<()> {
    static UNQUOTED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r##"^[^"'#]*:[^"'#]*\s(#[0-9a-fA-F]{6})\b"##));
    let file = format!("themes/{name}.yaml");
    for (line, number) in assets.text(&file)?.lines().zip(1..) {
        if let Some(found) = UNQUOTED.captures(line) {
            refuse!("{}:{number}: {} would be read as a comment.", assets.origin(&file), &found[1]; "Put the style in quotes.");
        }
    }
    Ok(())
}

impl Index<Tone> for Theme {
    type Output = Style;

    fn index(&self, tone: Tone) -> &Style {
        &self.0[tone as usize]
    }
}

/// `bold cyan on black`
struct Words(Style);

impl FromStr for Words {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let colour = |word: &str| {
            Color::from_str(word).map_err(|_| {
                format!("\"{word}\" is neither a colour nor bold, dim, italic, underlined or reversed")
            })
        };
        let mut style = Style::new();
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            style = match Modifier::from_name(&word.to_uppercase()) {
                Some(modifier) => style.add_modifier(modifier),
                None if word.eq_ignore_ascii_case("on") => {
                    style.bg(colour(words.next().unwrap_or_default())?)
                }
                None => style.fg(colour(word)?),
            };
        }
        Ok(Self(style))
    }
}
