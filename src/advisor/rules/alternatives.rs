//! Finds the alternatives that one phrase names, such as "Postgres or Redis?" or 「AかBか」.

use serde::Deserialize;

use crate::desk::Pattern;
use crate::text;

/// The patterns of `data/advisor/alternatives.yaml`, which explains them.
#[derive(Deserialize)]
pub struct Grammar {
    pub asks: Pattern,
    pub options_heading: Pattern,
    pub other_heading: Pattern,
    pub labelled: Pattern,
    pub adds: Pattern,
    pub drops: Pattern,
    pub filler: Pattern,
    segments: Pattern,
    yes_or_no: Pattern,
    pairs: Pattern,
    slash: Slash,
    en: English,
    ja: Japanese,
}

#[derive(Deserialize)]
struct Slash {
    lead: Pattern,
    tail: Pattern,
    joins: Pattern,
    other_question: Pattern,
}

#[derive(Deserialize)]
struct English {
    idioms: Pattern,
    between: Pattern,
    lead_in: Pattern,
    or: Pattern,
    verb: Pattern,
    later: Pattern,
    chore: Pattern,
    clause: Pattern,
    preposition: Pattern,
    purpose: Pattern,
}

#[derive(Deserialize)]
struct Japanese {
    which: Pattern,
    closing: Pattern,
    or: Pattern,
    not_particle: Pattern,
    choosing: Pattern,
    clause: Pattern,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Named {
    Several(Vec<String>),
    /// Something to do or not to do.
    YesOrNo(String),
}

/// Longer than this, it is a sentence that happens to hold an "or".
const WIDEST_NAME: usize = 70;

impl Grammar {
    pub fn named(&self, phrase: &str) -> Option<Named> {
        let phrase = text::one_line(phrase);
        let is_question = self.asks.is_match(&phrase);
        let asks_which = is_question && !self.slash.other_question.is_match(&phrase);
        // The alternatives usually follow the topic, as in "Job queue: Postgres or Redis?".
        let segments: Vec<&str> = self.segments.split(&phrase).map(trim).collect();
        let has_topic = segments.iter().filter(|segment| !segment.is_empty()).count() > 1;
        let in_segment = |segment: &&str| {
            if let Some(deed) = self.yes_or_no.captures(segment).and_then(|found| groups(&found).next()) {
                return Some(Named::YesOrNo(capitalised(trim(&self.en.lead_in.replace(deed, "")))));
            }
            let listed = || (is_question && has_topic).then(|| bare_list(segment)).flatten();
            let pair = || self.pairs.captures(segment).filter(|_| is_question);
            let names = if segment.contains(text::is_cjk) {
                self.japanese(segment)
            } else {
                self.english(segment, is_question)
            };
            let names = names.or_else(|| Some(groups(&pair()?).map(str::to_owned).collect())).or_else(listed);
            let slashed = || self.slashed(segment).filter(|_| asks_which);
            names.and_then(|names| self.tidy(names)).or_else(slashed).map(Named::Several)
        };
        // "Postgres (managed) or Redis (self-hosted)?" has its asides in the way.
        let plain = without_asides(&phrase);
        let plain: Vec<&str> = self.segments.split(&plain).map(trim).collect();
        plain.iter().rev().find_map(in_segment).or_else(|| segments.iter().rev().find_map(in_segment))
    }

    /// The names in what follows a heading such as "Options:".
    pub fn enumerated(&self, rest: &str) -> Option<Vec<String>> {
        let rest = without_asides(rest);
        match bare_list(&self.en.or.replace_all(trim(&rest), ",").replace(" and ", ",")) {
            Some(names) => self.tidy(names),
            None => self.slashed(trim(&rest)),
        }
    }

    /// `Postgres/Redis`. A slash joins as often as it parts, so the names must be all that is asked.
    fn slashed(&self, segment: &str) -> Option<Vec<String>> {
        let Slash { lead, tail, joins, .. } = &self.slash;
        let segment = segment.replace('／', "/");
        let list = lead.replace(&segment, "");
        let list = tail.replace(&list, "");
        let is_name = |name: &&str| {
            let is_proper = name.split(' ').all(|word| word.contains(char::is_uppercase));
            list.contains(" / ") && words(name) <= 4 || words(name) == 1 || is_proper
        };
        let names: Vec<&str> = list.split('/').map(trim).collect();
        if joins.is_match(&list) || !names.iter().all(is_name) {
            return None;
        }
        self.tidy(names.into_iter().map(str::to_owned).collect())
    }

