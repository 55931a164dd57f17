//! Takes the list of options out of a question's context, since a record has a place for all that it says.
//!
//! A list stays whole if any of it would be lost, such as an item that is no option or a point that was dropped.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::passages::passages;
use super::{Alternative, Question};
use crate::adr::{Phrasebook, Point, Role};
use crate::advisor::Outline;
use crate::desk::ListItem;
use crate::text::{self, RecordLanguage, pattern};

/// A wider sentence above the list says more than that the options follow.
const WIDEST_LEAD: usize = 28;
const COLONS: [char; 2] = [':', '：'];
/// What parts an option's name from a remark on it.
const NAME_ENDS: [&str; 9] = [":", "：", " - ", " – ", "—", ", ", "、", ". ", "。"];
/// With one of these, a text may refer to an item by its place.
const PLACES: [&str; 16] = [
    "1", "2", "3", "4", "5", "first", "second", "third", "last", "former", "latter", "1st", "2nd", "3rd",
    "前者", "後者",
];
const VERB_SUFFIXES: [&str; 4] = ["icate", "ify", "ise", "ize"];

/// A sentence that says only that the options follow, however wide it is and however it ends.
static ONLY_LEADS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:(?:we|have|considered|evaluated|see|the|these|following|options|alternatives|approaches|choices",
        r"|are|were|as|follows)[ :.]+)+$",
        r"|^(?:検討した)?(?:選択肢|候補|代替案|案)は、?(?:次|以下)の(?:とおり|通り)(?:です|である)?。$"
    ))
});

/// A lead that points to its list, or that the list completes.
static NEEDS_ITS_LIST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?s)(?:following|follows|these|次の|以下).*[:：]$",
        r"|\s(?:are|were|include|between|from|either|could|can|at|into|considered):$"
    ))
});

/// An item of a list, on one line.
struct Item {
    is_outermost: bool,
    text: String,
}

impl Question {
    /// The question without its list of options. What the list alone says of an option is then that option's.
    pub(super) fn without_outline(
        &self,
        outline: &Outline,
        chosen: Option<usize>,
        phrasebook: &Phrasebook,
    ) -> Self {
        let lines: Vec<&str> = outline.text.lines().collect();
        let language = RecordLanguage::of(&self.context);
        let start = outline.start.min(lines.len());
        for list in lists(&lines[start..]).into_iter().map(|list| start + list.start..start + list.end) {
            let sorter = Sorter { options: self.options.clone(), chosen, language, phrasebook };
            let Some(options) =
                items(&lines[list.clone()]).and_then(|items| sorter.sort(&items, &outline.descriptions))
            else {
                continue;
            };
            let below = lines[list.end..].join("\n");
            // What follows a numbered list may refer to its numbers.
            if lines[list.start].trim_start().starts_with(char::is_numeric)
                && PLACES.iter().any(|place| text::mentions(&text::fold(&below), place))
            {
                continue;
            }
            let above = without_lead(&lines[..list.start].join("\n"), &options, language);
            let context = format!("{above}\n\n{}", below.trim_start_matches('\n')).trim().to_owned();
            return Self { context, options, ..self.clone() };
        }
        self.clone()
    }

    /// The question with the points that the outline labels as its options', for options that no advice has weighed.
    pub(super) fn with_labelled_points(mut self, outline: &Outline, phrasebook: &Phrasebook) -> Self {
        let lines: Vec<&str> = outline.text.lines().skip(outline.start).collect();
        let mut named = None;
        for item in lists(&lines).into_iter().filter_map(|list| items(&lines[list])).flatten() {
            let mut said = item.text.as_str();
            if item.is_outermost {
                let found = option_in(&self.options, said);
                named = found.map(|(at, _)| at);
                said = found.map_or("", |(_, remark)| remark);
            }
            let Some(option) = named.map(|at| &mut self.options[at]) else { continue };
            for sentence in text::sentences(said) {
                let Some((role, Point::Clause(point))) = phrasebook.label_of(sentence) else { continue };
                let points = match role {
                    Role::Benefits => &mut option.pros,
                    Role::Risks => &mut option.risks,
                    _ => &mut option.cons,
                };
                points.push(point.trim_end_matches(['.', '。']).to_owned());
            }
        }
        self
    }

