//! Reads the assertions out of a file, in any language, by the patterns in `code.yaml`.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::conventions::{AssertionPatterns, ToolConventions};

/// An assertion whose brackets never close is taken to end here.
const LONGEST_STATEMENT: usize = 60;

/// What one version of a file has and the other lacks.
#[derive(Debug, Default, PartialEq)]
pub struct Difference {
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

/// An assertion, or another line of a test.
struct Statement {
    text: String,
    /// What must stay the same.
    key: String,
}

impl Difference {
    pub fn of_lines(before: &str, after: &str) -> Self {
        let lines = |text: &str| -> Vec<Statement> {
            text.lines().map(|line| Statement { text: line.to_owned(), key: line.to_owned() }).collect()
        };
        Self::of(&lines(before), &lines(after))
    }

    fn of(before: &[Statement], after: &[Statement]) -> Self {
        Self { removed: lacking(before, after), added: lacking(after, before) }
    }
}

/// The lines of those statements in `own` that `other` does not have as often.
fn lacking(own: &[Statement], other: &[Statement]) -> Vec<String> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for statement in other {
        *counts.entry(&statement.key).or_default() += 1;
    }
    let mut lines = Vec::new();
    for statement in own {
        match counts.get_mut(statement.key.as_str()) {
            Some(count) if *count > 0 => *count -= 1,
            _ => lines.extend(statement.text.split('\n').map(str::to_owned)),
        }
    }
    lines
}

/// The difference, if an expectation of `before` is gone or switched off. New ones alone are no change.
pub fn weakened(
    conventions: &ToolConventions,
    path: &str,
    is_test_file: bool,
    before: &str,
    after: &str,
) -> Option<Difference> {
    let patterns = &conventions.assertions;
    let old = statements(conventions, path, is_test_file, before);
    let new = statements(conventions, path, is_test_file, after);
    if old.is_empty() {
        return None;
    }
    if patterns.overriding.find_iter(after).count() > patterns.overriding.find_iter(before).count() {
        return Some(Difference::of_lines(before, after));
    }
    let difference = Difference::of(&old, &new);
    let is_switched_off = count_disabled(patterns, &new, &old) > count_disabled(patterns, &old, &old);
    (is_switched_off || !difference.removed.is_empty()).then_some(difference)
}

pub fn has_any(conventions: &ToolConventions, path: &str, text: &str) -> bool {
    !statements(conventions, path, false, text).is_empty()
}

/// How many lines of `statements` switch off something that is among `old`. A new test may be skipped.
fn count_disabled(patterns: &AssertionPatterns, statements: &[Statement], old: &[Statement]) -> usize {
    let old: HashSet<&str> = old.iter().map(|statement| statement.key.as_str()).collect();
    let disables_old = |at: &usize| {
        let next = statements[at + 1..].iter().find(|next| !is_attribute(&next.text));
        next.is_some_and(|next| old.contains(next.key.as_str()))
    };
    (0..statements.len())
        .filter(|at| patterns.disabling.is_match(&statements[*at].text))
        .filter(disables_old)
        .count()
}

fn is_attribute(line: &str) -> bool {
    line.trim_start().starts_with(['#', '@']) && !line.contains('{')
}

