//! Ranks the records by how much they bear on a question or a longer text, with BM25 over stems.
//! A word of a question also finds the words that are near to it in meaning.

use foldhash::HashMap;

use super::index::Index;
use super::postings::{self, Posting, STEMS};
use super::query::named_numbers;
use super::record::Record;
use super::search::Searcher;
use crate::error::Result;
use crate::text::{self, keywords};

/// BM25's k1: how slowly more mentions of a word stop adding to a score.
const SATURATION: f64 = 1.6;
/// How many mentions in the text one in the title, and one in the opening, is worth.
const TITLE: f64 = 3.0;
const OPENING: f64 = 2.0;
/// What being in the title adds, however often the text has the word.
const TITLE_BONUS: f64 = 0.8;
/// A stem in a text's first line counts as much as one that the text repeats.
const FIRST_LINE: f64 = 3.0;
/// The commonest stems of a text are looked up, and no more than this.
const MOST_STEMS: usize = 400;
/// How many of the best records pass a share of their score on to the records that they cite.
const CITING: usize = 10;
const CITED_SHARE: f64 = 0.5;
/// Words with a lower cosine have nothing to do with each other.
const UNRELATED: f64 = 0.2;
/// What a related word is worth for each unit of cosine above that, where the word itself is worth 1.
const RELATED: f64 = 1.5;
/// Each related word is looked up, so a question with more stems than this does without them.
const LONGEST_QUESTION: usize = 60;
/// A word that starts more stems than this, such as "inter", is short for none of them.
const MOST_LONGER_FORMS: usize = 8;
/// What being closest in meaning is worth, where fitting the words best is worth 1.
const MEANING: f64 = 1.5;

pub struct Ranking<'a> {
    /// Best first, in any status. A record that shares no word is left out.
    pub records: Vec<(&'a Record, f64)>,
    /// The stems that some record has, each weighted by its rarity.
    pub(super) weights: HashMap<String, f64>,
}

impl Ranking<'_> {
    /// The words of `question` that no record has. Japanese is ranked by pairs of characters, which are no words.
    pub fn unknown_words(&self, question: &str) -> Vec<String> {
        let mut unknown = Vec::new();
        keywords::keywords(&text::fold(question), |word| {
            let stem = keywords::stem(word);
            let is_telling =
                word.chars().all(|c| c.is_alphabetic() && !text::is_cjk(c)) && !keywords::is_vague(&stem);
            if is_telling && !self.weights.contains_key(&*stem) {
                unknown.push(word.to_owned());
            }
        });
        unknown
    }

    /// Whether a longer or a shorter form of an unknown word has been ranked in its place.
    pub fn has_other_form(&self, word: &str) -> bool {
        keywords::may_be_clipped(word)
            && (self.weights.keys().any(|stem| stem.starts_with(word))
                || keywords::shorter_forms(word).any(|stem| self.weights.contains_key(stem)))
    }
}

/// A stem to look for, and those that may stand in for it, each with its share of the weight.
struct Term<'t> {
    stem: &'t str,
    weight: f64,
    related: Vec<(&'t str, f64)>,
    /// As a question has it. Only such a word is looked for in other forms.
    word: Option<&'t str>,
}

impl Term<'_> {
    /// Its stem with its postings. Where no record has that, its word's longer and shorter forms take its place.
    fn forms(&self, index: &Index) -> Result<Vec<(String, Vec<Posting>)>> {
        let own = index.postings(self.stem)?;
        if !own.is_empty() {
            return Ok(vec![(self.stem.to_owned(), own)]);
        }
        let Some(word) = self.word.filter(|word| keywords::may_be_clipped(word)) else {
            return Ok(Vec::new());
        };
        let mut stems = index.stems_starting_with(word)?;
        if stems.len() > MOST_LONGER_FORMS {
            stems.clear();
        }
        stems.extend(keywords::shorter_forms(word).map(str::to_owned));
        let mut forms = Vec::new();
        for stem in stems {
            let postings = index.postings(&stem)?;
            if !postings.is_empty() {
                forms.push((stem, postings));
            }
        }
        Ok(forms)
    }
}