    /// Whether the context introduces a list, with no items nested in it, that has all that is said of the options.
    pub(super) fn has_plain_outline(&self) -> bool {
        let lines: Vec<&str> = self.context.lines().collect();
        lists(&lines).into_iter().any(|list| {
            let lead = lines[..list.start].iter().rfind(|line| !line.trim().is_empty());
            let is_introduced = lead.is_some_and(|lead| lead.trim_end_matches(['*', ' ']).ends_with(COLONS));
            let is_flat =
                items(&lines[list.clone()]).is_some_and(|items| items.iter().all(|item| item.is_outermost));
            let listed = text::letters(&lines[list].concat());
            let is_listed = |option: &Alternative| {
                let points =
                    [&option.pros, &option.grounds, &option.cons, &option.risks].into_iter().flatten();
                points
                    .chain([&option.name, &option.description])
                    .all(|said| listed.contains(&text::letters(said)))
            };
            is_introduced && is_flat && self.options.iter().all(is_listed)
        })
    }
}

/// The lines of each list that is not inside a block of code.
fn lists(lines: &[&str]) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut is_in_code = false;
    let mut is_in_list = false;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        is_in_code ^= line.trim_start().starts_with("```");
        let is_item = ListItem::parse(line).is_some() && !is_in_code;
        let goes_on = is_in_list && (is_item || line.starts_with(char::is_whitespace));
        match found.last_mut() {
            Some(list) if goes_on => list.end = at + 1,
            _ if is_item => found.push(at..at + 1),
            _ => {}
        }
        is_in_list = goes_on || is_item;
    }
    found
}

/// `None` if the list holds a task, code or a table, which no sentence can take in.
fn items(lines: &[&str]) -> Option<Vec<Item>> {
    let outermost = ListItem::parse(lines.first()?)?.indent;
    let mut items: Vec<Item> = Vec::new();
    let mut above = "";
    for line in lines.iter().filter(|line| !line.trim().is_empty()) {
        let goes_on = text::is_wrapped(std::mem::replace(&mut above, line), line);
        match ListItem::parse(line) {
            Some(item) if item.status.is_some() => return None,
            Some(item) => {
                items.push(Item { is_outermost: item.indent <= outermost, text: item.text.to_owned() });
            }
            None if line.trim_start().starts_with("```") || line.trim_start().starts_with('|') => {
                return None;
            }
            None if goes_on => {
                let item = items.last_mut()?;
                item.text = text::join_lines([item.text.as_str(), line]);
            }
            None => items.push(Item { is_outermost: false, text: line.trim().to_owned() }),
        }
    }
    Some(items)
}

/// The text above a list, without the words that only lead into it. Words that say more, and point to the list, keep
/// the names of the options below them.
fn without_lead(above: &str, options: &[Alternative], language: RecordLanguage) -> String {
    let above = above.trim_end();
    let line = above.lines().last().unwrap_or_default();
    let earlier = &above[..above.len() - line.len()];
    if line.starts_with('#') || (line.starts_with(char::is_uppercase) && ONLY_LEADS.is_match(line)) {
        return earlier.trim_end().to_owned();
    }
    let Some(lead) = passages(above).pop() else { return above.to_owned() };
    let is_short = lead.leads_in() && text::width(&lead.text) <= WIDEST_LEAD;
    match above.strip_suffix(&lead.text) {
        Some(rest) if is_short || ONLY_LEADS.is_match(&text::one_line(&lead.text)) => {
            rest.trim_end().to_owned()
        }
        _ if NEEDS_ITS_LIST.is_match(&lead.text) => {
            options.iter().fold(format!("{above}\n"), |listed, option| format!("{listed}\n- {}", option.name))
        }
        _ if above.ends_with(COLONS) => language.closed(above.trim_end_matches(COLONS)),
        _ => above.to_owned(),
    }
}

struct Sorter<'a> {
    options: Vec<Alternative>,
    chosen: Option<usize>,
    language: RecordLanguage,
    phrasebook: &'a Phrasebook,
}

