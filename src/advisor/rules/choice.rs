//! Reads, from notes for a record, what was chosen and what else was weighed.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::alternatives::Named;
use super::finder::Finder;
use super::notes::Reader;
use super::phrase::{capitalised, groups, trim, unbulleted};
use crate::desk::Pattern;
use crate::text::{self, Terms, pattern};

/// Longer than this, what is decided is no option's name.
const WIDEST_CHOICE: usize = 80;

/// A particle that joins two names. Beside other hiragana, と is part of a word such as 「まとめる」.
static JAPANESE_AND: LazyLock<Regex> = LazyLock::new(|| pattern(r"([^ぁ-ゖ ]) *と、? *([^ぁ-ゖ ])|や"));

/// The patterns under `notes` in `data/advisor/alternatives.yaml`, which explains them.
#[derive(Deserialize)]
pub struct NoteGrammar {
    decides: Pattern,
    reason: Pattern,
    instead: Pattern,
    pub turns_away: Pattern,
    could: Pattern,
    considered: Pattern,
    explains: Option<Pattern>,
    aside: Pattern,
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotedChoice<'a> {
    pub options: Vec<String>,
    pub chosen: usize,
    pub because: &'a str,
    /// The sentences of the context that say nothing but which options there are.
    pub listings: Vec<&'a str>,
}

impl Reader {
    /// `None` unless `decision`, which is one sentence, plainly takes one way.
    pub fn choice<'a>(&self, context: &'a str, decision: &'a str) -> Option<NotedChoice<'a>> {
        let patterns = &self.grammar.notes;
        let is_imperative = self.grammar.opens_with_verb(decision) && patterns.reason.is_match(decision);
        let announced = patterns.decides.captures(decision).and_then(|found| groups(&found).next());
        let opening = text::fold(trim(split(&patterns.reason, decision).0));
        let is_only_a_name = || self.announced(context).iter().any(|name| text::fold(name) == opening);
        let stated = announced.or_else(|| (is_imperative || is_only_a_name()).then_some(decision))?;
        let (deed, because) = split(&patterns.reason, stated);
        let (deed, passed_over) = split(&patterns.instead, deed);
        // A name such as "pnpm" keeps its spelling.
        let as_option = |name: &str| {
            if name.contains(' ') || self.grammar.opens_with_verb(name) {
                capitalised(name)
            } else {
                name.to_owned()
            }
        };
        // A folder's formula puts quotation marks round the whole.
        let deed = as_option(trim(&deed.replace('"', "")));
        if text::width(&deed) > WIDEST_CHOICE
            || deed.contains(';')
            || deed.is_empty()
            || deed.starts_with("Not ")
        {
            return None;
        }

        let mut options = self.announced(context);
        let mut listings = Vec::new();
        for sentence in text::sentences(context) {
            let names = self.weighed_in(unbulleted(sentence), &deed);
            let rest = Terms::of(&patterns.considered.replace(sentence, "$1$2"));
            let is_only_a_list = rest.shared(&Terms::of(&names.join(" "))).count() == rest.iter().count();
            if !names.is_empty() && is_only_a_list && unbulleted(sentence) == sentence {
                listings.push(sentence);
            }
            options.extend(names);
        }
        let mut distinct: Vec<String> = Vec::new();
        // After "We considered staying on Redis", the "instead of Redis" names nothing new.
        let is_named = |other: &String| text::mentions(&text::fold(other), &text::fold(trim(passed_over)));
        let passed_over = if options.iter().any(is_named) { "" } else { trim(passed_over) };
        for name in options.iter().map(String::as_str).chain([passed_over]) {
            if !name.is_empty() && !distinct.iter().any(|other| text::fold(other) == text::fold(name)) {
                distinct.push(as_option(name));
            }
        }

        // "We will drop Redis" names an option, and does not take it.
        let chosen = match Finder::new(&distinct).named_in(&deed)[..] {
            [] => {
                distinct.insert(0, deed);
                0
            }
            [at] if text::fold(&deed) == text::fold(&distinct[at]) => at,
            [_] if patterns.turns_away.is_match(&deed) => return None,
            [at] if Terms::of(&deed).iter().eq(Terms::of(&distinct[at]).iter()) => at,
            [at] => {
                distinct[at] = deed;
                at
            }
            _ => return None,
        };
        Some(NotedChoice { options: distinct, chosen, because, listings })
    }