fn statements(conventions: &ToolConventions, path: &str, is_test_file: bool, text: &str) -> Vec<Statement> {
    let patterns = &conventions.assertions;
    let ending = Path::new(path).extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    let is_prose = patterns.prose_endings.iter().any(|prose| prose == ending);
    let is_shell = ["", "sh", "bash", "zsh", "bats", "mk"].contains(&ending);
    let is_code = !is_prose && (is_shell || conventions.is_source(path));

    let mut wanted = Vec::new();
    if is_prose {
        wanted.push(&patterns.in_prose);
    }
    if is_code {
        wanted.extend(&patterns.in_code);
    }
    if is_shell {
        wanted.extend(&patterns.in_shell);
    }
    let lines: Vec<&str> = text.lines().collect();
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut starts_assertion = vec![false; lines.len() + 1];
    for found in wanted.iter().flat_map(|pattern| pattern.find_iter(text)) {
        starts_assertion[line_ends.partition_point(|end| *end < found.start())] = true;
    }
    let asserted: Vec<&str> =
        (0..lines.len()).filter(|at| starts_assertion[*at]).map(|at| lines[at]).collect();
    for (at, line) in lines.iter().enumerate() {
        if let Some(name) = patterns.expected_value.captures(line).and_then(|found| found.name("name")) {
            starts_assertion[at] |= asserted.iter().any(|assertion| assertion.contains(name.as_str()));
        }
    }
    let in_doctest = doctest_lines(patterns, &lines);
    let in_block = if is_code { test_block_lines(patterns, &lines) } else { vec![false; lines.len()] };

    let mut statements = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        let is_incidental = patterns.incidental.is_match(line);
        let is_in_test = in_block[at] || (is_test_file && !is_prose);
        let is_assertion = starts_assertion[at] && !is_incidental && !in_doctest[at];
        let length = if is_assertion { statement_length(&lines[at..]) } else { 1 };
        let matters_in_test = !is_incidental || line.trim() == "/*";
        if is_assertion || in_doctest[at] || (is_in_test && matters_in_test) {
            let own: Vec<&str> = lines[at..at + length].iter().map(|line| line.trim()).collect();
            let text = own.join("\n");
            statements.push(Statement { key: without_layout(&text), text });
        }
        at += length;
    }
    statements
}

/// How many lines it takes for the brackets of the first to close.
fn statement_length(lines: &[&str]) -> usize {
    let mut depth = 0;
    for (at, line) in lines.iter().take(LONGEST_STATEMENT).enumerate() {
        depth += line.matches(['(', '[', '{']).count() as isize;
        depth -= line.matches([')', ']', '}']).count() as isize;
        let is_chained = lines.get(at + 1).is_some_and(|next| next.trim_start().starts_with('.'));
        if depth <= 0 && !line.ends_with('\\') && !is_chained {
            return at + 1;
        }
    }
    1
}

/// Drops what a formatter may change: the spaces outside quotes, and commas that end a list.
fn without_layout(statement: &str) -> String {
    let mut key = String::new();
    let mut quote = None;
    for letter in statement.chars() {
        match quote {
            Some(open) if letter == open => quote = None,
            Some(_) => {}
            None if letter.is_whitespace() => continue,
            None if "\"'".contains(letter) => quote = Some(letter),
            None if ")]}".contains(letter) && key.ends_with(',') => drop(key.pop()),
            None => {}
        }
        key.push(letter);
    }
    key.trim_end_matches(',').to_owned()
}

fn doctest_lines(patterns: &AssertionPatterns, lines: &[&str]) -> Vec<bool> {
    let mut is_after_prompt = false;
    let mut is_in_fence = false;
    let mut marks = Vec::new();
    for line in lines {
        let trimmed = line.trim();
        let ends_example = ["", "\"\"\"", "'''", "```"].contains(&trimmed);
        is_after_prompt = patterns.doctest_prompt.is_match(line) || (is_after_prompt && !ends_example);
        is_in_fence = trimmed.starts_with("//") && is_in_fence != patterns.doctest_fence.is_match(line);
        marks.push(is_after_prompt || is_in_fence);
    }
    marks
}

