//! A title as the words of a file name, joined and capitalised as the folder's names are.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::name::slug;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Case {
    /// `use-open-search`
    Lower,
    /// `Use-open-search`
    Sentence,
    /// `Use-Open-Search`
    Title,
    /// `UseOpenSearch`
    Camel,
}

#[derive(Debug)]
pub struct SlugStyle {
    pub separator: char,
    case: Case,
    /// The names are ASCII although their titles are not.
    is_ascii: bool,
}

impl SlugStyle {
    /// `samples` are the words of each record's file name, with its title.
    pub fn of(samples: &[(&str, &str)]) -> Self {
        let names =
            || samples.iter().map(|(name, _)| name.trim_start_matches(|c: char| !c.is_alphanumeric()));
        let uses = |mark: &char| names().map(|name| name.matches(*mark).count()).sum::<usize>();
        let leads = |mark: &char| samples.iter().filter(|(name, _)| name.starts_with(*mark)).count();
        let separator = [' ', '_', '-'].into_iter().max_by_key(|mark| (uses(mark), leads(mark)));

        let cases: Vec<Case> = names().filter_map(case_of).collect();
        let count = |case: &Case| cases.iter().filter(|other| *other == case).count();
        let case = [Case::Camel, Case::Title, Case::Sentence, Case::Lower].into_iter().max_by_key(count);

        let is_foreign = |text: &str| text.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
        let foreign: Vec<&str> =
            samples.iter().filter(|(_, title)| is_foreign(title)).map(|(name, _)| *name).collect();
        Self {
            separator: separator.unwrap_or('-'),
            case: case.unwrap_or(Case::Lower),
            is_ascii: foreign.iter().filter(|name| name.is_ascii()).count() * 2 > foreign.len(),
        }
    }

    /// Whether only a person can say what the file for this title is called, since that takes a translation.
    pub fn needs_words_for(&self, title: &str) -> bool {
        self.is_ascii && without_accents(title).contains(|c: char| c.is_alphabetic() && !c.is_ascii())
    }

    /// Whether some title may need such words.
    pub fn is_ascii(&self) -> bool {
        self.is_ascii
    }

    /// Where the names are ASCII, it is those words of the title that are, if there are any.
    pub fn of_title(&self, title: &str) -> String {
        let ascii = without_accents(title).replace(|c: char| !c.is_ascii(), " ");
        let has_word = ascii.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
        self.of_words(if self.is_ascii && has_word { &ascii } else { title })
    }

    pub fn of_words(&self, words: &str) -> String {
        let lower = slug(words, '-');
        let typed = words.replace(['\'', '’'], "");
        let as_typed = |word: &str| {
            let mut all = typed.split(|c: char| !c.is_alphanumeric());
            all.find(|typed| typed.to_lowercase() == word).unwrap_or(word).to_owned()
        };
        let cased = |(at, word): (usize, &str)| match self.case {
            Case::Lower => word.to_owned(),
            Case::Sentence if at > 0 => as_typed(word),
            _ => crate::text::with_capital(&as_typed(word)),
        };
        let between = if self.case == Case::Camel { String::new() } else { self.separator.to_string() };
        lower.split('-').enumerate().map(cased).collect::<Vec<_>>().join(&between)
    }
}

/// A name of one word shows nothing, unless it has a capital inside.
fn case_of(name: &str) -> Option<Case> {
    let words: Vec<&str> = name.split(['-', '_', ' ']).filter(|word| word.len() > 2).collect();
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    let has_hump = name.chars().zip(name.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
    if !name.contains(['-', '_', ' ']) {
        return has_hump.then_some(Case::Camel);
    }
    Some(match words.first().filter(|first| is_capitalised(first) && name.starts_with(char::is_uppercase)) {
        None => Case::Lower,
        Some(_) if words.iter().filter(|word| is_capitalised(word)).count() * 4 >= words.len() * 3 => {
            Case::Title
        }
        Some(_) => Case::Sentence,
    })
}

/// Only Latin letters lose their marks.
fn without_accents(text: &str) -> String {
    let plain = |c: char| {
        let base: String = c.to_string().nfkd().filter(|part| !is_combining_mark(*part)).collect();
        if base.is_ascii() { base } else { c.to_string() }
    };
    text.replace('ß', "ss").chars().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_joined_and_capitalised_as_the_others_are() {
        for (name, wanted) in [
            ("-job-queue", "use-grpc-for-calls"),
            ("-job_queue", "use_grpc_for_calls"),
            ("-JobQueue", "UseGRPCForCalls"),
            ("-Job-Queue", "Use-GRPC-For-Calls"),
            (" Pick a job queue", "Use gRPC for calls"),
            ("-Postgres", "use-grpc-for-calls"),
        ] {
            assert_eq!(SlugStyle::of(&[(name, "Queue")]).of_title("Use gRPC for calls"), wanted);
        }
    }

    #[test]
    fn no_translation_is_made_up() {
        let english = SlugStyle::of(&[("-job-queue", "ジョブキュー")]);
        assert!(english.needs_words_for("期限を延ばす") && !english.needs_words_for("Décider"));
        assert_eq!(english.of_title("キャッシュはValkeyにする"), "valkey");
        assert_eq!(english.of_title("期限を延ばす"), "期限を延ばす");
        assert_eq!(english.of_title("Größe prüfen"), "grosse-prufen");
        assert!(!SlugStyle::of(&[("-キュー", "キュー")]).needs_words_for("期限を延ばす"));
    }
}
