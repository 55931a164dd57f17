//! Reads which alternatives a node's title, context and notes list.

use std::sync::LazyLock;

use regex::Regex;

use super::alternatives::{Grammar, Named};
use super::cues::Cues;
use super::finder::Finder;
use super::headings::level_of;
use super::phrase::{groups, is_in_list, leaves_mark_open, trim, unbulleted, without_asides, words};
use crate::advisor::subject::Child;
use crate::config::Assets;
use crate::desk::{ListItem, Pattern};
use crate::error::Result;
use crate::text::{self, pattern};

const MOST_MARKS_IN_NAME: usize = 12;
/// After a comma, these go on to say where or how.
const MANNER_WORDS: [&str; 6] = ["in", "on", "via", "under", "behind", "using"];
/// What is left of "dev, staging and prod" after its first comma.
static REST_OF_SERIES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[\w-]+, )*(?:[\w-]+ )?(?:and|or) [\w-]+$"));
/// How a clause ends that the next one completes, as in 「継承し、」 and 「使って、」.
const JAPANESE_CLAUSE_ENDS: [char; 6] = ['し', 'て', 'で', 'ず', 'は', 'に'];

pub struct Reader {
    pub grammar: Grammar,
    pub cues: Cues,
}

impl Reader {
    pub fn load(assets: &Assets) -> Result<Self> {
        Ok(Self {
            grammar: assets.yaml("data/advisor/alternatives.yaml")?,
            cues: assets.yaml("data/advisor/cues.yaml")?,
        })
    }

    /// What the title, the context and the children name between them. Those that the context numbers are in its order.
    pub fn alternatives(&self, title: &str, context: &str, children: &[Child]) -> Option<Named> {
        let mut named = self.named_anywhere(title, context, children)?;
        if let Named::Several(names) = &mut named {
            let finder = Finder::new(names);
            let is_numbered = |line: &&str| {
                (ListItem::parse(line).is_some() && line.starts_with(char::is_numeric))
                    || self.grammar.labelled.is_match(unbulleted(line))
            };
            let place_of = |line: &str| {
                let name = self.split_item(unbulleted(line)).0;
                finder.exactly(name).or_else(|| Some(finder.ending_in(name)?.0))
            };
            let order: Vec<usize> = context.lines().filter(is_numbered).filter_map(place_of).collect();
            if order.len() == names.len() && (0..names.len()).all(|at| order.contains(&at)) {
                *names = order.iter().map(|at| names[*at].clone()).collect();
            }
        }
        Some(named)
    }

    fn named_anywhere(&self, title: &str, context: &str, children: &[Child]) -> Option<Named> {
        let parts = self.parts(context);
        let headed: Vec<String> =
            parts.options.iter().filter_map(|option| self.name_with_commas_in(&option.name)).collect();
        let is_headed = !headed.is_empty();
        let context = &self.unwrapped_outline_of(&parts);
        let mut announced = if is_headed { Vec::new() } else { self.announced(context) };
        self.announced_by(children).into_iter().for_each(|name| add(&mut announced, name));
        let listed = if is_headed { headed } else { self.listed(title, context) };
        let of_children = self.named_like_options(children);
        let is_weighed = listed.len() > 1 && (is_headed || self.has_labelled_points(context));
        match self.grammar.named(title) {
            // Those with pros and cons are the options, unless the title has each of them in its own words.
            Some(Named::Several(names)) if is_weighed && outweighs(&listed, &names) => {
                Some(Named::Several(listed))
            }
            Some(Named::Several(mut names)) => {
                let repeats = |others: &[String]| {
                    others.iter().any(|other| names.iter().any(|name| text::fold(name) == text::fold(other)))
                };
                // The "or" of "Cleaning up old or unused keys" is no choice.
                let are_plain_words =
                    names.iter().any(|name| name.chars().all(|c| c.is_lowercase() || c == ' '));
                let is_mentioned =
                    |name: &String| text::mentions(&text::fold(&announced.join("\n")), &text::fold(name));
                if announced.len() > 1 && are_plain_words && !names.iter().any(is_mentioned) {
                    return Some(Named::Several(announced));
                }
                let longer_lists: Vec<_> =
                    [listed, of_children].into_iter().filter(|list| repeats(list)).collect();
                announced.into_iter().chain(longer_lists.concat()).for_each(|name| add(&mut names, name));
                Some(Named::Several(names))
            }
            // An earlier list may tell of the ways that others have gone.
            _ if is_weighed && !announced.iter().any(|name| listed.contains(name)) => {
                Some(Named::Several(listed))
            }
            _ if announced.len() > 1 => Some(Named::Several(announced)),
            Some(_) if is_weighed => Some(Named::Several(listed)),
            Some(yes_or_no) => Some(yes_or_no),
            None => {
                let candidates = [listed, self.in_sentences(context), of_children];
                candidates.into_iter().find(|names| names.len() > 1).map(Named::Several)
            }
        }
    }