    /// Whether a sentence gives a reason or names other options.
    pub fn argues(&self, sentence: &str) -> bool {
        let explains = self.grammar.notes.explains.as_ref();
        explains.is_some_and(|explains| explains.is_match(sentence))
            || !self.weighed_in(sentence, "").is_empty()
            || !self.announced(sentence).is_empty()
    }

    /// The options that one sentence says were open. An "or" in any other sentence counts only if `deed` is among them.
    fn weighed_in(&self, sentence: &str, deed: &str) -> Vec<String> {
        let patterns = &self.grammar.notes;
        let clause = split(&patterns.aside, sentence).0;
        let several = || match self.grammar.named(clause)? {
            Named::Several(names) => Some(names),
            Named::YesOrNo(_) => None,
        };
        let captured = |pattern: &Pattern| groups(&pattern.captures(clause)?).next().map(trim);
        let alone =
            |name: &str| Vec::from_iter((text::width(name) <= WIDEST_CHOICE).then(|| name.to_owned()));
        if let Some(listed) = captured(&patterns.considered) {
            // "We looked at Redis and at SQS"
            let listed = &listed.replace(" and at ", " and ");
            return self
                .grammar
                .enumerated(&JAPANESE_AND.replace_all(listed, "$1、$2"))
                .unwrap_or_else(|| alone(listed));
        }
        // "We could lose data or orders" is a fear, and no offer.
        if let Some(deeds) = captured(&patterns.could).filter(|deeds| self.grammar.opens_with_verb(deeds)) {
            let is_one_more = ["also", "instead"].iter().any(|word| text::mentions(clause, word));
            return several().unwrap_or_else(|| if is_one_more { alone(deeds) } else { Vec::new() });
        }
        let holds_choice = |names: &Vec<String>| !Finder::new(names).named_in(deed).is_empty();
        several().filter(|_| self.grammar.asks.is_match(sentence)).filter(holds_choice).unwrap_or_default()
    }
}

/// What stands before and after the first match.
fn split<'a>(pattern: &Pattern, text: &'a str) -> (&'a str, &'a str) {
    pattern.find(text).map_or((text, ""), |found| (&text[..found.start()], &text[found.end()..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    #[test]
    fn notes_name_the_choice_and_what_else_was_weighed() {
        let reader = Reader::load(&Assets::default()).unwrap();
        for (context, decision, wanted) in [
            (
                "We could keep the asterisk or allow both.",
                "We will use a hyphen, because it is simple.",
                "*Use a hyphen | Keep the asterisk | Allow both",
            ),
            ("We considered Redis, Postgres and SQS.", "We chose Postgres.", "Redis | *Postgres | SQS"),
            (
                "Should we use Redis or Postgres?",
                "We will keep jobs in Redis.",
                "*Keep jobs in Redis | Postgres",
            ),
            (r#"We considered "Check" and "Proof"."#, r#"We chose "Proof"."#, "Check | *Proof"),
            ("", "We will use tabs instead of spaces.", "*Use tabs | spaces"),
            (
                "We considered staying on Redis.",
                "We'll use SQS instead of Redis.",
                "*Use SQS | Staying on Redis",
            ),
            ("We rejected SQS because it is dear.", "We are going with Redis.", "*Redis | SQS"),
            ("We looked at Redis and at SQS.", "We chose NATS.", "*NATS | Redis | SQS"),
            ("We could also wait, but it is urgent.", "We will ship.", "*Ship | Wait"),
            ("We could lose data or orders.", "We will take backups.", "*Take backups"),
            ("The user selects a card or a list.", "We will cache both views.", "*Cache both views"),
            ("We could use Redis or Postgres.", "We will not use Redis.", ""),
            ("RedisやSQSも検討した。", "Postgresを採用する。", "*Postgres | Redis | SQS"),
            ("Biome と Prettier を検討した。", "Prettier を採用する。", "Biome | *Prettier"),
        ] {
            let found = reader.choice(context, decision).map(|mut choice| {
                choice.options[choice.chosen].insert(0, '*');
                choice.options.join(" | ")
            });
            assert_eq!(found.unwrap_or_default(), wanted, "{context} {decision}");
        }
    }
}
