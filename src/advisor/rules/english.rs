//! Cuts an English phrase into its alternatives, such as "Use Postgres or Redis for the queue".

use serde::Deserialize;

use super::phrase::{capitalised, trim, words};
use crate::desk::Pattern;
use crate::text;

#[derive(Deserialize)]
pub struct English {
    idioms: Pattern,
    between: Pattern,
    pub lead_in: Pattern,
    pub or: Pattern,
    pub verb: Pattern,
    later: Pattern,
    chore: Pattern,
    clause: Pattern,
    preposition: Pattern,
    before_name: Pattern,
    purpose: Pattern,
}

impl English {
    /// The alternatives in one segment of a phrase.
    pub fn names(&self, segment: &str, is_question: bool) -> Option<Vec<String>> {
        let segment = self.idioms.replace_all(segment, "");
        let between = self
            .between
            .find(&segment)
            .filter(|lead| !self.or.is_match(lead.as_str()))
            .map(|lead| &segment[lead.end()..]);
        let listed = match between.filter(|rest| !self.or.is_match(rest) && is_question) {
            Some(rest) => rest.replacen(" and ", " or ", 1),
            None => self.lead_in.replace(between.unwrap_or(&segment), "").into_owned(),
        };
        let last_or = self.or.find_iter(&listed).last()?;
        let last = listed[last_or.end()..].split(", ").next()?.trim();
        let parts = self.or.split(&listed[..last_or.start()]).flat_map(|part| part.split(", "));
        let mut names: Vec<&str> = parts.map(trim).filter(|part| !part.is_empty()).collect();
        // "For the queue, Postgres or Redis" opens with its topic.
        if names.len() > 1 && starts(&self.purpose, names[0]) && !starts(&self.purpose, last) {
            names.remove(0);
        }
        let first = self.lead_in.replace(names.first()?, "");
        // With a capital it is a name: "Rust or Go".
        let are_deeds = (starts(&self.verb, last) || starts(&self.later, last))
            && last.starts_with(char::is_lowercase)
            && (starts(&self.verb, &first) || listed != segment || words(last) > 1);
        let is_chore = !is_question && !are_deeds && starts(&self.chore, &first);
        if is_chore || self.clause.is_match(&first) {
            return None;
        }

        // After "Should we" comes a verb, though the grammar may not know it.
        let follows_we = segment.strip_suffix(listed.as_str()).is_some_and(|lead| lead.ends_with(" we "));
        let first = if are_deeds { &first } else { self.without_lead(&first, last, follows_we) };
        names[0] = first;
        // "Redis for the queue" ends with what both are for, unless the first has such a part too.
        let is_shared = |word: &regex::Match<'_>| {
            let is_own = text::mentions(&text::fold(first), &text::fold(word.as_str()));
            word.start() > 0
                && last[..word.start()].ends_with(' ')
                && !is_own
                && (!are_deeds
                    || (word.as_str() == "for" || self.clause.is_match(word.as_str()))
                        && words(&last[..word.start()]) > 1)
        };
        names.push(self.purpose.find_iter(last).find(is_shared).map_or(last, |word| &last[..word.start()]));
        Some(
            self.without_prepositions(names)
                .into_iter()
                .map(|name| if are_deeds { capitalised(name) } else { name.to_owned() })
                .collect(),
        )
    }

    /// "in Redis or in Postgres" names Redis and Postgres. "at build time or at run time" needs its words.
    fn without_prepositions<'a>(&self, names: Vec<&'a str>) -> Vec<&'a str> {
        let bare = |name: &&'a str| self.before_name.find(name).map(|word| &name[word.end()..]);
        match names.iter().map(bare).collect::<Option<Vec<&str>>>() {
            Some(bare) if bare.iter().any(|name| name.contains(char::is_uppercase)) => bare,
            _ => names,
        }
    }

    /// The first alternative without the words that lead up to all of them, going by the last one's shape.
    fn without_lead<'a>(&self, first: &'a str, last: &str, opens_with_verb: bool) -> &'a str {
        let is_word = |word: &regex::Match<'_>| {
            first[..word.start()].ends_with(' ') && first[word.end()..].starts_with(' ')
        };
        let preposition = self.preposition.find_iter(first).filter(is_word).last();
        let verb =
            self.verb.find(first).filter(|verb| verb.start() == 0 && first[verb.end()..].starts_with(' '));
        match (preposition, verb) {
            (Some(word), _) if starts(&self.preposition, last) => &first[word.start()..],
            (Some(word), _)
                if !text::mentions(last, word.as_str())
                    && (verb.is_some()
                        || opens_with_verb
                        || word.as_str() != "with" && words(&first[word.end()..]) >= words(last)) =>
            {
                &first[word.end()..]
            }
            // "Build cache or CDN" opens with a noun, for all that we can tell.
            (_, Some(verb))
                if words(first) > words(last)
                    || first[verb.end()..].trim().starts_with(char::is_uppercase) =>
            {
                &first[verb.end()..]
            }
            (None, _) if words(first) > 2 && last.starts_with(char::is_uppercase) => {
                let name = first.rsplit(' ').take_while(|word| word.starts_with(char::is_uppercase));
                let length: usize = name.map(|word| word.len() + 1).sum();
                if length == 0 { first } else { &first[first.len().saturating_sub(length)..] }
            }
            _ => first,
        }
    }
}

fn starts(pattern: &Pattern, phrase: &str) -> bool {
    pattern.find(phrase).is_some_and(|word| word.start() == 0 && !phrase[word.end()..].starts_with('-'))
}