impl Sorter<'_> {
    /// The options with all that the items say. `None` unless the list is of two or more options and nothing else.
    fn sort(mut self, items: &[Item], descriptions: &[(String, String)]) -> Option<Vec<Alternative>> {
        let mut named = Vec::new();
        for item in items {
            let mut said = item.text.as_str();
            if item.is_outermost {
                let (option, remark) =
                    self.take_whole_as_name(said).or_else(|| option_in(&self.options, said))?;
                named.push(option);
                said = remark;
            }
            self.place(*named.last()?, said)?;
        }
        for (heading, description) in descriptions {
            let (at, _) = option_in(&self.options, heading).filter(|(at, _)| named.contains(at))?;
            let said = &mut self.options[at].description;
            *said = format!("{said}\n\n{description}").trim().to_owned();
        }
        named.dedup();
        (named.len() > 1).then_some(self.options)
    }

    /// An item such as "A site (Hugo) of its own" or "Keep it, and add a cache" gives its option the name in full.
    fn take_whole_as_name(&mut self, item: &str) -> Option<(usize, &'static str)> {
        let (name, _) = match option_in(&self.options, item) {
            Some(_) => item.split_once(", ").filter(|(name, rest)| self.is_second_deed(name, rest))?,
            None => item.split_once(['(', '（'])?,
        };
        let at = self.options.iter().position(|option| is_same(&option.name, name))?;
        self.options[at].name = item.trim_end_matches(['.', '。']).replace("**", "");
        Some((at, ""))
    }

    /// Whether `name` says what to do, and `rest` is only more to do.
    fn is_second_deed(&self, name: &str, rest: &str) -> bool {
        let opens_with_deed = |words: &str| {
            let verb = words.split(' ').next().unwrap_or_default();
            self.phrasebook.is_deed(verb) || VERB_SUFFIXES.iter().any(|suffix| verb.ends_with(suffix))
        };
        let rest = rest.trim_start_matches("and ").trim_start_matches("then ");
        let is_one_phrase = !rest.trim_end_matches('.').contains(['.', ',', ':', ';']);
        opens_with_deed(name) && opens_with_deed(rest) && is_one_phrase
    }

    /// Makes sure that the option has each sentence of an item. `None` for a labelled point that it lacks.
    fn place(&mut self, at: usize, item: &str) -> Option<()> {
        let Self { language, phrasebook, .. } = *self;
        let is_chosen = Some(at) == self.chosen;
        let option = &mut self.options[at];
        // The point that the item's next sentence goes on about, as its list and its place there.
        let mut open: Option<(usize, usize)> = None;
        for sentence in text::sentences(item) {
            let unlabelled = sentence.split_once(COLONS).map_or(sentence, |(_, point)| point);
            let is_it = |point: &String| is_same(point, sentence) || is_same(point, unlabelled);
            let risk = option.risks.iter().find(|risk| is_it(risk)).filter(|_| !is_chosen).cloned();
            // A record lists the risks of the chosen option alone.
            match risk {
                Some(risk) if phrasebook.is_hedged(&risk) => option.cons.push(risk),
                Some(risk) => {
                    let labelled = format!("{}{risk}", phrasebook.of(language).risk);
                    add_sentence(&mut option.description, &labelled, language);
                    open = None;
                    continue;
                }
                None => {}
            }
            let lists = [&mut option.pros, &mut option.cons, &mut option.risks];
            let held = (0..lists.len()).find_map(|list| Some((list, lists[list].iter().position(is_it)?)));
            if held.is_some() {
                open = held;
            } else if phrasebook.label_of(sentence).is_some() {
                return None;
            } else if let Some((list, point)) = open {
                add_sentence(&mut lists[list][point], sentence, language);
            } else if phrasebook.role_of_label(sentence).is_none()
                && !text::fold(&option.description).contains(&text::fold(sentence))
            {
                add_sentence(&mut option.description, &phrasebook.opening(sentence), language);
            }
        }
        Some(())
    }
}

/// The option that an item opens with, and the rest of the item.
fn option_in<'t>(options: &[Alternative], item: &'t str) -> Option<(usize, &'t str)> {
    let splits = NAME_ENDS.into_iter().filter_map(|end| item.split_once(end));
    [(item, "")].into_iter().chain(splits).find_map(|(name, remark)| {
        let ends_in_it =
            |option: &Alternative| option.name.ends_with(&format!(" {}", name.trim_matches('*')));
        let exactly = options.iter().position(|option| is_same(&option.name, name));
        let is_only_one = options.iter().filter(|option| ends_in_it(option)).count() == 1;
        let is_bare = is_only_one && remark.is_empty();
        let option = exactly.or_else(|| options.iter().position(ends_in_it).filter(|_| is_bare))?;
        Some((option, remark.trim_start_matches("** ").trim()))
    })
}

/// Whether two texts differ only in letter case and in the marks around them.
fn is_same(one: &str, other: &str) -> bool {
    let bare = |said: &str| {
        text::fold(said.trim_matches(['*', '`', '"', '“', '”', '「', '」', ' ', '.', '。', ',', '、']))
    };
    bare(one) == bare(other)
}

