//! A short title that states a decision. It becomes the file's name and the commit's subject.
//!
//! One that would pass 56 columns is the choice alone, cut at the end of a clause.

use std::sync::LazyLock;

use regex::Regex;

use super::Question;
use crate::adr::{ARTICLES, PREPOSITIONS, Phrasebook, TitleStyle, VERB_ENDINGS, Worded, within_sentence};
use crate::config::Assets;
use crate::error::Result;
use crate::message::msg;
use crate::text::{self, Language, RecordLanguage, pattern};

/// In columns. With `accept ADR-0123: ` in front, a commit's subject still fits one line.
const LONGEST: usize = 56;
const QUESTION_WORDS: [&str; 17] = [
    "how", "what", "which", "where", "when", "why", "who", "should", "shall", "do", "does", "can", "is",
    "are", "whether", "we", "decide",
];
const LINKING_WORDS: [&str; 20] = [
    "a", "an", "the", "and", "or", "but", "of", "in", "on", "to", "for", "with", "by", "from", "at", "as",
    "that", "into", "per", "new",
];
const AUXILIARIES: [&str; 11] =
    ["is", "are", "was", "were", "has", "have", "must", "should", "needs", "cannot", "we"];

static WHICH_TO_USE: LazyLock<Regex> = LazyLock::new(|| {
    pattern("(?i)^(?:which|what) (.+?) (?:should|shall|do|will) .+ (?:use|choose|pick|adopt)$")
});

/// The title of a record that takes an option, written as the folder's titles are.
pub fn title(assets: &Assets, style: TitleStyle, question: &Question, option: usize) -> Result<String> {
    let title = question.title(option, &Phrasebook::load(assets)?);
    Ok(style.apply(&title, question.options.get(option).map_or("", |option| &option.name)))
}

/// `topic` is what the question is about, without its options: "Log shipping" and "Vector" give "Use Vector for
/// log shipping". `prose` is the question and its context, which show the language and how words are spelled.
pub(super) fn of(
    topic: &str,
    option: &str,
    prose: &str,
    language: Language,
    phrasebook: &Phrasebook,
) -> String {
    let option = shortened(&text::one_line(option).replace("**", ""));
    let written_in = RecordLanguage::of(prose);
    let worded = phrasebook.worded(&option, written_in);
    let is_name = worded == Worded::AsName;
    let to_use = WHICH_TO_USE.captures(topic).and_then(|found| Some(found.get(1)?.as_str()));
    let topic =
        subject_of_open_question(topic).or(to_use).filter(|_| worded != Worded::AsDeed).unwrap_or(topic);
    // Words of gavel's own are added only to a sentence in their language.
    let has_words = written_in == RecordLanguage::from(language);
    let within = within_sentence(&option);
    let alone = if is_name && has_words {
        msg!(compose_title_choose, option = within).in_language(language)
    } else {
        phrasebook.opening(&option)
    };
    if text::fold(&option).contains(&text::fold(without_whether(topic))) || is_question(topic) {
        return alone;
    }
    let own = &phrasebook.of(written_in).title;
    let both = if !has_words && is_name && !own.is_empty() {
        own.replace("{topic}", topic).replace("{option}", &option)
    } else if !has_words {
        format!("{topic}{}{option}", if written_in.is_unspaced() { "：" } else { ": " })
    } else if let Some(answer) = as_asked(topic, &option, prose) {
        answer
    } else if is_clause(topic, phrasebook) || option.contains(" for ") {
        msg!(compose_title_aside, decision = alone, topic).in_language(language)
    } else if is_name && names_a_role(topic, to_use.is_some()) {
        msg!(compose_title_role, option = within, topic = as_in(prose, topic)).in_language(language)
    } else if is_name {
        msg!(compose_title_name, option = within, topic = as_in(prose, topic)).in_language(language)
    } else {
        msg!(compose_title_deed, option, topic = as_in(prose, topic)).in_language(language)
    };
    if text::width(&both) <= LONGEST { both } else { alone }
}

/// A Chinese topic without the words that ask whether to do it: 「添加测试」 for 「要不要添加测试」.
pub(super) fn without_whether(topic: &str) -> &str {
    ["要不要", "是否"].iter().find_map(|words| topic.strip_prefix(words)).unwrap_or(topic)
}

/// Whether the option is what the topic names, as with "Which broker should we use" or "Format for events".
fn names_a_role(topic: &str, asks_which: bool) -> bool {
    let thing = match topic.split_once(" for ") {
        Some((thing, _)) => thing,
        None if asks_which => topic,
        None => return false,
    };
    !ARTICLES.contains(&first_word(thing).as_str()) && !thing.ends_with('s') && !thing.ends_with("ing")
}