    fn tidy(&self, names: Vec<String>) -> Option<Vec<String>> {
        let mut kept: Vec<String> = Vec::new();
        for name in names.iter().map(|name| trim(name)) {
            if text::width(name) > WIDEST_NAME {
                return None;
            }
            let is_new = !kept.iter().any(|other| text::fold(other) == text::fold(name));
            if is_new && name.contains(char::is_alphanumeric) && !self.filler.is_match(name) {
                kept.push(name.to_owned());
            }
        }
        (kept.len() > 1).then_some(kept)
    }

    fn english(&self, segment: &str, is_question: bool) -> Option<Vec<String>> {
        let en = &self.en;
        let segment = en.idioms.replace_all(segment, "");
        let between = en
            .between
            .find(&segment)
            .filter(|lead| !en.or.is_match(lead.as_str()))
            .map(|lead| &segment[lead.end()..]);
        let listed = match between.filter(|rest| !en.or.is_match(rest) && is_question) {
            Some(rest) => rest.replacen(" and ", " or ", 1),
            None => en.lead_in.replace(between.unwrap_or(&segment), "").into_owned(),
        };
        let last_or = en.or.find_iter(&listed).last()?;
        let last = listed[last_or.end()..].split(", ").next()?.trim();
        let parts = en.or.split(&listed[..last_or.start()]).flat_map(|part| part.split(", "));
        let mut names: Vec<&str> = parts.map(trim).filter(|part| !part.is_empty()).collect();
        // "For the queue, Postgres or Redis" opens with its topic.
        if names.len() > 1 && starts(&en.purpose, names[0]) && !starts(&en.purpose, last) {
            names.remove(0);
        }
        let first = en.lead_in.replace(names.first()?, "");
        // With a capital it is a name: "Rust or Go".
        let are_deeds = (starts(&en.verb, last) || starts(&en.later, last))
            && last.starts_with(char::is_lowercase)
            && (starts(&en.verb, &first) || listed != segment || words(last) > 1);
        let is_chore = !is_question && !are_deeds && starts(&en.chore, &first);
        if is_chore || en.clause.is_match(&first) {
            return None;
        }

        let first = if are_deeds { &first } else { self.without_lead(&first, last) };
        names[0] = first;
        // "Redis for the queue" ends with what both are for, unless the first has such a part too.
        let is_shared = |word: &regex::Match<'_>| {
            let is_own = text::mentions(&text::fold(first), &text::fold(word.as_str()));
            word.start() > 0
                && last[..word.start()].ends_with(' ')
                && !is_own
                && (!are_deeds
                    || (word.as_str() == "for" || en.clause.is_match(word.as_str()))
                        && words(&last[..word.start()]) > 1)
        };
        names.push(en.purpose.find_iter(last).find(is_shared).map_or(last, |word| &last[..word.start()]));
        Some(
            names
                .into_iter()
                .map(|name| if are_deeds { capitalised(name) } else { name.to_owned() })
                .collect(),
        )
    }

    /// The first alternative without the words that lead up to all of them, going by the last one's shape.
    fn without_lead<'a>(&self, first: &'a str, last: &str) -> &'a str {
        let en = &self.en;
        let is_word = |word: &regex::Match<'_>| {
            first[..word.start()].ends_with(' ') && first[word.end()..].starts_with(' ')
        };
        let preposition = en.preposition.find_iter(first).filter(is_word).last();
        let verb =
            en.verb.find(first).filter(|verb| verb.start() == 0 && first[verb.end()..].starts_with(' '));
        match (preposition, verb) {
            (Some(word), _) if starts(&en.preposition, last) => &first[word.start()..],
            (Some(word), _)
                if !text::mentions(last, word.as_str())
                    && (verb.is_some()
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

    fn japanese(&self, segment: &str) -> Option<Vec<String>> {
        let ja = &self.ja;
        let which = ja.which.find(segment);
        let closing = which.or_else(|| ja.closing.find(segment));
        let listed = &segment[..closing.map_or(segment.len(), |tail| tail.start())];

        let is_particle =
            |at: usize| !ja.not_particle.find_iter(listed).any(|word| word.range().contains(&at));
        let particles = listed.match_indices(|c| c == 'か' || c == 'と' && which.is_some());
        let mut cuts: Vec<_> =
            particles.filter(|&(at, _)| is_particle(at)).map(|(at, c)| at..at + c.len()).collect();
        let has_conjunction = ja.or.is_match(listed);
        cuts.extend(ja.or.find_iter(listed).map(|word| word.range()));
        if cuts.is_empty() && which.is_none() {
            return None;
        }
        cuts.extend(listed.match_indices(['、', '，', ',']).map(|(at, comma)| at..at + comma.len()));
        cuts.sort_by_key(|cut| cut.start);
        let mut names = Vec::new();
        let mut start = 0;
        for cut in cuts.into_iter().chain(std::iter::once(listed.len()..listed.len())) {
            names.extend(listed.get(start..cut.start).map(str::trim).filter(|name| !name.is_empty()));
            start = start.max(cut.end);
        }
        // 「キューは、AかBか」 opens with its topic.
        names.retain(|name| !name.ends_with(['は', 'を', 'に', 'て', 'で', 'が', 'ら']));
        let (&first, &last) = (names.first()?, names.last()?);
        let is_deed = first.ends_with(is_hiragana);
        // 「動くか確認する」 asks whether, not which.
        if is_deed && closing.is_none() && !has_conjunction || ja.clause.is_match(last) {
            return None;
        }

        if !is_deed && let Some(particle) = last.find(['を', 'に', 'で', 'へ']).filter(|&at| at > 0) {
            *names.last_mut()? = &last[..particle];
        }
        if names.iter().all(|name| ja.choosing.is_match(name) || !name.ends_with(is_hiragana)) {
            for name in &mut names {
                *name = ja.choosing.find(name).map_or(*name, |verb| &name[..verb.start()]);
            }
        }
        names[0] = without_japanese_topic(names[0], names.last()?);
        Some(names.into_iter().map(str::to_owned).collect())
    }
}

/// 「セッションをRedisに置く」 beside 「DBに置く」 loses 「セッションを」.
fn without_japanese_topic<'a>(first: &'a str, last: &str) -> &'a str {
    const PARTICLES: [char; 6] = ['は', 'を', 'に', 'で', 'て', '\u{3000}'];
    let shape = |name: &str| name.matches(['を', 'に', 'で']).map(str::to_owned).collect::<Vec<_>>();
    let rests =
        first.match_indices(PARTICLES).map(|(at, particle)| (particle, &first[at + particle.len()..]));
    let mut rests = rests.filter(|(_, rest)| rest.starts_with(|c| !is_hiragana(c)));
    let fits = |&(particle, rest): &(&str, &str)| {
        particle == "は" || shape(rest) == shape(last) && shape(first) != shape(last)
    };
    rests.rfind(fits).map_or(first, |(_, rest)| rest)
}

