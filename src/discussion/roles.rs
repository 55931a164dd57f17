//! The roles that members can play, and the panel that suits a topic.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::config::Assets;
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::text::{self, Language};

const FILE: &str = "data/discussion/roles.yaml";
pub(super) const ADVOCATE: &str = "advocate";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Names the seat within its discussion: `security`.
    pub role: String,
    pub title: String,
    /// What this member looks out for.
    pub brief: String,
    /// A name from the user's config, `@LOGIN` for a person, or `@` for whoever takes the seat.
    pub model: String,
}

impl Seat {
    /// The value of `model` that seats a person. No login leaves the seat open.
    pub fn holder(login: &str) -> String {
        format!("@{login}")
    }

    pub fn person(&self) -> Option<&str> {
        self.model.strip_prefix('@')
    }

    pub fn is_open(&self) -> bool {
        self.person() == Some("")
    }

    /// The model or the person, for showing.
    pub fn held_by(&self) -> Message {
        if self.is_open() { msg!(panel_open_seat) } else { Message::verbatim(&self.model) }
    }

    /// The advocate's dissent is assigned, so it is shown but never counted.
    pub fn is_advocate(&self) -> bool {
        self.role == ADVOCATE
    }
}

#[derive(Deserialize)]
pub(super) struct Roles {
    panels: Vec<Panel>,
    roles: BTreeMap<String, Role>,
}

#[derive(Deserialize)]
struct Panel {
    name: String,
    roles: Vec<String>,
    words: Vec<String>,
}

#[derive(Deserialize)]
struct Role {
    en: String,
    ja: String,
    brief: String,
    brief_ja: Option<String>,
}

impl Role {
    fn brief(&self, language: Language) -> &str {
        language.pick(&self.brief, self.brief_ja.as_ref().unwrap_or(&self.brief)).as_str()
    }
}

/// The seats that can be added to a panel, with no model yet.
pub fn roles(assets: &Assets, language: Language) -> Result<Vec<Seat>> {
    let all = Roles::load(assets)?;
    all.roles.keys().filter(|role| *role != ADVOCATE).map(|role| all.seat(role, language, "")).collect()
}

impl Roles {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml(FILE)
    }

    /// The name and roles of the panel whose words the subject uses most. The topic counts triple,
    /// and the first panel wins a tie.
    pub fn panel_for(&self, topic: &str, background: &str) -> Result<(&str, &[String])> {
        let topic = text::fold(topic);
        let background = text::fold(background);
        let score = |panel: &&Panel| -> usize {
            let uses = |text: &str, word: &String| {
                let word = text::fold(word);
                usize::from(text::mentions(text, &word) || text::mentions(text, &(word + "s")))
            };
            panel.words.iter().map(|word| 3 * uses(&topic, word) + uses(&background, word)).sum()
        };
        match self.panels.iter().rev().max_by_key(score) {
            Some(panel) => Ok((&panel.name, &panel.roles)),
            None => refuse!(panel_none_defined, file = FILE),
        }
    }

    /// A role that the file does not know is a viewpoint in the user's own words: `legal`, or
    /// `legal: data protection law in the EU`.
    pub fn seat(&self, wanted: &str, language: Language, model: &str) -> Result<Seat> {
        let wanted = text::one_line(wanted);
        let (name, own_brief) = wanted
            .split_once([':', '：'])
            .map_or((&*wanted, ""), |(name, brief)| (name.trim(), brief.trim()));
        if !name.contains(char::is_alphanumeric) {
            refuse!(panel_needs_role);
        }
        let folded = text::fold(name);
        let known = self
            .roles
            .iter()
            .find(|(id, role)| [id, &role.en, &role.ja].iter().any(|known| text::fold(known) == folded));
        let (role, title, brief) = match known {
            Some((id, role)) => (id.clone(), language.pick(&role.en, &role.ja).clone(), role.brief(language)),
            None => (folded, msg!(panel_viewpoint_title, name).in_language(language), name),
        };
        let brief = if own_brief.is_empty() { brief } else { own_brief };
        Ok(Seat { role, title, brief: brief.to_owned(), model: model.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_panel_suits_the_topic() {
        let roles = Roles::load(&Assets::default()).unwrap();
        for (topic, panel) in [
            ("Job queue: Postgres or Redis?", "technology"),
            ("Redesign the checkout screens", "design"),
            ("What is our refund policy?", "policy"),
            ("設定画面の導線を見直す", "design"),
            ("リモート勤務の方針を決める", "policy"),
            ("Something else entirely", "technology"),
        ] {
            assert_eq!(roles.panel_for(topic, "").unwrap().0, panel, "{topic}");
        }
    }
}