/// The part of a topic that stands before its options, if it still names two. It does in a language that `rules` lacks.
pub(super) fn before_options<'a>(topic: &'a str, options: &[&str]) -> &'a str {
    const LINKS: [&str; 10] = [":", "：", "使用", "采用", "採用", "选择", "選擇", "用", "选", "選"];
    let named = options.iter().filter(|name| text::mentions(topic, name));
    let starts: Vec<usize> = named.filter_map(|name| topic.find(name)).collect();
    let Some(first) = starts.iter().min().filter(|_| starts.len() > 1) else { return topic };
    let before = topic[..*first].trim_end();
    LINKS.iter().find_map(|link| before.strip_suffix(link)).unwrap_or_default().trim_end()
}

/// "Where should we keep the build cache" is about "the build cache".
pub(super) fn subject_of_open_question(question: &str) -> Option<&str> {
    static FORMS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
        [
            pattern("(?i)^(?:which|what) (?:.+ )?[a-z]+ we (?:use|choose|pick|adopt) (?:for|as) (.+)$"),
            pattern("(?i)^(?:which|what) (.+) [a-z]+ we (?:use|choose|pick|adopt)$"),
            pattern("(?i)^where [a-z]+ we [a-z]+ (.+)$"),
            pattern("(?i)^how [a-z]+ we (?:store|host|run|deploy|handle|manage|do) (.+)$"),
            pattern("^(.+?)(?:には|[をはに])、?(?:どこ|どう|どれ|どちら|何).*か$"),
            pattern("^(.+?)(?:应该|應該)?(?:放在哪[里裡儿]?|用什[么麼]|用哪[个個])$"),
        ]
    });
    FORMS.iter().find_map(|form| Some(form.captures(question)?.get(1)?.as_str()))
}

/// "Should we cache sessions in Redis or Postgres?" is answered by "Cache sessions in Postgres".
fn as_asked(topic: &str, option: &str, prose: &str) -> Option<String> {
    let question = prose.lines().next()?.to_lowercase();
    let (_, options) = question.split_once(&format!(" we {} ", topic.to_lowercase()))?;
    let shared = PREPOSITIONS.into_iter().find(|word| *word == first_word(options))?;
    let before = &options[..options.find(&option.to_lowercase())?];
    if PREPOSITIONS.contains(&first_word(option).as_str()) {
        return Some(format!("{topic} {option}"));
    }
    let own = PREPOSITIONS.into_iter().find(|word| before.split_whitespace().next_back() == Some(*word));
    Some(format!("{topic} {} {option}", own.unwrap_or(shared)))
}

fn first_word(phrase: &str) -> String {
    phrase.split_whitespace().next().unwrap_or_default().to_lowercase()
}

/// "CI is slow" and "Adopt GraphQL" cannot follow "for", while "Build tool" can.
fn is_clause(topic: &str, phrasebook: &Phrasebook) -> bool {
    let has_object = topic.split(' ').nth(1).is_some_and(|second| {
        ARTICLES.contains(&second)
            || LINKING_WORDS.contains(&second)
            || second.starts_with(char::is_uppercase)
    });
    (has_object && phrasebook.is_deed(&first_word(topic)))
        || topic.split(' ').any(|word| AUXILIARIES.contains(&word.to_lowercase().as_str()))
        || topic.contains(['は', 'が', 'を'])
        || topic.ends_with(VERB_ENDINGS)
}

/// A topic as it is written inside a sentence: with its article, and with no capital unless it opens with a name.
fn as_in(prose: &str, topic: &str) -> String {
    let first = topic.split(' ').next().unwrap_or_default();
    let is_inside_a_sentence = |(at, _): (usize, &str)| {
        prose[..at].strip_suffix(' ').is_some_and(|before| before.ends_with(char::is_alphabetic))
    };
    let keeps_capital = !topic.is_ascii()
        || first.chars().skip(1).any(|c| !c.is_lowercase() && c != '-')
        || prose.match_indices(first).any(is_inside_a_sentence);
    let topic = if keeps_capital { topic.to_owned() } else { text::without_capital(topic) };
    let with_article = format!("the {topic}");
    if text::mentions(prose.lines().next().unwrap_or_default(), &with_article) { with_article } else { topic }
}

fn is_question(topic: &str) -> bool {
    QUESTION_WORDS.contains(&first_word(topic).as_str())
        || topic.ends_with('か')
        || topic.contains(['?', '？'])
}

