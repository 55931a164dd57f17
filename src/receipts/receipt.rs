//! One receipt, and the file that holds it.

use std::fmt;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::FOLDER;
use super::approval::Approves;
use super::canonical::canonical;
use super::digest::Digest;
use crate::adr::Status;
use crate::error::{Context, Error, Result, refuse};
use crate::git::Git;
use crate::message::{Message, msg};
use crate::{disk, text};

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(from = "String", into = "String")]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    Accepted,
    Rejected,
    Deprecated,
    Superseded,
    /// A decision that was made elsewhere, and recorded here.
    Attested,
    /// One person's word for a change that needs several. It stands outside the chain, and seals nothing.
    Approved,
    /// A person took their approvals back. It stands outside the chain too.
    Withdrawn,
    /// A decision was taken back. The text is free to change until the next one.
    Reopened,
    /// The record that superseded this one was reopened.
    Restored,
    /// Sealed as found, with nobody's word on who decided it or why.
    Imported,
    Errata,
    Renumbered,
    /// A link in the record followed another record's new number.
    Relinked,
    Implementation,
    /// The record's rules were changed.
    Enforced,
    /// Someone looked at an accepted record again, and found that it still holds.
    Reaffirmed,
    /// Signs a chain that had no signature.
    Countersigned,
    /// Records that receipts were removed or rewritten. It stands outside the chain, and seals nothing.
    WrittenOff,
    /// From a later gavel. It is kept, and its seal counts.
    #[strum(default)]
    Other(String),
}

impl Event {
    pub fn label(&self) -> Message {
        match self {
            Self::Accepted => msg!(receipt_event_accepted),
            Self::Rejected => msg!(receipt_event_rejected),
            Self::Deprecated => msg!(receipt_event_deprecated),
            Self::Superseded => msg!(receipt_event_superseded),
            Self::Attested => msg!(receipt_event_attested),
            Self::Approved => msg!(receipt_event_approved),
            Self::Withdrawn => msg!(receipt_event_withdrawn),
            Self::Reopened => msg!(receipt_event_reopened),
            Self::Restored => msg!(receipt_event_restored),
            Self::Imported => msg!(receipt_event_imported),
            Self::Errata => msg!(receipt_event_errata),
            Self::Renumbered => msg!(receipt_event_renumbered),
            Self::Relinked => msg!(receipt_event_relinked),
            Self::Implementation => msg!(receipt_event_implementation),
            Self::Enforced => msg!(receipt_event_enforced),
            Self::Reaffirmed => msg!(receipt_event_reaffirmed),
            Self::Countersigned => msg!(receipt_event_countersigned),
            Self::WrittenOff => msg!(receipt_event_written_off),
            Self::Other(name) => Message::verbatim(name),
        }
    }

    /// The event that gives a record this status, and so what people approve when they want it to.
    pub fn giving(status: Status) -> Self {
        match status {
            Status::Accepted => Self::Accepted,
            Status::Rejected => Self::Rejected,
            Status::Superseded => Self::Superseded,
            _ => Self::Deprecated,
        }
    }

    /// Whether it seals nothing, and follows no receipt.
    pub fn is_outside_chain(&self) -> bool {
        matches!(self, Self::Approved | Self::Withdrawn | Self::WrittenOff)
    }

    pub fn takes_back(&self) -> bool {
        matches!(self, Self::Reopened | Self::Restored)
    }

    /// Whether someone decided something, and so owes a basis.
    pub fn is_decision(&self) -> bool {
        matches!(self, Self::Accepted | Self::Rejected | Self::Deprecated | Self::Superseded | Self::Attested)
    }
}

impl Default for Event {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

impl From<String> for Event {
    fn from(name: String) -> Self {
        name.parse().unwrap_or(Self::Other(name))
    }
}

impl From<Event> for String {
    fn from(event: Event) -> Self {
        event.to_string()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub login: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    /// Named by someone else, and not seen by gavel.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub asserted: bool,
}

impl Person {
    /// The login that runs gavel, with the identity that git would commit under.
    pub fn at_keyboard(login: &str, git: Option<&Git>) -> Self {
        let (name, email) = git.and_then(Git::identity).unzip();
        Self { login: Some(login.to_owned()), name, email, asserted: false }
    }