    /// Whether some nested item has a label such as "Pro:".
    fn has_labelled_points(&self, context: &str) -> bool {
        context.lines().filter_map(ListItem::parse).any(|item| item.indent > 0 && self.has_label(item.text))
    }

    /// Those of the first sentence that poses a choice.
    fn in_sentences(&self, context: &str) -> Vec<String> {
        let mut choices = text::sentences(context).into_iter().filter(|one| self.grammar.asks.is_match(one));
        let names = choices.find_map(|one| match self.grammar.named(unbulleted(one))? {
            Named::Several(names) => Some(names),
            Named::YesOrNo(_) => None,
        });
        names.unwrap_or_default()
    }

    /// Children such as "Option A: Redis", and what a child called "Options" lists.
    fn announced_by(&self, children: &[Child]) -> Vec<String> {
        let calls_options = |child: &&Child| {
            self.grammar.labelled.is_match(&child.title)
                || self.grammar.options_heading.is_match(&child.title)
        };
        let outlines = children.iter().filter(calls_options).map(Child::outline);
        outlines.flat_map(|outline| self.announced(&outline)).collect()
    }

    /// The children that are neither work to do nor questions of their own.
    fn named_like_options(&self, children: &[Child]) -> Vec<String> {
        let is_option = |child: &&Child| !child.is_done && !child.title.ends_with(['?', '？']);
        let names = children.iter().filter(is_option).filter_map(|child| self.name_in(&child.title));
        names.filter(|name| !self.grammar.task.is_match(name) && !self.is_statement(name)).collect()
    }

    fn is_statement(&self, name: &str) -> bool {
        words(name) > 8 || self.grammar.statement.is_match(name) || self.cues.continues.is_match(name)
    }

    /// Adds and drops alternatives as a note asks.
    pub fn revise(&self, names: &mut Vec<String>, note: &str) {
        for sentence in text::sentences(note) {
            let captured = |pattern: &Pattern| groups(&pattern.captures(sentence)?).next();
            if let Some(dropped) = captured(&self.grammar.drops) {
                names.retain(|name| !text::mentions(&text::fold(dropped), &text::fold(name)));
            } else if let Some(Named::Several(more)) =
                self.grammar.named(captured(&self.grammar.adds).unwrap_or(sentence))
            {
                more.into_iter().for_each(|name| add(names, name));
            } else if let Some(name) = captured(&self.grammar.adds).map(trim) {
                // "Consider the cost" names a criterion.
                if !self.cues.criteria.iter().any(|topic| topic.when.is_match(name)) {
                    add(names, name.to_owned());
                }
            }
        }
    }

    /// Those that the context calls options, by a heading or a label.
    pub fn announced(&self, context: &str) -> Vec<String> {
        let lines: Vec<&str> = context.lines().collect();
        let mut names = Vec::new();
        for (at, line) in lines.iter().map(|line| unbulleted(line)).enumerate() {
            if self.grammar.labelled.is_match(line) {
                names.extend(self.name_in(line));
                continue;
            }
            for sentence in text::sentences(line) {
                let Some(rest) = self.after_lead(sentence) else { continue };
                let below = &lines[at + 1..];
                names.extend(self.grammar.enumerated(rest).unwrap_or_else(|| {
                    let headings = self.subheadings(below, lines[at]);
                    if headings.is_empty() { self.items(below, lines[at]) } else { headings }
                }));
            }
        }
        let mut distinct = Vec::new();
        for name in names {
            if !distinct.iter().any(|other: &String| text::fold(other) == text::fold(&name)) {
                distinct.push(name);
            }
        }
        distinct
    }