impl<'a> Searcher<'a> {
    /// Ranks by a question in someone's own words. A record that it names, as `ADR-32`, comes first.
    pub fn answering(&self, question: &str) -> Result<Ranking<'a>> {
        self.answering_by_meaning(question, &[])
    }

    /// The same, where a model has said how close the records at some positions are to the question.
    pub fn answering_by_meaning(&self, question: &str, closeness: &[(usize, f64)]) -> Result<Ranking<'a>> {
        let stems = keywords::question_stems(question);
        let folded = text::fold(question);
        let mut written: HashMap<String, &str> = HashMap::default();
        keywords::keywords(&folded, |word| _ = written.insert(keywords::stem(word).into_owned(), word));
        let table = self.workspace.assets.text("data/why/related.txt")?;
        let mut terms = terms(&stems);
        for term in
            terms.iter_mut().filter(|term| stems.len() <= LONGEST_QUESTION && written.contains_key(term.stem))
        {
            let related =
                keywords::related(&table, term.stem).filter(|(stem, _)| !written.contains_key(*stem));
            term.related = related.map(|(stem, cosine)| (stem, RELATED * (cosine - UNRELATED))).collect();
            term.word = written.get(term.stem).copied().filter(|_| !keywords::is_vague(term.stem));
        }
        let (mut scores, weights) = self.score(&terms)?;
        add_meaning(&mut scores, closeness);
        let best = scores.iter().copied().fold(1.0, f64::max);
        for record in named_numbers(question).into_iter().flat_map(|number| self.corpus.numbered(number)) {
            self.corpus.position(&record.path).into_iter().for_each(|position| scores[position] += best);
        }
        Ok(Ranking { records: self.best_first(&scores), weights })
    }

    /// Ranks by a text of any length, whose first line counts most. What the best records cite gains from
    /// that. `own` is the record that the text is from: it is left out, with its translations.
    pub fn bearing_on(&self, text: &str, own: Option<&Record>) -> Result<Ranking<'a>> {
        let (mut scores, weights) = self.score(&terms(&text_stems(text)))?;
        let left_out = own.into_iter().flat_map(|own| self.corpus.translations(own).into_iter().chain([own]));
        let left_out: Vec<usize> = left_out.filter_map(|record| self.corpus.position(&record.path)).collect();
        left_out.iter().for_each(|position| scores[*position] = 0.0);
        for (record, score) in self.best_first(&scores).into_iter().take(CITING) {
            let cited = self.corpus.links(record);
            let share = CITED_SHARE * score / (cited.len() as f64).sqrt();
            let cited = cited.iter().filter_map(|(_, other)| self.corpus.position(&other.path));
            cited
                .filter(|position| !left_out.contains(position))
                .for_each(|position| scores[position] += share);
        }
        Ok(Ranking { records: self.best_first(&scores), weights })
    }

    /// The score of each record by position, and the weight that each stem had in it.
    fn score(&self, terms: &[Term<'_>]) -> Result<(Vec<f64>, HashMap<String, f64>)> {
        let records = &self.corpus.records;
        self.corpus.stems.read(&STEMS, self.workspace, records, |index| {
            let own: Vec<_> = terms.iter().map(|term| term.forms(index)).collect::<Result<_>>()?;
            let mut scores = vec![0.0; records.len()];
            let mut weights = HashMap::default();
            // Related and vague words help to rank, and are too little to go on by themselves.
            if terms.iter().zip(&own).all(|(term, forms)| forms.is_empty() || keywords::is_vague(term.stem)) {
                return Ok((scores, weights));
            }
            let lengths = index.lengths()?;
            let usual_length = lengths.iter().sum::<f64>() / records.len() as f64;
            for (term, own) in terms.iter().zip(own) {
                let own_holders = own.iter().map(|(_, postings)| postings.len()).max().unwrap_or_default();
                let mut forms: Vec<_> =
                    own.into_iter().map(|(stem, postings)| (stem, 1.0, postings)).collect();
                for &(stem, share) in &term.related {
                    forms.push((stem.to_owned(), share, index.postings(stem)?));
                }
                // Of a term's forms, only the best one in each record counts.
                let mut gains: HashMap<usize, f64> = HashMap::default();
                for (stem, share, postings) in forms.iter().filter(|(.., postings)| !postings.is_empty()) {
                    let weight = term.weight * share * rarity(postings.len().max(own_holders), records.len());
                    weights.insert(stem.clone(), weight * share);
                    for posting in postings {
                        let brevity = usual_length / lengths[posting.position].max(1.0);
                        let gain = gains.entry(posting.position).or_default();
                        *gain = gain.max(weight * prominence(posting, brevity));
                    }
                }
                let is_vague = keywords::is_vague(term.stem);
                for (position, gain) in gains {
                    if !is_vague || scores[position] > 0.0 {
                        scores[position] += gain;
                    }
                }
            }
            Ok((scores, weights))
        })
    }

    fn best_first(&self, scores: &[f64]) -> Vec<(&'a Record, f64)> {
        // Of two equal records, the newer comes first.
        let scored = self.corpus.records.iter().zip(scores.iter().copied()).rev();
        let mut found: Vec<_> = scored.filter(|(_, score)| *score > 0.0).collect();
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        found
    }
}