    /// The git name, with the login second.
    pub fn label(&self) -> Message {
        match (&self.name, &self.login) {
            (Some(name), _) if self.asserted => msg!(receipt_person_asserted, name),
            (Some(name), Some(login)) if name != login => msg!(receipt_person, name, login),
            _ => self.handle().map_or_else(|| msg!(receipt_person_unknown), Message::verbatim),
        }
    }

    /// The label, with the address in place of the login where one of `others` has the same name.
    pub fn label_among<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Message {
        match (&self.name, self.address_among(others)) {
            (Some(name), Some(address)) => msg!(receipt_person, name, login = address),
            _ => self.label(),
        }
    }

    pub fn labels(people: &[Self]) -> Message {
        Message::list(people.iter().map(|person| person.label_among(people)))
    }

    /// The address, where only that tells this person from one of `others`.
    pub fn address_among<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Option<&str> {
        let address = self.email.as_deref()?;
        let is_namesake = |other: &Self| {
            let has_other_address =
                other.email.as_ref().is_some_and(|own| !own.eq_ignore_ascii_case(address));
            other.name == self.name && has_other_address
        };
        others.into_iter().any(is_namesake).then_some(address)
    }

    pub fn handle(&self) -> Option<&str> {
        self.login.as_deref().or(self.name.as_deref()).or(self.email.as_deref())
    }

    pub fn is_among(&self, names: &[String]) -> bool {
        let is_named = |name: &String| {
            self.login.as_ref() == Some(name)
                || self.email.as_ref().is_some_and(|email| email.eq_ignore_ascii_case(name))
        };
        names.iter().any(is_named)
    }
}

/// As JSON and CSV have it, with the login first. A message takes [`Person::label`].
impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.handle().unwrap_or("unknown"))?;
        match (&self.login, &self.name) {
            _ if self.asserted => f.write_str(" (asserted)"),
            (Some(_), Some(name)) => write!(f, " ({name})"),
            _ => Ok(()),
        }
    }
}

/// Why a person went ahead against the review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Override {
    pub tag: String,
    pub reason: String,
}

/// Words of a tracked file that a decision rests on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Passage {
    pub path: String,
    /// Where they started when the decision was made, counted from 1.
    pub line: usize,
    pub text: String,
}

/// A reason for another look, which was known to the person who found that a record still holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeenReason {
    pub kind: String,
    pub about: String,
}

/// A record's new number, from which the change to any text follows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Renumbered {
    /// The record and its translations, before and after.
    pub paths: Vec<(String, String)>,
    /// The anchor above its title, where links to that were changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<(String, String)>,
}

/// What is kept of a receipt that was written off.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lost {
    pub record: String,
    pub hash: Digest,
    pub file: String,
    pub event: Event,
    pub who: Person,
    pub when: Timestamp,
}