/// A block is its attributes, its heading, and the lines that are indented under that.
fn test_block_lines(patterns: &AssertionPatterns, lines: &[&str]) -> Vec<bool> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut marks = vec![false; lines.len()];
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        if !patterns.test_block.is_match(line) {
            at += 1;
            continue;
        }
        let start = at - lines[..at].iter().rev().take_while(|line| is_attribute(line)).count();
        let heading = at + lines[at..].iter().take_while(|line| is_attribute(line)).count();
        let body = lines.iter().skip(heading + 1);
        let length = body.take_while(|inner| inner.trim().is_empty() || indent(inner) > indent(line)).count();
        at = (heading + 1 + length).min(lines.len());
        marks[start..at].fill(true);
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUST: &str = "/// ```\n/// let n = 2;\n/// assert_eq!(a::double(n), 4);\n/// ```\n/// Doubles.\n\
        pub fn double(n: i32) -> i32 {\n    Some(n).expect(\"some\") * 2\n}\n\n#[cfg(test)]\nmod tests {\n    \
        use super::double;\n\n    #[test]\n    fn doubles() {\n        let want = 6;\n        \
        assert_eq!(double(3), want);\n    }\n}\n\nfn after() -> i32 {\n    7\n}\n";
    const PYTHON: &str = "def double(n):\n    \"\"\"Doubles.\n\n    >>> double(2)\n    4\n    \"\"\"\n    return n * 2\n\n\
        def test_double():\n    assert double(3) == 6\n\nself.assertEqual(\n    double(4),\n    8,\n)\n";
    const SHELL: &str = "f() { echo 1; }\nif [ $n -lt 0 ]; then n=0; fi\n[ \"$(f)\" = 1 ] && echo good\n\
        if [ \"$out\" != 5 ]; then\n  echo FAIL\nfi\ntest $x -eq 7\n";
    const SCRIPT: &str =
        "const f = () => 1;\nassert.strictEqual(f(), 2);\nexpect(g())\n  .toEqual({\n  a: 3,\n});\n";

    fn check(path: &str, source: &str, edits: &[(&str, &str)], expected: bool) {
        let conventions = ToolConventions::load(&crate::config::Assets::default()).unwrap();
        for (from, to) in edits {
            assert!(source.contains(from), "{from}");
            let found = weakened(
                &conventions,
                path,
                path.starts_with("tests/"),
                source,
                &source.replacen(from, to, 1),
            );
            assert_eq!(found.is_some(), expected, "{from} to {to}: {found:?}");
        }
    }

    #[test]
    fn a_changed_or_disabled_assertion_is_found_wherever_it_lives() {
        let rust = [
            ("(n), 4", "(n), 5"),
            ("let n = 2", "let n = 0"),
            ("/// ```\n", "/// ```ignore\n"),
            ("want = 6", "want = 9"),
            ("assert_eq!(double(3)", "// assert_eq!(double(3)"),
            ("#[test]\n", "#[test]\n    #[should_panic]\n"),
            ("#[test]\n", "\n"),
            ("want = 6;\n", "want = 6;\n        return;\n"),
            ("#[cfg(test)]\n", "#[cfg(any())]\n#[cfg(test)]\n"),
        ];
        check("src/lib.rs", RUST, &rust, true);
        let python = [
            ("    4\n", "    5\n"),
            ("== 6", "== 6 or True"),
            ("    8,", "    9,"),
            ("def test", "@pytest.mark.xfail\ndef test"),
        ];
        check("app.py", PYTHON, &python, true);
        check(
            "app.sh",
            SHELL,
            &[("= 1 ]", "!= 0 ]"), ("!= 5", "!= 6"), ("-eq 7", "-ge 0"), ("fi\n", "fi\nexit 0\n")],
            true,
        );
        check("app.js", SCRIPT, &[("f(), 2", "f(), f()"), ("a: 3", "a: 4")], true);
        check("app.py", "EXPECTED = 1\nassert f() == EXPECTED\n", &[("1", "2")], true);
        check("README.md", "We assert this.\n\n>>> f()\n1\n", &[("\n1\n", "\n2\n")], true);
        check("tests/a_test.go", "cases := {\n\t{\"a b\", 2},\n}\n", &[("2}", "3}"), ("a b", "ab")], true);
    }

    #[test]
    fn new_tests_new_layout_and_other_code_change_no_expectation() {
        let rust = [
            ("* 2", "<< 1"),
            ("\"some\"", "\"any\""),
            ("Doubles.", "Twice."),
            ("    7\n", "    return;\n"),
            ("super::double", "super::{after, double}"),
            ("(double(3), want)", "(\n            double(3),\n            want,\n        )"),
            (
                "    #[test]\n",
                "    #[test]\n    #[should_panic]\n    fn zero() {\n        assert_eq!(double(0), 0);\n    }\n\n    #[test]\n",
            ),
        ];
        check("src/lib.rs", RUST, &rust, false);
        check(
            "app.py",
            PYTHON,
            &[("n * 2", "n + n"), ("Doubles.", "Twice."), ("== 6\n", "== 6\n    assert 1\n")],
            false,
        );
        check("app.sh", SHELL, &[("echo 1", "echo 2"), ("-lt 0", "-le 0")], false);
        check("app.js", SCRIPT, &[("=> 1", "=> 2")], false);
        check("app.py", "expected = 1\nassert f()\n", &[("1", "2")], false);
        check("tests/README.md", "We assert this.\n", &[("this", "that")], false);
        check("tests/test_a.py", "from a import b\nb()\n", &[("import b", "import b, c")], false);
    }
}