/// The weightiest stems, in a fixed order so that equal records get equal sums. The vague ones come last.
fn terms(stems: &HashMap<String, f64>) -> Vec<Term<'_>> {
    let mut terms: Vec<Term<'_>> =
        stems.iter().map(|(stem, &weight)| Term { stem, weight, related: Vec::new(), word: None }).collect();
    terms.sort_by(|a, b| b.weight.total_cmp(&a.weight).then_with(|| a.stem.cmp(b.stem)));
    terms.truncate(MOST_STEMS);
    terms.sort_by_key(|term| keywords::is_vague(term.stem));
    terms
}

/// Each model has its own range of cosines, so a record gains by how far it is above the average.
fn add_meaning(scores: &mut [f64], closeness: &[(usize, f64)]) {
    let values = || closeness.iter().map(|(_, value)| *value);
    let average = values().sum::<f64>() / closeness.len() as f64;
    let lead = values().fold(average, f64::max) - average;
    if closeness.is_empty() || lead < 1e-6 {
        return;
    }
    let best = scores.iter().copied().fold(1.0, f64::max);
    for (position, value) in closeness {
        scores[*position] += MEANING * best * ((value - average) / lead).max(0.0);
    }
}

fn text_stems(text: &str) -> HashMap<String, f64> {
    let text = postings::without_addresses(text);
    let first_line = keywords::stems(text.trim_start().lines().next().unwrap_or_default());
    let weighted = |(stem, count): (String, u32)| {
        let lead = if first_line.contains_key(&stem) { FIRST_LINE } else { 0.0 };
        let weight = (saturated(f64::from(count), 3.0) + lead) * keywords::specificity(&stem);
        (stem, weight)
    };
    keywords::stems(&text).into_iter().map(weighted).collect()
}

/// The inverse document frequency, in the form that stays above zero for a word in every record.
fn rarity(holders: usize, records: usize) -> f64 {
    ((records as f64 + 1.0) / (holders as f64 + 0.5)).ln()
}

/// How much a record is about a stem. `brevity` is the usual length over the record's own.
fn prominence(posting: &Posting, brevity: f64) -> f64 {
    let in_title = f64::from(u8::from(posting.is_in_title));
    let mentions = posting.in_text * brevity + OPENING * posting.in_opening + TITLE * in_title;
    saturated(mentions, SATURATION) + TITLE_BONUS * in_title
}

/// One for one mention, and never more than `limit + 1`.
fn saturated(mentions: f64, limit: f64) -> f64 {
    mentions * (limit + 1.0) / (mentions + limit)
}
