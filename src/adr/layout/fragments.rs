//! Finds the word that an English fragment lacks, so that "adds a service" can stand as "it adds a service".
//!
//! A wrong word would change what someone said. So only a few plain shapes get one, and all else stays as typed.

use super::choice::{ARTICLES, PREPOSITIONS};
use super::phrases::Phrasebook;

/// After one of these, the words no longer tell what kind of fragment it is.
const JOINING_WORDS: [&str; 10] =
    ["but", "for", "than", "of", "from", "when", "if", "enough", "without", "out"];
const ADVERBS: [&str; 6] = ["already", "also", "always", "never", "only", "still"];
/// "No one" and "no more than" do not say that a thing is missing.
const NO_NOUNS: [&str; 5] = ["one", "longer", "more", "less", "fewer"];
/// After "blocks" or "checks", one of these shows that to be a noun.
const PLURAL_VERBS: [&str; 6] = ["take", "get", "go", "fail", "pass", "grow"];
const NO_VERBS: [&str; 9] =
    ["as", "besides", "its", "perhaps", "plus", "sometimes", "thus", "towards", "whereas"];
const NUMBERS: [&str; 7] = ["two", "three", "four", "five", "six", "several", "many"];
const NOUN_ENDINGS: [&str; 9] = ["acy", "ing", "tion", "sion", "ment", "ity", "ance", "ence", "ency"];
/// More words than this after "no" or "higher" may hold a verb that the phrasebook lacks.
const LONGEST_NOUN: usize = 2;

