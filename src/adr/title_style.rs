//! How a folder writes its titles: which words have a capital, and whether Latin words stand apart from ideographs.

use crate::text;

/// Fewer titles than this show no custom.
const FEWEST: usize = 3;
/// Title Case leaves these as they are.
const MINOR_WORDS: [&str; 22] = [
    "a", "an", "the", "and", "or", "but", "nor", "of", "in", "on", "to", "for", "with", "by", "from", "at",
    "as", "into", "per", "via", "vs", "over",
];

#[derive(Clone, Copy, Debug, Default)]
pub struct TitleStyle {
    has_title_case: bool,
    spaces_latin: bool,
}

impl TitleStyle {
    pub fn of(titles: &[&str]) -> Self {
        let cases: Vec<bool> = titles.iter().filter_map(|title| is_title_case(title)).collect();
        let in_title_case = cases.iter().filter(|is_so| **is_so).count();
        Self {
            has_title_case: in_title_case >= FEWEST && in_title_case * 2 > cases.len(),
            spaces_latin: spaces_latin(titles.iter().copied()),
        }
    }

    /// `name` is a word such as "pnpm", which keeps its spelling.
    pub fn apply(self, title: &str, name: &str) -> String {
        let cased = |word: &str| {
            let letters = word.trim_start_matches('(');
            let bare = letters.trim_end_matches([')', ',', ':']);
            let is_plain = bare.chars().all(|c| c.is_ascii_lowercase() || c == '-');
            if !self.has_title_case || !is_plain || bare == name || MINOR_WORDS.contains(&bare) {
                return word.to_owned();
            }
            word.replacen(letters, &text::with_capital(letters), 1)
        };
        let mut styled = String::new();
        for next in title.split(' ').map(cased).collect::<Vec<_>>().join(" ").chars() {
            if self.spaces_latin && styled.ends_with(|last| changes_script(last, next)) {
                styled.push(' ');
            }
            styled.push(next);
        }
        styled
    }
}

/// `None` for a title with too few words to tell. One or two of them may have their capital as names.
fn is_title_case(title: &str) -> Option<bool> {
    let is_telling = |word: &&str| {
        let is_word = word.len() > 2 && word.chars().all(|c| c.is_ascii_alphabetic());
        is_word && !word[1..].contains(char::is_uppercase) && !MINOR_WORDS.contains(word)
    };
    let words: Vec<&str> = title.split(' ').skip(1).filter(is_telling).collect();
    let is_capitalised = words.iter().all(|word| word.starts_with(char::is_uppercase));
    let is_known = !title.contains(text::is_cjk) && (!is_capitalised || words.len() > 1);
    is_known.then_some(is_capitalised)
}

/// Whether the texts mostly have a space where a Latin word meets kana or ideographs.
pub(super) fn spaces_latin<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let mut spaced = 0;
    let mut tight = 0;
    for text in texts.filter(|text| !text.is_ascii()) {
        let letters: Vec<char> = text.chars().collect();
        spaced += letters.windows(3).filter(|run| run[1] == ' ' && changes_script(run[0], run[2])).count();
        tight += letters.windows(2).filter(|run| changes_script(run[0], run[1])).count();
    }
    spaced > tight
}

fn changes_script(one: char, other: char) -> bool {
    let is_ideograph = |c: char| text::is_cjk(c) && c.is_alphabetic();
    (one.is_ascii_alphabetic() && is_ideograph(other)) || (is_ideograph(one) && other.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn title_case_is_followed_and_a_name_keeps_its_spelling() {
        let style =
            TitleStyle::of(&["New Platform Name", "Use Karpenter For Scaling", "Per Business Unit", "CI"]);
        assert_eq!(
            style.apply("Use pnpm for the web app (gRPC, v2)", "pnpm"),
            "Use pnpm for the Web App (gRPC, v2)"
        );
        assert_eq!(style.apply("Shard the tests (builds are slow)", ""), "Shard the Tests (Builds Are Slow)");
    }

    #[test]
    fn names_in_titles_are_no_title_case() {
        let style =
            TitleStyle::of(&["Use Lunr", "Use Postgres", "Use Redis", "Use Amazon Aurora", "Keep old ids"]);
        assert_eq!(style.apply("Use Valkey for session cache", "Valkey"), "Use Valkey for session cache");
    }

    #[test]
    fn latin_words_stand_apart_where_the_folders_do() {
        let title = "キャッシュはValkeyにする";
        assert_eq!(TitleStyle::of(&["ESLint 共通設定"]).apply(title, ""), "キャッシュは Valkey にする");
        assert_eq!(TitleStyle::of(&["DB分割と責務境界"]).apply(title, ""), title);
    }
}
