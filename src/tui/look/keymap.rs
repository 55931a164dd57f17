//! Keys to actions, by scope.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, Visitor};

use super::parsing::{self, Parsing};
use crate::config::Assets;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::tui::action::{Action, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(KeyCode, KeyModifiers);

const NAMED: [(&str, KeyCode); 15] = [
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("space", KeyCode::Char(' ')),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];
const MODIFIERS: [(&str, KeyModifiers); 3] =
    [("ctrl", KeyModifiers::CONTROL), ("alt", KeyModifiers::ALT), ("shift", KeyModifiers::SHIFT)];

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers, .. }: KeyEvent) -> Self {
        match code {
            KeyCode::BackTab => Self(KeyCode::Tab, KeyModifiers::SHIFT),
            KeyCode::Char(c) => {
                // An input method that was left on sends "ａ" for "a".
                let c = crate::text::narrow(c);
                let c = if modifiers.contains(KeyModifiers::SHIFT) { c.to_ascii_uppercase() } else { c };
                Self(KeyCode::Char(c), modifiers - KeyModifiers::SHIFT)
            }
            code => Self(code, modifiers),
        }
    }
}

impl FromStr for Key {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut rest = text;
        let mut modifiers = KeyModifiers::NONE;
        while let Some((word, after)) = rest.split_once(['-', '+']).filter(|(_, after)| !after.is_empty())
            && let Some((_, modifier)) = MODIFIERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
        {
            rest = after;
            modifiers |= *modifier;
        }
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(rest)).map(|(_, code)| *code);
        let function = || rest.strip_prefix(['f', 'F'])?.parse().ok().map(KeyCode::F);
        let letter = rest.parse::<char>().ok().map(|c| {
            KeyCode::Char(if modifiers.contains(KeyModifiers::CONTROL) { c.to_ascii_lowercase() } else { c })
        });
        let code = named.or(letter).or_else(function).ok_or_else(|| msg!(look_not_a_key, text))?;
        Ok(KeyEvent::new(code, modifiers).into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        MODIFIERS
            .iter()
            .filter(|(_, modifier)| self.1.contains(*modifier))
            .try_for_each(|(name, _)| write!(f, "{name}-"))?;
        match (NAMED.iter().find(|(_, code)| *code == self.0), self.0) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, code) => write!(f, "{code}"),
        }
    }
}

/// No action frees the key.
type Binding = (Scope, Key, Option<Action>);

#[derive(Clone, Debug, Default)]
pub struct Keymap(Vec<Binding>);

impl Keymap {
    /// The file's keys come first, so hints show the user's own.
    pub fn overlaid(self, assets: &Assets, name: &str) -> Result<Self> {
        let Self(mut bindings) = parsing::read(assets, "keymaps", name)?.unwrap_or_default();
        let kept: Vec<Binding> = self
            .0
            .into_iter()
            .filter(|old| bindings.iter().all(|new| (new.0, new.1) != (old.0, old.1)))
            .collect();
        bindings.extend(kept);
        Ok(Self(bindings))
    }

    /// What a key does in the first of `scopes` that binds it.
    pub fn action(&self, scopes: &[Scope], key: KeyEvent) -> Option<Action> {
        let key = Key::from(key);
        scopes
            .iter()
            .find_map(|scope| self.0.iter().find(|binding| (binding.0, binding.1) == (*scope, key))?.2)
    }