fn add_sentence(said: &mut String, sentence: &str, language: RecordLanguage) {
    let space = if language.is_unspaced() { "" } else { " " };
    let is_address = sentence.contains("://") && !sentence.contains(' ');
    let sentence = if is_address { sentence.to_owned() } else { language.closed(sentence) };
    *said = format!("{}{space}{sentence}", language.closed(said)).trim().to_owned();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    fn as_typed(question: &Question) -> Outline {
        Outline { text: question.context.clone(), start: 0, names: Vec::new(), descriptions: Vec::new() }
    }

    fn lifted(context: &str) -> Question {
        let option = |name: &str, pro: &str, risks: &[&str]| Alternative {
            name: name.into(),
            pros: vec![pro.into()],
            risks: risks.iter().map(|risk| (*risk).into()).collect(),
            ..Alternative::default()
        };
        let options = vec![
            option("Postgres", "We run it", &[]),
            option("Redis", "Fast", &["Data loss", "It may fill"]),
        ];
        let question = Question { context: context.into(), options, ..Question::default() };
        question.without_outline(
            &as_typed(&question),
            Some(0),
            &Phrasebook::load(&Assets::default()).unwrap(),
        )
    }

    #[test]
    fn the_list_goes_with_the_words_that_only_lead_into_it() {
        let list = "- Postgres\n  - Pros:\n    - we run it\n\n- **Redis**\n  - Pro: fast.";
        for (above, below, kept) in [
            ("Jobs are lost.\n\nOptions:\n", "", "Jobs are lost."),
            ("Jobs are lost. We could use:\n\n", "\n\nIt is urgent.", "Jobs are lost.\n\nIt is urgent."),
            ("## Options\n", "", ""),
            (
                "We see two ways to keep jobs across a restart:\n",
                "",
                "We see two ways to keep jobs across a restart.",
            ),
        ] {
            let question = lifted(&format!("{above}{list}{below}"));
            assert_eq!(question.context, kept);
            assert!(question.options.iter().all(|option| option.description.is_empty()));
        }
    }

    #[test]
    fn what_only_the_list_says_goes_to_its_option() {
        let question = lifted(
            "- Postgres: it is old\n  - Pro: we run it. So does\n    billing.\n- Redis\n  - Risk: data loss\n  - Risk: it may fill",
        );
        let [postgres, redis] = &question.options[..] else { panic!() };
        assert_eq!(postgres.description, "It is old.");
        assert_eq!(postgres.pros, ["We run it. So does billing."]);
        assert_eq!(redis.description, "Risk: Data loss.");
        assert_eq!(redis.cons, ["It may fill"]);
    }

    #[test]
    fn an_item_keeps_the_words_after_its_name() {
        let question = lifted("- Postgres (managed) in one region\n- \"Redis\", with a replica");
        let [postgres, redis] = &question.options[..] else { panic!() };
        assert_eq!(postgres.name, "Postgres (managed) in one region");
        assert_eq!((redis.description.as_str(), question.context.as_str()), ("With a replica.", ""));
    }

    #[test]
    fn a_name_runs_on_past_a_comma_where_there_is_more_to_do() {
        let options =
            ["Keep it", "Drop it"].map(|name| Alternative { name: name.into(), ..Alternative::default() });
        let context = "- Keep it, and add a cache\n- Drop it, which is cheap".into();
        let question = Question { context, options: options.into(), ..Question::default() };
        let sorted = question.without_outline(
            &as_typed(&question),
            Some(0),
            &Phrasebook::load(&Assets::default()).unwrap(),
        );
        let names: Vec<&str> = sorted.options.iter().map(|option| option.name.as_str()).collect();
        assert_eq!(names, ["Keep it, and add a cache", "Drop it"]);
    }

    #[test]
    fn a_list_stays_if_any_of_it_would_be_lost() {
        for context in [
            "- Postgres\n- Redis\n- Ask operations",
            "- Postgres\n  - Con: it is dear\n- Redis",
            "- Postgres\n  - [ ] measure it\n- Redis",
            "- Option A: Postgres\n- Option B: Redis",
            "1. Postgres\n2. Redis\n\nOption 2 is new to us.",
            "```yaml\n- Postgres\n- Redis\n```",
        ] {
            assert_eq!(lifted(context).context, context);
        }
    }
}