    /// What follows the words that lead into the options, if the sentence has such.
    fn after_lead<'a>(&self, sentence: &'a str) -> Option<&'a str> {
        if let Some(heading) = self.grammar.options_heading.find(sentence) {
            return Some(&sentence[heading.end()..]);
        }
        let colon = sentence.char_indices().find(|(_, c)| [':', '：'].contains(c));
        let (lead, rest) = sentence.split_at(colon.map(|(at, colon)| at + colon.len_utf8())?);
        self.leads_into_options(lead).then_some(rest)
    }

    /// Whether a line ends by saying that the options follow.
    pub(super) fn announces_options(&self, line: &str) -> bool {
        text::sentences(line)
            .last()
            .and_then(|lead| self.after_lead(lead))
            .is_some_and(|rest| rest.trim().is_empty())
    }

    /// "Requirements for the options:" does not.
    fn leads_into_options(&self, line: &str) -> bool {
        let start = |pattern: &Pattern| pattern.find(line).map(|found| found.start());
        let Some(options) = start(&self.grammar.options_lead) else { return false };
        // What a phrase is about comes first in English, and last in Japanese.
        let is_japanese = line.contains(text::is_cjk);
        start(&self.grammar.other_heading).is_none_or(|other| (other < options) == is_japanese)
    }

    /// The names in the headings one level below `heading`. If that is a plain line, they must follow it at once.
    fn subheadings(&self, lines: &[&str], heading: &str) -> Vec<String> {
        let level = |line: &str| line.len() - line.trim_start_matches('#').len();
        let first = lines.iter().find(|line| !line.trim().is_empty()).map_or(0, |line| level(line));
        let wanted = if level(heading) == 0 { first } else { level(heading) + 1 };
        let section = lines.iter().take_while(|line| !(1..wanted).contains(&level(line)));
        section
            .filter(|line| wanted > 0 && level(line) == wanted)
            .filter_map(|line| self.name_in(line))
            .collect()
    }

    /// The first list with labelled points, or else the first that is neither a checklist nor headed as something else.
    fn listed(&self, title: &str, context: &str) -> Vec<String> {
        let lines: Vec<&str> = context.lines().filter(|line| !line.trim().is_empty()).collect();
        let has_sections = lines.iter().filter(|line| level_of(line).is_some()).count() > 1;
        let opens = |&at: &usize| {
            let above = at.checked_sub(1).map_or("", |above| lines[above]);
            let names_other_list =
                self.grammar.other_heading.is_match(above) && !above.trim_end().ends_with(['.', '。']);
            // Between "### Redis" and "### SQS", a list is about Redis.
            let has_own_subject = has_sections
                && level_of(above).is_some()
                && !self.leads_into_options(above)
                && !self.grammar.asks.is_match(above);
            let is_other = names_other_list || has_own_subject;
            ListItem::parse(lines[at]).is_some_and(|item| item.status.is_none())
                && ListItem::parse(above).is_none()
                && !is_other
        };
        let starts_list = |&at: &usize| {
            at.checked_sub(1).is_none_or(|above| !is_in_list(lines[above]))
                && ListItem::parse(lines[at]).is_some()
        };
        let has_points = |&at: &usize| {
            let list: Vec<&str> = lines[at..].iter().copied().take_while(|line| is_in_list(line)).collect();
            self.has_labelled_points(&list.join("\n"))
        };
        let weighed = (0..lines.len()).filter(starts_list).find(has_points);
        let Some(at) = weighed.or_else(|| (0..lines.len()).find(opens)) else { return Vec::new() };
        let names = self.items(&lines[at..], "");
        let above = lines[..at].last().and_then(|line| text::sentences(line).pop()).unwrap_or_default();
        let is_weighed = |line: &&str| self.has_label(unbulleted(line));
        if self.leads_into_options(above) || lines[at..].iter().any(is_weighed) {
            return names;
        }
        let are_answers =
            self.grammar.asks.is_match(title) && names.iter().all(|name| self.grammar.opens_with_verb(name));
        let are_notes = !are_answers && names.iter().any(|name| self.is_statement(name));
        let is_work =
            !self.grammar.asks.is_match(title) && names.iter().any(|name| self.grammar.task.is_match(name));
        if are_notes || is_work { Vec::new() } else { names }
    }

    /// The names in the outermost items of the list that these lines open with.
    fn items(&self, lines: &[&str], heading: &str) -> Vec<String> {
        let floor = ListItem::parse(heading).map(|item| item.indent);
        let lines = lines.iter().filter(|line| !line.trim().is_empty());
        let list = lines.take_while(|line| is_in_list(line));
        let items: Vec<_> = list
            .filter_map(|line| ListItem::parse(line))
            .take_while(|item| Some(item.indent) > floor)
            .collect();
        let outermost = items.iter().filter(|item| item.indent <= items[0].indent);
        let names: Vec<_> = outermost.clone().filter_map(|item| self.name_in(item.text)).collect();
        // "Packages, in one repository" and "Packages, in several" differ only after the comma.
        let has_twins = (1..names.len()).any(|at| names[..at].contains(&names[at]));
        if has_twins {
            outermost.filter_map(|item| self.name_with_commas_in(item.text)).collect()
        } else {
            names
        }
    }

    fn name_in(&self, item: &str) -> Option<String> {
        self.tidied(item, self.split_item(item).0)
    }

    fn name_with_commas_in(&self, item: &str) -> Option<String> {
        self.tidied(item, self.split_after_commas(item).0)
    }

    fn tidied(&self, item: &str, name: &str) -> Option<String> {
        let name = trim(&without_asides(name)).to_owned();
        let is_name = name.contains(char::is_alphanumeric) && !self.grammar.filler.is_match(&name);
        (is_name && !self.has_label(item)).then_some(name)
    }

    /// `Option A: Redis - fast` is a name and a remark.
    pub fn split_item<'a>(&self, item: &'a str) -> (&'a str, &'a str) {
        self.split_where(item, |name, mark, remark| !self.name_goes_on(name, mark, remark))
    }

    /// The same, where no comma ends the name.
    pub fn split_after_commas<'a>(&self, item: &'a str) -> (&'a str, &'a str) {
        self.split_where(item, |name, mark, _| !leaves_mark_open(name) && ![",", "、"].contains(&mark))
    }

    /// Cuts an item at the first mark for which `ends_name` holds. That gets the name, the mark and the rest.
    fn split_where<'a>(
        &self,
        item: &'a str,
        ends_name: impl Fn(&str, &str, &str) -> bool,
    ) -> (&'a str, &'a str) {
        let item = self.split_label(item).1;
        let mut marks = self.cues.name_end.find_iter(item).take(MOST_MARKS_IN_NAME);
        let end =
            marks.find(|mark| ends_name(&item[..mark.start()], mark.as_str().trim(), &item[mark.end()..]));
        end.map_or((item, ""), |mark| (&item[..mark.start()], &item[mark.end()..]))
    }

    /// "Keep it, but add a cache" and "A site, in a new repository" are each one name.
    fn name_goes_on(&self, name: &str, mark: &str, rest: &str) -> bool {
        let has_second_deed = || {
            let deed = ["but ", "and ", "then "].into_iter().find_map(|word| rest.strip_prefix(word));
            deed.is_some_and(|deed| self.grammar.opens_with_verb(deed))
        };
        let tells_manner = || rest.split(' ').next().is_some_and(|word| MANNER_WORDS.contains(&word));
        // "Redis, fast and cheap" has a remark, as one word is too short to hold the start of a series.
        let is_in_series = || words(name) > 2 && REST_OF_SERIES.is_match(rest);
        // "Push, not pull" is one name, while "Redis, not cheap at all" has a remark.
        let is_short_contrast =
            || rest.starts_with("not ") && rest.split(' ').filter(|word| word.is_ascii()).count() == 2;
        let is_latin = |c: char| c.is_ascii_alphabetic();
        match mark {
            _ if leaves_mark_open(name) => true,
            "," => has_second_deed() || tells_manner() || is_in_series() || is_short_contrast(),
            "、" => {
                name.ends_with(JAPANESE_CLAUSE_ENDS)
                    || (name.ends_with(is_latin) && rest.starts_with(is_latin))
            }
            _ => false,
        }
    }
}