/// A name that is too long, up to the end of a clause or else of a word.
fn shortened(name: &str) -> String {
    let name = name.trim_end_matches(['.', '。']);
    if text::width(name) <= LONGEST {
        return name.to_owned();
    }
    let fits = |at: &usize| (LONGEST / 4..=LONGEST).contains(&text::width(&name[..*at]));
    let last_of = |marks: &[&str]| {
        marks.iter().flat_map(|mark| name.match_indices(mark)).map(|(at, _)| at).filter(fits).max()
    };
    let clause = last_of(&[": ", "; ", ", ", " (", " — ", " - ", ". ", "：", "（", "。", "、", "，"]);
    let phrase = || {
        last_of(&[
            " and ",
            " with ",
            " so ",
            " because ",
            " while ",
            " that ",
            " which ",
            " but ",
            " instead ",
            " using ",
        ])
    };
    let anywhere = || name.char_indices().map(|(at, _)| at).rfind(fits);
    let end = clause.or_else(phrase).or_else(|| last_of(&[" "])).or_else(anywhere).unwrap_or(name.len());
    let mut words: Vec<&str> = name[..end].split(' ').collect();
    while words.len() > 1 && words.last().is_some_and(|last| LINKING_WORDS.contains(last)) {
        words.pop();
    }
    let short = words.join(" ");
    if short.matches('`').count() % 2 == 1 { short.replace('`', "") } else { short }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(topic: &str, option: &str, prose: &str, language: Language) -> String {
        super::of(topic, option, prose, language, &Phrasebook::load(&Assets::default()).unwrap())
    }

    #[test]
    fn a_title_is_in_the_language_of_the_question() {
        for (topic, option, prose, title) in [
            ("缓存", "Valkey", "重启以后会话就丢失了，这个问题需要解决。", "缓存采用Valkey"),
            ("缓存", "延长期限", "重启以后会话就丢失了，这个问题需要解决。", "缓存：延长期限"),
            ("캐시", "Valkey", "재시작하면 세션이 사라진다.", "캐시에 Valkey 사용"),
            ("Cache", "Valkey", "Die Sitzungen gehen verloren, und das ist nicht gut.", "Cache mit Valkey"),
            ("Кэш", "Valkey", "Сессии теряются при перезапуске.", "Кэш: Valkey"),
        ] {
            assert_eq!(of(topic, option, prose, Language::English), title);
        }
    }

    #[test]
    fn a_topic_does_not_name_the_options() {
        for (question, topic) in [
            ("缓存用 Valkey 还是 Redis", "缓存"),
            ("Cache : Valkey ou Redis", "Cache"),
            ("Nehmen wir Valkey oder Redis", ""),
            ("Life after Redis", "Life after Redis"),
        ] {
            assert_eq!(before_options(question, &["Valkey", "Redis"]), topic);
        }
    }

    #[test]
    fn a_title_answers_a_question_about_where_or_how_in_its_words() {
        let keep = "Should we keep uploads in S3 or on local disk?";
        let render = "Do we render pages at build time or at request time?";
        for (topic, option, question, title) in [
            ("Send mail", "SES", "Should we send mail with Postmark or SES?", "Send mail with SES"),
            ("Keep uploads", "S3", keep, "Keep uploads in S3"),
            ("Keep uploads", "local disk", keep, "Keep uploads on local disk"),
            ("Render pages", "at build time", render, "Render pages at build time"),
        ] {
            assert_eq!(of(topic, option, question, Language::English), title);
        }
    }

    #[test]
    fn a_title_names_what_an_open_question_is_about() {
        for (question, option, title) in [
            ("Where should we keep the build cache", "Object storage", "Object storage for the build cache"),
            ("Where should we keep the build cache", "S3", "Use S3 for the build cache"),
            ("Where should we keep the build cache", "Keep it on the runners", "Keep it on the runners"),
            ("Which library do we use for logging", "tracing", "Use tracing for logging"),
            ("Which message broker should we choose", "NATS", "Use NATS as the message broker"),
            ("Which cluster should the tutorial use", "kind", "Use kind as the cluster"),
            ("schema format for events", "Avro", "Use Avro as the schema format for events"),
            ("How should we manage secrets", "Vault", "Use Vault for secrets"),
            ("キャッシュをどこに置くか", "S3", "キャッシュはS3にする"),
            ("缓存放在哪里", "对象存储", "缓存：对象存储"),
        ] {
            let language = if question.ends_with('か') { Language::Japanese } else { Language::English };
            assert_eq!(of(question, option, question, language), title);
        }
    }

    #[test]
    fn a_title_is_short_and_is_no_question() {
        for (topic, option, title) in [
            ("Job queue", "Postgres", "Use Postgres for job queue"),
            ("", "Valkey", "Choose Valkey"),
            ("CI is slow", "Shard the tests", "Shard the tests (CI is slow)"),
            ("Webhooks", "Sign webhooks with HMAC", "Sign webhooks with HMAC"),
            (
                "How should we keep old clients working",
                "Version the API by header",
                "Version the API by header",
            ),
            (
                "Delivery of notifications to customers who have many endpoints",
                "Queue each delivery in Postgres, and retry it with a growing delay until a day has passed",
                "Queue each delivery in Postgres",
            ),
            (
                "",
                "Move every scheduled maintenance task over to the new shared worker pool in the cluster",
                "Move every scheduled maintenance task over",
            ),
        ] {
            assert_eq!(of(topic, option, "Which is it to be?", Language::English), title);
        }
        assert_eq!(
            of("通知をどう届けるか", "キューに積んで再送する", "通知をどう届けるか", Language::Japanese),
            "キューに積んで再送する"
        );
    }
}