impl From<&ReceiptFile> for Lost {
    fn from(file: &ReceiptFile) -> Self {
        let Receipt { record, event, who, when, .. } = &file.receipt;
        Self {
            record: record.clone(),
            hash: file.hash,
            file: file.path.clone(),
            event: event.clone(),
            who: who.clone(),
            when: *when,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Receipt {
    /// A ULID, which stays with the record when it is moved or renumbered.
    pub record: String,
    pub sequence: u32,
    pub previous: Option<Digest>,
    /// The ends of rival chains that this receipt closes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settles: Vec<Digest>,
    /// The receipts that this one writes off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<Lost>,
    pub event: Event,
    pub path: String,
    pub title: String,
    /// The status after the event.
    pub status: String,
    /// Who ran gavel.
    pub who: Person,
    pub when: Timestamp,
    pub front: String,
    pub basis: Option<String>,
    #[serde(default)]
    pub acceptors: Vec<Person>,
    /// What an `approved` receipt is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approves: Option<Approves>,
    /// The hashes of the approvals that this receipt carries out, or withdraws.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub approvals: Vec<Digest>,
    /// The whole text that `seal` is of, where the file is free to change. A squash may leave no commit with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// With `text`: the tags that set how many people the record needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposed_since: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quotations: Vec<Passage>,
    #[serde(rename = "override", skip_serializing_if = "Option::is_none")]
    pub overridden: Option<Override>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pull_request: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub implementation: Option<String>,
    /// The evidence of a trial that was linked to the record, as Markdown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<String>,
    /// Every rule that the record has from now on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Value>,
    /// When a record that still holds is to be looked at next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review_by: Option<Date>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<SeenReason>,
    /// The path of the record that it added a link to, such as the successor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub linked: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub renumbering: Option<Renumbered>,
    /// A unified diff from the text that `previous` sealed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<String>,
    /// The file's encoding, where it is not Unicode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    pub seal: Digest,
}

#[derive(Clone, Debug)]
pub struct ReceiptFile {
    /// From the workspace root.
    pub path: String,
    pub receipt: Receipt,
    /// The hash that the file gives for itself.
    pub hash: Digest,
    pub signature: Option<String>,
    /// What is hashed and signed: every field but those two, known or not, in the form of RFC 8785.
    pub canonical: Vec<u8>,
}

impl Receipt {
    /// One that follows no other, and says only what every receipt must of its record.
    pub fn first(event: Event, path: &str, title: &str, status: &str, seal: Digest) -> Self {
        Self {
            record: ulid::Ulid::generate().to_string(),
            sequence: 1,
            event,
            path: path.to_owned(),
            title: title.to_owned(),
            status: status.to_owned(),
            seal,
            ..Self::default()
        }
    }

    /// Whether the record is undecided after it, so that its text may change.
    pub fn leaves_open(&self) -> bool {
        self.text.is_some()
            && !self.event.is_outside_chain()
            && self.status.parse().is_ok_and(|status: Status| !status.is_decided())
    }

    /// Hashes and signs the receipt. Gives its file, and the text to write there.
    pub fn issue(self, sign: impl FnOnce(&[u8]) -> Result<Option<String>>) -> Result<(ReceiptFile, String)> {
        let mut fields = Map::from_iter([("format".to_owned(), FORMAT.into())]);
        fields.extend(serde_json::from_value::<Map<_, _>>(serde_json::to_value(&self)?)?);
        let canonical = canonical(&mut fields.clone().into())?;
        let hash = Digest::of(&canonical);
        let signature = sign(&canonical)?;
        fields.insert("hash".into(), hash.to_string().into());
        fields.extend(signature.clone().map(|signature| ("signature".to_owned(), signature.into())));
        // With the hash in the name, two branches that add to one chain merge without a conflict.
        let path = format!("{FOLDER}/{}-{:03}-{}.json", self.record, self.sequence, hash.short());
        let json = text::inert_json(&serde_json::to_string_pretty(&fields)?).into_owned() + "\n";
        Ok((ReceiptFile { path, receipt: self, hash, signature, canonical }, json))
    }
}

impl ReceiptFile {
    pub fn read(root: &Path, path: &str) -> Result<Self> {
        Self::parse(path, &disk::read(&root.join(path)).context(|| msg!(receipt_unreadable))?)
    }

    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self> {
        let mut fields: Map<String, Value> =
            serde_json::from_str(&text::decode(bytes)?).context(|| msg!(receipt_not_json))?;
        match fields.get("format").and_then(Value::as_u64) {
            Some(FORMAT) => {}
            Some(other) => {
                refuse!(receipt_other_format, found = other, known = FORMAT)
            }
            None => refuse!(receipt_no_format),
        }
        let hash = fields.swap_remove("hash").ok_or_else(|| Error::new(msg!(receipt_no_hash)))?;
        let signature =
            fields.swap_remove("signature").and_then(|signature| signature.as_str().map(str::to_owned));
        let mut fields = Value::from(fields);
        let canonical = canonical(&mut fields)?;
        let receipt: Receipt = serde_json::from_value(fields).context(|| msg!(receipt_incomplete))?;
        if ulid::Ulid::from_string(&receipt.record).is_err() {
            refuse!(receipt_malformed_id);
        }
        Ok(Self {
            path: path.to_owned(),
            receipt,
            hash: serde_json::from_value(hash).context(|| msg!(receipt_malformed_hash))?,
            signature,
            canonical,
        })
    }

    pub fn matches_its_name(&self) -> bool {
        self.is_intact() && self.path.ends_with(&format!("-{}.json", self.hash.short()))
    }

    pub fn is_intact(&self) -> bool {
        Digest::of(&self.canonical) == self.hash
    }
}