impl Phrasebook {
    /// The words that make a clause of `fragment`, with a space after them. Empty if it needs none, or in doubt.
    pub(super) fn subject_for(&self, fragment: &str) -> &'static str {
        let words = opening_words(fragment, &['(', ';', ':', '.']);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        if self.opens_with_verb(&words) {
            return "it ";
        }
        if matches!(words[..], ["don't" | "don’t", "need" | "want" | "know", ..]) {
            return "we ";
        }
        if words.iter().any(|word| self.words.verbs.names(word)) {
            return "";
        }
        let is_list = words.iter().any(|word| word.ends_with(','));
        let has_purpose = words.iter().find(|word| is_joining(word)) == Some(&"to");
        match words.split(|word| is_joining(word)).next().unwrap_or_default() {
            ["no", first, ..] if NO_NOUNS.contains(first) || is_list => "",
            ["no", noun @ .., "needed" | "required"] | ["no" | "zero", noun @ ..]
                if is_singular_noun(noun) =>
            {
                "there is "
            }
            ["no", noun] if has_purpose && noun.ends_with('s') && !self.words.acts.names(noun) => {
                "there are "
            }
            [number, noun] if NUMBERS.contains(number) && has_purpose && self.is_noun(noun) => "there are ",
            ["zero", noun] if self.is_noun(noun) => "there are ",
            ["too", quality] if !["many", "much", "few", "little"].contains(quality) => "it is ",
            ["nothing"] if has_purpose => "there is ",
            ["already"] if words.len() > 1 => "it is ",
            ["already", done] if done.ends_with("ed") => "it is ",
            ["one", "more", noun @ ..] | ["another", noun @ ..] if is_singular_noun(noun) => "it is ",
            [best, noun] if self.is_superlative(best) && self.is_noun(noun) => "it has the ",
            qualities if self.are_qualities(qualities) => "it is ",
            _ => "",
        }
    }

    /// Whether `fragment` only names a thing, as "privacy" and "higher latency" do. It follows "because of".
    pub(super) fn is_thing(&self, fragment: &str) -> bool {
        self.opens_with_thing(fragment) || self.lists_things(fragment)
    }

    /// "Stemming, multi-language support", or "five dependencies".
    fn lists_things(&self, fragment: &str) -> bool {
        let words = opening_words(fragment, &['(', ';', ':', '.']).join(" ");
        let is_thing = |phrase: &str| {
            let words: Vec<&str> = phrase.split(' ').collect();
            let is_grammar = |word: &&str| {
                self.words.verbs.names(word) || self.words.acts.names(word) || self.words.pronouns.names(word)
            };
            words.len() <= LONGEST_NOUN
                && words.last().is_some_and(|last| self.is_noun(last))
                && !words.iter().any(is_grammar)
        };
        let is_counted = words.split(' ').next().is_some_and(|first| NUMBERS.contains(&first));
        (words.contains(", ") || is_counted) && words.split(", ").all(is_thing)
    }

    fn opens_with_thing(&self, fragment: &str) -> bool {
        let words = opening_words(fragment, &['(', ';', ':', '.', ',']);
        let is_quality = |word: &&String| self.words.degrees.names(word) || self.is_quality(word);
        let noun = &words[words.iter().take_while(is_quality).count()..];
        let is_grammar = |word: &String| self.words.verbs.names(word) || is_joining(word);
        // In "more annoying" and "less lasting", that ending is an adjective's.
        let may_be_adjective = noun.len() == 1
            && noun[0].ends_with("ing")
            && words.iter().rev().nth(1).is_some_and(|before| self.words.degrees.names(before));
        let is_one_trait = matches!(&words[..], [word] if !word.ends_with('s') && !word.ends_with("ing"));
        let is_compound = matches!(&words[..], [first, last] if self.is_noun(first) && !first.ends_with('s') && self.words.traits.names(last));
        (noun.len() < words.len() || is_one_trait || is_compound)
            && !may_be_adjective
            && words[0] != "not"
            && noun.len() <= LONGEST_NOUN
            && noun.last().is_some_and(|last| self.is_noun(last))
            && !noun.iter().any(is_grammar)
    }

    fn is_noun(&self, word: &str) -> bool {
        let is_plural = word.ends_with('s') && !word.ends_with("ous") && !word.ends_with("ss");
        is_plural || self.words.traits.names(word) || NOUN_ENDINGS.iter().any(|ending| word.ends_with(ending))
    }

    fn is_superlative(&self, word: &str) -> bool {
        word == "best" || word.strip_suffix("est").is_some_and(|stem| self.is_quality(&format!("{stem}er")))
    }

    /// "Needs a restart" opens with a verb, and "Needs are unclear" does not.
    fn opens_with_verb(&self, words: &[&str]) -> bool {
        let adverbs = words.iter().take_while(|word| ADVERBS.contains(word)).count();
        let [first, second, ..] = words[adverbs..] else { return false };
        let may_be_verb = first.ends_with('s')
            && !first.contains(['\'', '’'])
            && !first.ends_with("ss")
            && !NO_VERBS.contains(&first);
        let has_object = may_be_verb && (ARTICLES.contains(&second) || ["them", "us"].contains(&second));
        let has_amount = first == "costs"
            && (["about", "more", "less", "nothing"].contains(&second)
                || !second.starts_with(char::is_alphabetic));
        let has_place = first == "runs" && PREPOSITIONS.contains(&second);
        let is_noun = self.words.verbs.names(second)
            || (first.ends_with('s') && (self.is_deed(second) || PLURAL_VERBS.contains(&second)));
        (self.words.acts.names(first) || has_place || has_object || has_amount) && !is_noun
    }

    /// "Fast and much simpler", or "already used".
    fn are_qualities(&self, words: &[&str]) -> bool {
        let is_adverb = |word: &&str| ADVERBS.contains(word) || self.words.degrees.names(word);
        let is_part = |word: &&str| *word == "and" || is_adverb(word) || self.is_quality(word);
        words.last().is_some_and(|last| self.is_quality(last)) && words.iter().all(is_part)
    }

    /// Whether a word is one of the phrasebook's adjectives, or its comparative.
    pub(super) fn is_quality(&self, word: &str) -> bool {
        let word = word.trim_end_matches(',');
        let with_y = word.strip_suffix("ier").map(|stem| format!("{stem}y"));
        let forms = [Some(word), word.strip_suffix('r'), word.strip_suffix("er"), with_y.as_deref()];
        forms.into_iter().flatten().any(|form| self.words.qualities.names(form))
    }
}