/// Whether a list has an option that the title lacks.
fn outweighs(listed: &[String], in_title: &[String]) -> bool {
    let finder = Finder::new(in_title);
    let is_in_title = |name: &String| finder.exactly(name).is_some() || finder.ending_in(name).is_some();
    !listed.iter().all(is_in_title)
}

/// Adds a name unless one that is there already means the same.
fn add(names: &mut Vec<String>, name: String) {
    let overlaps = |other: &String| {
        let one = text::fold(&name);
        let other = text::fold(other);
        text::mentions(&one, &other) || text::mentions(&other, &one)
    };
    if !names.iter().any(overlaps) {
        names.push(name);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::*;

    fn found(title: &str, context: &str, children: &[&str]) -> String {
        let child = |title: &&str| Child { title: (*title).into(), ..Child::default() };
        let children: Vec<Child> = children.iter().map(child).collect();
        match Reader::load(&Assets::default()).unwrap().alternatives(title, context, &children) {
            Some(Named::Several(names)) => names.join(" | "),
            _ => String::new(),
        }
    }

    #[test]
    fn a_context_lists_options_under_any_title() {
        for (title, context, wanted) in [
            ("Job queue", "- Postgres\n- Redis", "Postgres | Redis"),
            ("CI is slow", "- Cache dependencies\n- Shard the tests", "Cache dependencies | Shard the tests"),
            ("Sync", "We see two ways:\n1. Write a poller\n2. Add webhooks", "Write a poller | Add webhooks"),
            ("Sync", "There are two options: (a) poll every minute, or (b) push", "poll every minute | push"),
            (
                "Sync",
                "## Options\n### Polling\n- slow\n### Webhooks\n## Notes\n### Cost",
                "Polling | Webhooks",
            ),
            ("Sync", "- Write a poller\n  - Pro: simple\n- Add webhooks", "Write a poller | Add webhooks"),
            ("Expiring old or unused keys", "Options:\n- A nightly job\n- A TTL", "A nightly job | A TTL"),
            ("Adopt GraphQL or not?", "We could:\n- Adopt it\n- Extend REST", "Adopt it | Extend REST"),
            ("Postgres or Redis?", "- Postgres\n- Redis\n- SQS", "Postgres | Redis | SQS"),
            (
                "通知の見直し",
                "次の2通りが考えられます。\n・ポーリングを実装する\n・Webhook",
                "ポーリングを実装する | Webhook",
            ),
            ("Docs", "Options:\n- Move it to `docs`\n- `wiki`", "Move it to `docs` | wiki"),
            ("Index or scan?", "### Tantivy\n+ ranks\n- is large\n### Rayon\n+ small", "Tantivy | Rayon"),
            (
                "Keep Jenkins or move to Actions?",
                "- Jenkins\n  - Pro: known\n- Actions",
                "Keep Jenkins | Move to Actions",
            ),
            ("Sync", "It has:\n- a flag\n- a log\n\nSo.\n\n- Poll\n  - Pro: easy\n- Push", "Poll | Push"),
            ("Sync", "Others' ways:\n- A\n- B\n\nOurs.\n\n- Poll\n  - Pro: easy\n- Push", "Poll | Push"),
            (
                "Sync",
                "- Poll\n  <https://example.com>\n  - Pro: easy\n- Push\n  Or pull.\n  - Con: hard",
                "Poll | Push",
            ),
            (
                "Sync",
                "Options:\n- Poll\n- Poll, but keep\n  a cache\n- Push, but it is hard",
                "Poll | Poll, but keep a cache | Push",
            ),
            (
                "Lint",
                "Options:\n- Set `a: off`\n- 「a, b」を使い分けて、分離する",
                "Set `a: off` | 「a, b」を使い分けて、分離する",
            ),
            (
                "Sync",
                &format!(
                    "Options:\n- {0}\n  The {0} {0}.\n- Push",
                    "Poll the server for new mail once in every minute"
                ),
                "Poll the server for new mail once in every minute | Push",
            ),
            (
                "Clusters for dev, staging and prod, or one?",
                "- One, using namespaces\n  - Pro: cheap\n- Clusters for dev, staging, and prod\n- Kind, fast and small",
                "One, using namespaces | Clusters for dev, staging, and prod | Kind",
            ),
            ("Docs", "Options:\n- First\n  ```\n  ## Options\n  ```\n  - Pro: near\n- Last", "First | Last"),
            (
                "Docs",
                "Options:\n\n### First\n```\n# a\n```\n- Pro: near\n### Last\n- Con: far",
                "First | Last",
            ),
            (
                "Which tools?",
                "It is slow.\n\n1. Use one tool for all of the packages that we have\n2. Keep them",
                "Use one tool for all of the packages that we have | Keep them",
            ),
            ("Sync", "Options:\n- Push, not pull\n- Poll, not cheap at all", "Push, not pull | Poll"),
            ("Sync", "Option 1: We poll\nOption 2: They push", "We poll | They push"),
            ("Docs", "### First\n```\na\n```\nPro: near\n### Last\n![](a.png)\n\nCon: far", "First | Last"),
            ("API", "- It is old\n- It is slow\n\n案1: REST\nPro: known\n案2: gRPC", "REST | gRPC"),
            ("API", "- Old\n- Slow\n\n### REST\nPro: known\n### gRPC\nCon: new", "REST | gRPC"),
            ("Postgres or Redis?", "Option 1: Redis\nOption 2: Postgres", "Redis | Postgres"),
            ("Keep Jenkins or move to Actions?", "1. Actions\n2. Jenkins", "Move to Actions | Keep Jenkins"),
            (
                "Repos",
                "Options:\n- Packages, multirepo\n- Packages, monorepo",
                "Packages, multirepo | Packages, monorepo",
            ),
            ("导出", "方案一：添加 CSV、JSON 输出\n方案二：保持现状", "添加 CSV、JSON 输出 | 保持现状"),
            (
                "Form",
                "Options:\n- [MADR](https://a.example) 2 – common\n- None (free)",
                "[MADR](https://a.example) 2 | None",
            ),
            ("Job queue", "### Redis\n1. Install it\n2. Move the jobs\n\n### SQS\nIt is managed.", ""),
            ("Job queue", "## Queues\n- Postgres\n- Redis", "Postgres | Redis"),
            ("Launch", "- Write the post\n- Book the room", ""),
            ("Job queue", "- The disk is full\n- Jobs are lost", ""),
            ("Job queue", "Requirements for the options:\n- Retries\n- Ordering", ""),
            ("リリース", "・告知文の作成\n・会場の予約", ""),
        ] {
            assert_eq!(found(title, context, &[]), wanted, "{title}: {context}");
        }
    }

    #[test]
    fn children_are_options_unless_they_are_work_or_questions() {
        assert_eq!(
            found("Job queue", "", &["Postgres", "Load-test both", "Who runs it?", "SQS"]),
            "Postgres | SQS"
        );
        assert_eq!(
            found("Sync", "", &["Option A: Write a poller", "案B：Webhook"]),
            "Write a poller | Webhook"
        );
        assert_eq!(found("Postgres or Redis?", "", &["Retry limits", "Dead letters"]), "Postgres | Redis");
        assert_eq!(found("Launch", "", &["Write the post", "Book the room"]), "");
    }

    #[test]
    fn no_jumble_of_cues_panics_or_yields_words_that_were_not_there() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let piece = "( or | vs |, |: |\\?|\\(|\\)|Use |in |for |É|İ|Redis|go |but |か|と|、|は|を|のどれ|にする|認証|\n|\n- |\n  ・|Options:|案A：|Pros:| )";
        let jumble = proptest::string::string_regex(&format!("{piece}{{0,12}}")).unwrap().boxed();
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            cases: 1000,
            ..Default::default()
        };
        let checked = TestRunner::new(config).run(&(jumble.clone(), jumble), |(title, context)| {
            if let Some(Named::Several(mut names)) = reader.alternatives(&title, &context, &[]) {
                prop_assert!(names.len() > 1);
                reader.revise(&mut names, &title);
                for one in reader.weigh(&names, &context) {
                    for remark in [one.pros, one.cons, one.risks, one.facts].concat() {
                        prop_assert!(text::fold(&context).contains(&text::fold(&remark)), "{remark}");
                    }
                }
            }
            Ok(())
        });
        checked.unwrap();
    }
}
