//! One rule, and the places in a file that break it.
//!
//! A rule is only data. Its expression is matched in time that is linear in the text, and has a bounded size.
//!
//! A required line is missed when a change adds a file without one, or takes the last one out. An empty file
//! passes.

use regex::{Regex, RegexBuilder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::manifests;
use crate::config::yaml;
use crate::corpus::Pattern;
use crate::error::{Error, Result, refuse};
use crate::message::{Message, msg};
use crate::text;

const LONGEST_PATTERN: usize = 1000;
/// In bytes, of a compiled expression.
const LARGEST_EXPRESSION: usize = 4 << 20;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Forbid,
    Require,
    ForbidDependency,
}

impl Kind {
    pub fn label(self) -> Message {
        match self {
            Self::Forbid => msg!(enforce_kind_forbid),
            Self::Require => msg!(enforce_kind_require),
            Self::ForbidDependency => msg!(enforce_kind_dependency),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Rule {
    pub kind: Kind,
    /// A regular expression, or a dependency's name in which `*` stands for anything.
    pub pattern: String,
    /// With none, it applies to every file.
    pub globs: Vec<String>,
    pub reason: Option<String>,
}

/// A rule as its file and its receipt have it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    forbid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    require: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbid_dependency: Option<String>,
    #[serde(rename = "in", deserialize_with = "yaml::one_or_more", skip_serializing_if = "Vec::is_empty")]
    globs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl TryFrom<Written> for Rule {
    type Error = Message;

    fn try_from(written: Written) -> Result<Self, Message> {
        let (kind, pattern) = match (written.forbid, written.require, written.forbid_dependency) {
            (Some(pattern), None, None) => (Kind::Forbid, pattern),
            (None, Some(pattern), None) => (Kind::Require, pattern),
            (None, None, Some(name)) => (Kind::ForbidDependency, name),
            _ => return Err(msg!(enforce_needs_one_kind)),
        };
        Ok(Self { kind, pattern, globs: written.globs, reason: written.reason })
    }
}

impl From<Rule> for Written {
    fn from(Rule { kind, pattern, globs, reason }: Rule) -> Self {
        let written = Self { globs, reason, ..Self::default() };
        match kind {
            Kind::Forbid => Self { forbid: Some(pattern), ..written },
            Kind::Require => Self { require: Some(pattern), ..written },
            Kind::ForbidDependency => Self { forbid_dependency: Some(pattern), ..written },
        }
    }
}

impl Rule {
    /// Refuses one that could never be checked.
    pub fn new(kind: Kind, pattern: &str, globs: &[String], reason: &str) -> Result<Self> {
        let tidy = |glob: &String| match glob.trim() {
            "." | "./" | "/" => "**".to_owned(),
            glob => glob.strip_prefix("./").map_or_else(|| glob.to_owned(), |rest| format!("/{rest}")),
        };
        let rule = Self {
            kind,
            pattern: if kind == Kind::ForbidDependency { pattern.trim() } else { pattern }.to_owned(),
            globs: globs.iter().map(tidy).filter(|glob| !glob.is_empty()).collect(),
            reason: Some(text::one_line(reason)).filter(|reason| !reason.is_empty()),
        };
        rule.validate().map(|()| rule)
    }

    pub fn validate(&self) -> Result<()> {
        if self.pattern.trim().is_empty() {
            refuse!(enforce_empty_pattern);
        }
        self.expression()?;
        for glob in &self.globs {
            if let Some(flaw) = Pattern::new(glob).flaw() {
                refuse!(enforce_bad_glob, glob, flaw);
            }
        }
        Ok(())
    }

    /// Whether both flag the same, whatever their reasons.
    pub fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind && self.pattern == other.pattern && self.globs == other.globs
    }

    /// What it asks, such as "forbids /eval/".
    pub fn demand(&self) -> Message {
        let pattern = &self.pattern;
        match self.kind {
            Kind::Forbid => msg!(enforce_forbids, pattern),
            Kind::Require => msg!(enforce_requires, pattern),
            Kind::ForbidDependency => msg!(enforce_forbids_dependency, pattern),
        }
    }

    /// What it asks, and where.
    pub fn label(&self) -> Message {
        if self.globs.is_empty() {
            return self.demand();
        }
        msg!(enforce_in, demand = self.demand(), globs = Message::list(&self.globs))
    }

    pub(super) fn reach(&self) -> Reach {
        let globs = self.globs.iter().map(|glob| Pattern::new(glob)).collect();
        Reach { globs, is_for_manifests: self.kind == Kind::ForbidDependency }
    }

    pub(super) fn expression(&self) -> Result<Regex> {
        let pattern = &self.pattern;
        if pattern.chars().count() > LONGEST_PATTERN {
            refuse!(enforce_long_pattern, most = LONGEST_PATTERN);
        }
        let source = match self.kind {
            Kind::ForbidDependency => {
                let name = regex::escape(&manifests::plain_name(pattern)).replace(r"\*", ".*");
                // With a Maven group before it, or a Go module's major version after it.
                format!("^(?:[^:]*:)?{name}(?:/v[0-9]+)?$")
            }
            Kind::Forbid | Kind::Require => pattern.clone(),
        };
        RegexBuilder::new(&source).size_limit(LARGEST_EXPRESSION).build().map_err(|error| {
            let explanation = error.to_string();
            let cause = explanation.lines().next_back().unwrap_or_default().trim_start_matches("error: ");
            Error::new(msg!(enforce_bad_pattern, pattern, cause = cause.trim_end_matches('.')))
        })
    }

    /// Fails for a manifest that cannot be parsed.
    pub(super) fn breaches(&self, expression: &Regex, path: &str, text: &str) -> Result<Vec<Breach>> {
        Ok(match self.kind {
            Kind::Forbid => {
                let lines = text.lines().zip(1..).filter(|(words, _)| expression.is_match(words));
                lines.map(|(words, line)| Breach { line, key: words.trim().to_owned() }).collect()
            }
            Kind::Require => {
                let is_met = text.trim().is_empty() || text.lines().any(|line| expression.is_match(line));
                if is_met { Vec::new() } else { vec![Breach { line: 1, key: String::new() }] }
            }
            Kind::ForbidDependency => manifests::dependencies(path, text)?
                .into_iter()
                .map(|dependency| Breach {
                    line: dependency.line,
                    key: manifests::plain_name(&dependency.name),
                })
                .filter(|breach| expression.is_match(&breach.key))
                .collect(),
        })
    }
}

/// A place that breaks a rule.
#[derive(Debug, PartialEq)]
pub struct Breach {
    pub line: usize,
    /// The same in every version of the file that has this breach.
    pub key: String,
}

/// The files to which a rule applies.
pub struct Reach {
    globs: Vec<Pattern>,
    is_for_manifests: bool,
}

impl Reach {
    /// `folded` is the path as [`text::fold`] gives it.
    pub fn includes(&self, folded: &str) -> bool {
        if self.is_for_manifests && !manifests::is_manifest(folded) {
            return false;
        }
        match self.globs.iter().rfind(|glob| glob.matches(folded)) {
            Some(glob) => !glob.is_exception,
            None => self.globs.iter().all(|glob| glob.is_exception),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(kind: Kind, pattern: &str, globs: &[&str]) -> Result<Rule> {
        Rule::new(kind, pattern, &Vec::from_iter(globs.iter().map(|glob| (*glob).to_owned())), "")
    }

    fn lines(rule: &Rule, path: &str, text: &str) -> Vec<usize> {
        let breaches = rule.breaches(&rule.expression().unwrap(), path, text).unwrap();
        breaches.iter().map(|breach| breach.line).collect()
    }

    #[test]
    fn the_last_glob_that_matches_decides() {
        let reach = rule(Kind::Forbid, "x", &["./src", "!src/db/**", "src/db/api.rs"]).unwrap().reach();
        assert!(reach.includes("src/a.rs") && reach.includes("src/db/api.rs"));
        assert!(!reach.includes("src/db/pool.rs") && !reach.includes("web/src/a.rs"));
        let reach = rule(Kind::Forbid, "x", &["!vendor/"]).unwrap().reach();
        assert!(reach.includes("a.rs") && !reach.includes("vendor/a.rs"));
    }

    #[test]
    fn a_required_line_is_not_asked_of_an_empty_file() {
        let rule = rule(Kind::Require, "^use strict", &[]).unwrap();
        assert_eq!(lines(&rule, "a", "x\nuse strict\n"), [0; 0]);
        assert_eq!(lines(&rule, "a", "\n"), [0; 0]);
        assert_eq!(lines(&rule, "a", "x\n"), [1]);
    }

    #[test]
    fn a_dependency_is_known_by_its_whole_name() {
        let forbid = |name| rule(Kind::ForbidDependency, name, &[]).unwrap();
        assert_eq!(lines(&forbid("py-yaml"), "requirements.txt", "py-yaml-x\nPy_YAML==6\n"), [2]);
        assert_eq!(lines(&forbid("log4j*"), "build.gradle", "api 'org.apache:log4j-core:2'\n"), [1]);
        assert_eq!(lines(&forbid("example.com/a"), "go.mod", "require example.com/a/v2 v2.0.0\n"), [1]);
    }

    #[test]
    fn a_rule_that_could_not_be_checked_quickly_is_refused() {
        for pattern in ["", "(", r"(a)\1", "(?=a)", r"(\w{999}){999}", &"a".repeat(1001)] {
            assert!(rule(Kind::Forbid, pattern, &[]).is_err(), "{pattern}");
        }
        assert!(rule(Kind::Forbid, "x", &["src/{a"]).is_err());
    }
}
