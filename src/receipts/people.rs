//! Tells whether two receipts are from one person, so that nobody counts twice.
//!
//! A login or a name alone tells nothing: two laptops may both say `root`, and two colleagues may be namesakes.
//!
//! Addresses are compared without case, a `+suffix`, Gmail's dots or the number in a GitHub no-reply address.
//! The login decides only where git has no address.

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::receipt::{Person, ReceiptFile};
use super::signing;
use crate::text;

/// The person behind a receipt, with the key that signed it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Approver {
    login: Option<String>,
    name: Option<String>,
    email: Option<String>,
    key: Option<Digest>,
}

impl Approver {
    pub fn person(&self) -> Person {
        let Self { login, name, email, .. } = self.clone();
        Person { login, name, email, asserted: false }
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().or(self.email.as_deref()).or(self.login.as_deref()).unwrap_or_default()
    }

    pub fn has_signed(&self) -> bool {
        self.key.is_some()
    }
}

impl From<&Person> for Approver {
    fn from(person: &Person) -> Self {
        let Person { login, name, email, .. } = person.clone();
        Self { login, name, email: email.filter(|email| !email.trim().is_empty()), key: None }
    }
}

impl From<&ReceiptFile> for Approver {
    fn from(file: &ReceiptFile) -> Self {
        Self { key: file.signature.as_deref().and_then(signing::key_of), ..Self::from(&file.receipt.who) }
    }
}

/// Something that only one person has.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Identifier {
    Address(String),
    /// Only a `.mailmap` makes a name one person's.
    Name(String),
    Key(Digest),
}

impl Identifier {
    /// The same for every spelling that reaches one mailbox.
    fn address(email: &str) -> Self {
        let email = text::fold(email.trim());
        let (mailbox, host) = email.rsplit_once('@').unwrap_or((&email, ""));
        let (before_plus, after_plus) = mailbox.split_once('+').unwrap_or((mailbox, mailbox));
        Self::Address(match host.trim_end_matches('.') {
            host @ "users.noreply.github.com" => format!("{after_plus}@{host}"),
            "gmail.com" | "googlemail.com" => format!("{}@gmail.com", before_plus.replace('.', "")),
            host => format!("{before_plus}@{host}"),
        })
    }

    fn name(name: &str) -> Option<Self> {
        let letters = text::fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        (!letters.is_empty()).then_some(Self::Name(letters))
    }
}

/// One line of a `.mailmap`.
#[derive(Clone, Debug)]
struct Alias {
    address: Identifier,
    /// Where it is given, the line is only about the person who has both.
    name: Option<Identifier>,
    proper: Vec<Identifier>,
}

impl Alias {
    fn parse(line: &str) -> Option<Self> {
        fn entry(text: &str) -> Option<(Option<Identifier>, Identifier, &str)> {
            let (name, rest) = text.split_once('<')?;
            let (email, rest) = rest.split_once('>')?;
            (!name.contains('#')).then(|| (Identifier::name(name), Identifier::address(email), rest))
        }
        let (proper_name, proper_address, rest) = entry(line)?;
        let (name, address, _) = entry(rest).unwrap_or((None, proper_address.clone(), ""));
        Some(Self { address, name, proper: proper_name.into_iter().chain([proper_address]).collect() })
    }
}

/// Who is who. A `.mailmap` can make two people one, and never one person two.
#[derive(Clone, Debug, Default)]
pub struct People {
    aliases: Vec<Alias>,
}

impl People {
    pub const MAILMAP: &str = ".mailmap";

    pub fn with_mailmap(mailmap: &str) -> Self {
        Self { aliases: mailmap.lines().filter_map(Alias::parse).collect() }
    }

    fn identifiers(&self, approver: &Approver) -> Vec<Identifier> {
        let address = approver.email.as_deref().map(Identifier::address);
        let name = approver.name.as_deref().and_then(Identifier::name);
        let applies = |alias: &&Alias| {
            address.as_ref() == Some(&alias.address) && (alias.name.is_none() || alias.name == name)
        };
        let mut all: Vec<Identifier> =
            self.aliases.iter().filter(applies).flat_map(|alias| alias.proper.clone()).collect();
        all.extend(address);
        all.extend(approver.key.map(Identifier::Key));
        all
    }