fn is_joining(word: &str) -> bool {
    JOINING_WORDS.contains(&word) || PREPOSITIONS.contains(&word)
}

/// The words up to the first of the marks `ends`. None for a question, or for what opens with a name.
fn opening_words(fragment: &str, ends: &[char]) -> Vec<String> {
    let is_question = fragment.ends_with('?');
    if is_question || !fragment.starts_with(|first: char| first.is_ascii_lowercase()) {
        return Vec::new();
    }
    fragment.split(ends).next().unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

/// A word that ends in "s" may be a plural or a verb, and one that ends in "ed" may be a verb.
fn is_singular_noun(words: &[&str]) -> bool {
    let may_be_verb = |word: &&str| {
        let word = word.trim_end_matches(',');
        (word.ends_with('s') && !word.ends_with("ss")) || word.ends_with("ed")
    };
    (1..=LONGEST_NOUN).contains(&words.len()) && !words.iter().any(may_be_verb)
}

#[cfg(test)]
mod tests {
    use crate::adr::tests::PHRASEBOOK;

    #[test]
    fn a_plain_fragment_gets_its_subject() {
        for (subject, fragment) in [
            ("it ", "adds a service"),
            ("it ", "does not scale"),
            ("it ", "cannot run offline"),
            ("it ", "only works on Linux"),
            ("it ", "moves the data"),
            ("it ", "changes a file"),
            ("it ", "stores them twice"),
            ("it is ", "fast"),
            ("it is ", "much easier to run"),
            ("it is ", "cheap, simple and well known (mostly)"),
            ("it is ", "more complicated for the users"),
            ("it is ", "one more service to run"),
            ("it ", "costs about 200 a month"),
            ("it is ", "already used on the bus"),
            ("it has the ", "smallest footprint"),
            ("we ", "don't need it"),
            ("it is ", "already vendored by pip"),
            ("it is ", "too heavy for vendoring"),
            ("there is ", "nothing to install"),
            ("there are ", "zero dependencies"),
            ("there are ", "five packages to vendor"),
            ("there is ", "no migration needed"),
            ("there are ", "no servers to patch"),
            ("there is ", "no persistence"),
            ("there is ", "no change to the workflow"),
        ] {
            assert_eq!(PHRASEBOOK.subject_for(fragment), subject, "{fragment}");
        }
    }

    #[test]
    fn a_clause_or_a_doubtful_fragment_gets_none() {
        for words in [
            "",
            "no",
            "it adds a service",
            "it's the best",
            "perhaps a cache",
            "does it scale?",
            "no more than ten nodes",
            "needs are unclear",
            "builds slow down",
            "costs go up",
            "don't scale",
            "checks take long",
            "no keys to rotate, works with OIDC",
            "fast queries return at once",
            "fast, simple queries",
            "no one knows it",
            "no longer maintained",
            "no team cares",
            "no data is lost",
            "another team runs it",
            "Redis the old one",
            "more",
        ] {
            assert_eq!(PHRASEBOOK.subject_for(words), "", "{words}");
        }
    }

    #[test]
    fn a_thing_with_its_quality_is_told_from_a_clause() {
        for thing in [
            "privacy",
            "higher latency",
            "faster builds",
            "steep learning curve",
            "stemming, multi-language support",
            "five dependencies",
            "implementation overhead",
            "more complexity, at first",
        ] {
            assert!(PHRASEBOOK.is_thing(thing), "{thing}");
        }
        for other in [
            "boring",
            "it works, tests pass",
            "too heavy for vendoring",
            "more tedious",
            "not all options",
            "more annoying",
            "fast indexing of logs matters",
            "slow is annoying",
            "easy to bring",
            "fast",
        ] {
            assert!(!PHRASEBOOK.is_thing(other), "{other}");
        }
    }
}
