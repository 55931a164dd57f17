//! Styles, by what they mean.

use std::collections::HashMap;
use std::ops::Index;
use std::str::FromStr;
use std::sync::LazyLock;

use ratatui::style::{Color, Modifier, Style};
use regex::Regex;
use strum::EnumCount;

use super::colours::nearest;
use super::parsing::{self, Parsed};
use crate::config::Assets;
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::present::{Doc, Emphasis, Line, Span, Tone};
use crate::text::pattern;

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

    pub fn lines(&self, doc: &Doc, width: u16) -> Vec<ratatui::text::Line<'static>> {
        doc.lay_out(width.into()).into_iter().map(|line| self.line(line)).collect()
    }

    pub fn line(&self, line: Line) -> ratatui::text::Line<'static> {
        let styled = |Span { text, tone, emphasis }| {
            ratatui::text::Span::styled(text, self[tone].add_modifier(modifier(emphasis)))
        };
        line.into_iter().map(styled).collect()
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

fn modifier(emphasis: Emphasis) -> Modifier {
    let mut modifier = Modifier::empty();
    modifier.set(Modifier::BOLD, emphasis.is_bold);
    modifier.set(Modifier::ITALIC, emphasis.is_italic);
    modifier.set(Modifier::CROSSED_OUT, emphasis.is_struck_out);
    modifier
}

/// To YAML, a # after a space opens a comment, so a colour there would be lost without a word.
fn refuse_lost_colours(assets: &Assets, name: &str) -> Result<()> {
    static UNQUOTED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r##"^[^"'#]*:[^"'#]*\s(#[0-9a-fA-F]{6})\b"##));
    let file = format!("themes/{name}.yaml");
    for (line, number) in assets.text(&file)?.lines().zip(1_usize..) {
        if let Some(found) = UNQUOTED.captures(line) {
            refuse!(look_colour_is_comment, file = assets.origin(&file), line = number, colour = found[1]);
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
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let colour = |word: &str| Color::from_str(word).map_err(|_| msg!(look_not_a_style, word));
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