    pub fn are_same(&self, one: &Approver, other: &Approver) -> bool {
        let lacks_address = one.email.is_none() || other.email.is_none();
        if lacks_address && one.login == other.login {
            return true;
        }
        let known = self.identifiers(one);
        self.identifiers(other).iter().any(|identifier| known.contains(identifier))
    }

    /// Whether an entry of `decide.deciders` means this person.
    pub fn is_meant_by(&self, decider: &str, approver: &Approver) -> bool {
        approver.login.as_deref() == Some(decider)
            || self.identifiers(approver).contains(&Identifier::address(decider))
    }

    /// The first appearance of each person. Two who are each the same as a third are one.
    pub fn distinct<'a>(&self, approvers: impl IntoIterator<Item = &'a Approver>) -> Vec<&'a Approver> {
        let mut groups: Vec<Vec<&Approver>> = Vec::new();
        for approver in approvers {
            let has_them = |group: &Vec<&Approver>| group.iter().any(|known| self.are_same(known, approver));
            let position = groups.iter().position(has_them).unwrap_or(groups.len());
            let mut joined: Vec<&Approver> =
                groups.extract_if(.., |group| has_them(group)).flatten().collect();
            joined.push(approver);
            groups.insert(position, joined);
        }
        groups.into_iter().map(|group| group[0]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn approver(login: &str, name: &str, email: &str) -> Approver {
        let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        Approver { login: given(login), name: given(name), email: given(email), key: None }
    }

    fn count(mailmap: &str, approvers: &[Approver]) -> usize {
        People::with_mailmap(mailmap).distinct(approvers).len()
    }

    #[test]
    fn one_person_counts_once() {
        for (one, other) in [
            ("ann@example.com", " ANN@Example.com."),
            ("ann@example.com", "ann+adr@example.com"),
            ("a.nn@gmail.com", "ann@googlemail.com"),
            ("7+ann@users.noreply.github.com", "ann@users.noreply.github.com"),
        ] {
            assert_eq!(count("", &[approver("a", "A", one), approver("b", "B", other)]), 1, "{other}");
        }
        assert_eq!(count("", &[approver("a", "Ann Lee", "a@x"), approver("b", "Lee, Ann", "a@x")]), 1);
        assert_eq!(count("", &[approver("a", "", ""), approver("a", "Ann", "a@x")]), 1);
        let signed = |approver| Approver { key: Some(Digest::of("key")), ..approver };
        assert_eq!(count("", &[approver("a", "A", "a@x"), approver("b", "B", "b@x")].map(signed)), 1);
    }

    #[test]
    fn a_shared_login_or_name_does_not_make_two_people_one() {
        assert_eq!(count("", &[approver("a", "Ann Lee", "a@x"), approver("b", "Ann Lee", "b@y")]), 2);
        assert_eq!(count("", &[approver("root", "Ann", "a@x"), approver("root", "Bob", "b@x")]), 2);
        assert_eq!(count("", &[approver("root", "root", "root@a"), approver("root", "root", "root@b")]), 2);
    }

    #[test]
    fn a_mailmap_joins_and_never_splits() {
        let both = [approver("a", "Ann", "a@x"), approver("b", "Annie", "b@y")];
        assert_eq!(count("<a@x> <b@y>", &both), 1);
        assert_eq!(count("Ann <a@x>\nAnn <b@y>", &both), 1);
        assert_eq!(count("Ann <b@y>", &both), 2);
        assert_eq!(count("A <c@z> <a@x>\nA <c@z> Annie <b@y>", &both), 1);
        assert_eq!(count("# <a@x> <b@y>\n<a@x> Other <b@y>", &both), 2);
        let twice = [approver("a", "A", "a@x"), approver("b", "B", "a@x")];
        assert_eq!(count("C <c@x> A <a@x>\nD <d@x> B <a@x>", &twice), 1);
    }

    #[test]
    fn sameness_carries_through_a_third() {
        let signed = |approver| Approver { key: Some(Digest::of("key")), ..approver };
        let all =
            [signed(approver("a", "A", "a@x")), approver("b", "B", "b@y"), signed(approver("c", "C", "b@y"))];
        assert_eq!(count("", &all), 1);
    }
}