/// `Postgres, Redis, SQS` or `Postgres / Redis`.
fn bare_list(segment: &str) -> Option<Vec<String>> {
    let commas = segment.replace(" / ", ",").replace(['、', '，', '／', ';'], ",");
    let names: Vec<String> = commas.split(',').map(str::to_owned).collect();
    (names.len() > 1 && names.iter().all(|name| words(name) <= 4 && text::width(name) <= 30)).then_some(names)
}

pub fn without_asides(phrase: &str) -> String {
    let mut depth = 0_usize;
    let kept = phrase.chars().filter(|&c| {
        let outside = depth == 0;
        depth = (depth + usize::from("(（".contains(c))).saturating_sub(usize::from(")）".contains(c)));
        outside && depth == 0
    });
    text::one_line(&kept.collect::<String>()).replace(" ,", ",")
}

pub fn groups<'a>(found: &regex::Captures<'a>) -> impl Iterator<Item = &'a str> {
    found.iter().skip(1).flatten().map(|group| group.as_str())
}

pub fn trim(name: &str) -> &str {
    name.trim_matches(|c: char| c.is_whitespace() || "?？!！。、,:：\"“”「」『』*`".contains(c))
        .trim_end_matches('.')
}

/// With a capital, unless it opens with a name that has its own spelling, such as gRPC.
pub fn capitalised(phrase: &str) -> String {
    let mut phrase = phrase.to_owned();
    let is_plain = phrase
        .split(' ')
        .next()
        .is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase() || "'-,.".contains(c)));
    if let Some(initial) = phrase.get_mut(..1).filter(|_| is_plain) {
        initial.make_ascii_uppercase();
    }
    phrase
}

fn starts(pattern: &Pattern, phrase: &str) -> bool {
    pattern.find(phrase).is_some_and(|word| word.start() == 0 && !phrase[word.end()..].starts_with('-'))
}

fn words(phrase: &str) -> usize {
    phrase.split_whitespace().count()
}

fn is_hiragana(c: char) -> bool {
    ('ぁ'..='ゖ').contains(&c)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    #[test]
    fn phrasings_give_their_alternatives() {
        let grammar: Grammar = Assets::default().yaml("data/advisor/alternatives.yaml").unwrap();
        let mut wrong = Vec::new();
        for line in include_str!("phrasings.txt").lines().filter(|line| !line.starts_with('#')) {
            let (phrase, wanted) = line.split_once(" =>").unwrap();
            let found = match grammar.named(phrase) {
                Some(Named::Several(names)) => names.join(" | "),
                Some(Named::YesOrNo(deed)) => format!("{deed} | -"),
                None => String::new(),
            };
            if found != wanted.trim() {
                wrong.push(format!("{phrase} => {found}"));
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }
}