    /// Each key that this keymap, and not `base`, gives two meanings in one place.
    pub fn clashes(&self, base: &Self, stacks: &[Vec<Scope>]) -> Vec<Message> {
        let bound =
            |scope: Scope| self.0.iter().filter(move |binding| binding.0 == scope && binding.2.is_some());
        let name = |(scope, _, action): &Binding| {
            format!("{}.{}", scope.section(), action.and_then(Action::spec).map_or("", |spec| spec.name))
        };
        let mut clashes = Vec::new();
        for (stack, at) in stacks.iter().flat_map(|stack| (0..stack.len()).map(move |at| (stack, at))) {
            for winner in bound(stack[at]) {
                let hidden = stack[at + 1..]
                    .iter()
                    .flat_map(|wider| bound(*wider))
                    .filter(|other| other.1 == winner.1);
                let hidden = hidden.filter(|other| !(base.0.contains(winner) && base.0.contains(other)));
                for other in hidden {
                    let key = winner.1.to_string();
                    let clash = msg!(look_key_clash, key, winner = name(winner), hidden = name(other));
                    if !clashes.contains(&clash) {
                        clashes.push(clash);
                    }
                }
            }
        }
        let is_letter = |binding: &&Binding| matches!(binding.1, Key(KeyCode::Char(_), KeyModifiers::NONE));
        let letters = bound(Scope::Form).chain(bound(Scope::Editor)).filter(is_letter);
        clashes.extend(letters.map(|binding| {
            msg!(look_key_cannot_be_typed, key = binding.1.to_string(), action = name(binding))
        }));
        clashes
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.2 == Some(action)).map(|binding| binding.1)
    }

    /// How to tell someone to do `action`: its key, or else its name in the palette.
    pub fn label(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        self.keys(action)
            .next()
            .map_or_else(|| format!(":{}", action.spec().map_or("", |spec| spec.name)), |key| key.to_string())
    }
}

impl<'de> Deserialize<'de> for Keymap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Section(None)).map(Self)
    }
}

/// Reads the keys of one scope or, with none, the sections of the file.
struct Section(Option<Scope>);

impl<'de> DeserializeSeed<'de> for Section {
    type Value = Vec<Binding>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Section {
    type Value = Vec<Binding>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", msg!(look_expected_bindings))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut bindings: Vec<Binding> = Vec::new();
        let Some(scope) = self.0 else {
            while let Some(scope) = entries.next_key_seed(Parsing(scope_named))? {
                bindings.extend(entries.next_value_seed(Section(Some(scope)))?);
            }
            return Ok(bindings);
        };
        let unused = |text: &str, taken: &[Binding]| match text.parse::<Key>()? {
            key if taken.iter().any(|binding| binding.1 == key) => {
                Err(msg!(look_bound_twice, key = key.to_string()))
            }
            key => Ok(key),
        };
        while let Some(key) = entries.next_key_seed(Parsing(|text: &str| unused(text, &bindings)))? {
            bindings.push((
                scope,
                key,
                entries.next_value_seed(Parsing(|name: &str| action_named(scope, name)))?,
            ));
        }
        Ok(bindings)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }
}

fn scope_named(name: &str) -> Result<Scope, Message> {
    let sections = || Message::list(Scope::ALL.iter().map(|scope| scope.section()));
    Scope::ALL
        .iter()
        .copied()
        .find(|scope| scope.section() == name)
        .ok_or_else(|| msg!(look_not_a_section, name, sections = sections()))
}

fn action_named(scope: Scope, name: &str) -> Result<Option<Action>, Message> {
    match scope.specs().find(|spec| spec.name == name) {
        Some(spec) => Ok(Some(spec.action)),
        None if name == "none" => Ok(None),
        None => {
            Err(msg!(look_not_an_action, name, actions = Message::list(scope.specs().map(|spec| spec.name))))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;

    /// With `GAVEL_BLESS=1`, this writes the page instead.
    #[test]
    fn the_key_reference_is_current() {
        let keymap = Keymap::default().overlaid(&Assets::default(), "default").unwrap();
        let mut page = String::from(
            "# Keys\n\nThe default keymap. `?` shows the keys of the pane that you are in and a glossary, and `:` finds any action by its\n\
             words, with or without a key. [Configuration](configuration.md#keymaps) says how to change them.\n",
        );
        for scope in Scope::ALL {
            write!(
                page,
                "\n## {}\n\nSection `{}`.\n\n| Keys | Action | Does |\n| --- | --- | --- |\n",
                scope.title(),
                scope.section()
            )
            .unwrap();
            for spec in scope.specs() {
                let keys: Vec<_> = keymap.keys(spec.action).map(|key| format!("`{key}`")).collect();
                writeln!(page, "| {} | `{}` | {} |", keys.join(" "), spec.name, spec.about()).unwrap();
            }
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
        if std::env::var_os("GAVEL_BLESS").is_some() {
            std::fs::write(path, &page).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), page, "run the tests with GAVEL_BLESS=1");
    }
}
