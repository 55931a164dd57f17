//! All receipts as chains, and which file each chain seals.

use foldhash::{HashMap, HashMapExt, HashSet};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::approval::Approval;
use super::digest::Digest;
use super::receipt::{Event, ReceiptFile};
use super::review::ReviewFigures;
use crate::text;

/// The part of a receipt that places it in its chain.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub file: String,
    pub record: String,
    pub sequence: u32,
    pub hash: Digest,
    pub previous: Option<Digest>,
    pub settles: Vec<Digest>,
    pub event: Event,
    pub path: String,
    pub status: String,
    pub seal: Digest,
    pub review: Option<ReviewFigures>,
    pub review_by: Option<Date>,
    pub encoding: Option<String>,
    /// In seconds since 1970.
    when: i64,
    /// The logins, names and addresses of those who accepted.
    pub acceptors: Vec<String>,
    pub implementation: Option<String>,
    /// It leaves the record undecided, and so holds the file to no text.
    pub is_open: bool,
    pub tags: Vec<String>,
    pub approval: Option<Box<Approval>>,
    /// The files that the decision rests on.
    pub quoted: Vec<String>,
}

impl Entry {
    /// The encoding in which `bytes` are the sealed text: the receipt's own, or with none a form of UTF-16.
    pub fn encoding_that_seals(&self, bytes: &[u8]) -> Option<&str> {
        let candidates = self.encoding.as_deref().map_or(vec!["UTF-16LE", "UTF-16BE"], |stated| vec![stated]);
        let seals = |label: &&str| {
            text::decode_as(Some(label), bytes).is_ok_and(|text| Digest::of(text) == self.seal)
        };
        candidates.into_iter().find(seals)
    }

    /// The sealed text, if `bytes` hold it.
    pub fn sealed_text(&self, bytes: &[u8]) -> Option<String> {
        let detected = text::decode(bytes).ok().filter(|text| Digest::of(text) == self.seal);
        detected.or_else(|| text::decode_as(Some(self.encoding_that_seals(bytes)?), bytes).ok())
    }

    pub fn when(&self) -> Timestamp {
        Timestamp::from_second(self.when).unwrap_or_default()
    }
}

impl From<&ReceiptFile> for Entry {
    fn from(file: &ReceiptFile) -> Self {
        let receipt = &file.receipt;
        Self {
            file: file.path.clone(),
            record: receipt.record.clone(),
            sequence: receipt.sequence,
            hash: file.hash,
            previous: receipt.previous,
            settles: receipt.settles.clone(),
            event: receipt.event.clone(),
            path: receipt.path.clone(),
            status: receipt.status.clone(),
            seal: receipt.seal,
            review: receipt.review.as_ref().and_then(ReviewFigures::of),
            review_by: receipt.review_by,
            encoding: receipt.encoding.clone(),
            when: receipt.when.as_second(),
            acceptors: receipt
                .acceptors
                .iter()
                .flat_map(|person| [&person.login, &person.name, &person.email])
                .flatten()
                .cloned()
                .collect(),
            implementation: receipt.implementation.clone(),
            is_open: receipt.leaves_open(),
            tags: receipt.tags.clone(),
            approval: Approval::of(file).map(Box::new),
            quoted: receipt.quotations.iter().map(|passage| passage.path.clone()).collect(),
        }
    }
}

/// The receipts that stand behind one file.
#[derive(Clone, Debug)]
pub struct Sealing {
    /// The newest receipt: of rival ones, the one that the file agrees with.
    pub head: Entry,
    /// Those before it, oldest first.
    pub earlier: Vec<Entry>,
    /// The ends of other chains, or of other branches of this one, that claim the same file.
    pub rivals: Vec<Entry>,
    /// Where the history has more than one line: the receipts of them all. Otherwise empty.
    all_lines: Vec<Entry>,
}

impl Sealing {
    pub fn chain(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.earlier.iter().chain([&self.head])
    }

    /// The newest receipt, and its rivals.
    pub fn ends(&self) -> impl Iterator<Item = &Entry> {
        [&self.head].into_iter().chain(&self.rivals)
    }

    /// Whether the record was reopened, and is not decided again yet.
    pub fn is_open(&self) -> bool {
        self.ends().all(|end| end.is_open)
    }

    /// Every receipt of the record, with those of rival and settled chains, oldest first.
    pub fn history(&self) -> Vec<&Entry> {
        if self.all_lines.is_empty() { self.chain().collect() } else { self.all_lines.iter().collect() }
    }

    /// A rival that sealed a different text. Two branches that did the very same thing do not conflict.
    pub fn conflict(&self) -> Option<&Entry> {
        self.rivals.iter().find(|rival| rival.seal != self.head.seal && !(rival.is_open && self.head.is_open))
    }
}

/// The file for the end of a chain, given the chains that each file has so far.
type Finder<'a> = &'a dyn Fn(&Entry, &[Vec<Entry>]) -> Option<usize>;

pub struct Ledger {
    by_hash: HashMap<Digest, Entry>,
}

impl Ledger {
    pub fn new(entries: impl IntoIterator<Item = Entry>) -> Self {
        let links = entries.into_iter().filter(|entry| !entry.event.is_outside_chain());
        Self { by_hash: links.map(|entry| (entry.hash, entry)).collect() }
    }

    /// Pairs chains with `files`, each a path and its present seal. Gives what seals each file, and
    /// the newest receipt of every chain whose file is gone.
    pub fn attach(mut self, files: &[(&str, Digest)]) -> (Vec<Option<Box<Sealing>>>, Vec<Entry>) {
        let mut sealings: Vec<Option<Box<Sealing>>> = vec![None; files.len()];
        if self.by_hash.is_empty() {
            return (sealings, Vec::new());
        }
        let mut chains = self.take_heads();
        let by_path: HashMap<&str, usize> =
            files.iter().enumerate().map(|(index, (path, _))| (*path, index)).collect();
        let mut claims: Vec<Vec<Entry>> = vec![Vec::new(); files.len()];
        let mut assign = |chains: &mut Vec<Vec<Entry>>, find: Finder<'_>| {
            chains.retain_mut(|heads| {
                let file = heads.iter().find_map(|head| find(head, &claims));
                file.inspect(|file| claims[*file].append(heads)).is_none()
            });
        };
        // Unchanged and in place; else unchanged and renamed; else in place and changed.
        assign(&mut chains, &|head, _| {
            by_path.get(head.path.as_str()).copied().filter(|file| files[*file].1 == head.seal)
        });
        if !chains.is_empty() {
            let mut by_seal: HashMap<Digest, Vec<usize>> = HashMap::new();
            files
                .iter()
                .enumerate()
                .for_each(|(index, (_, seal))| by_seal.entry(*seal).or_default().push(index));
            // A copy of the old text does not excuse a change to a file that is still in its place,
            // unless another chain has since taken that place.
            assign(&mut chains, &|head, claims| {
                let is_vacated = by_path
                    .get(head.path.as_str())
                    .is_none_or(|file| claims[*file].iter().any(|other| other.record != head.record));
                if !is_vacated {
                    return None;
                }
                by_seal.get(&head.seal)?.iter().copied().find(|file| claims[*file].is_empty())
            });
            assign(&mut chains, &|head, _| by_path.get(head.path.as_str()).copied());
        }

        for (index, mut rivals) in claims.into_iter().enumerate() {
            rivals.sort_by_key(|head| (head.seal == files[index].1, head.sequence, head.when, head.hash));
            sealings[index] = rivals.pop().map(|head| Box::new(self.sealing(head, rivals)));
        }
        (
            sealings,
            chains
                .into_iter()
                .filter_map(|heads| heads.into_iter().max_by_key(|head| head.sequence))
                .collect(),
        )
    }

    /// Removes the receipts that none follows, grouped by record.
    fn take_heads(&mut self) -> Vec<Vec<Entry>> {
        let followed: HashSet<Digest> = self
            .by_hash
            .values()
            .flat_map(|entry| entry.previous.iter().chain(&entry.settles))
            .copied()
            .collect();
        let mut heads: Vec<Entry> =
            self.by_hash.extract_if(|hash, _| !followed.contains(hash)).map(|(_, entry)| entry).collect();
        heads.sort_by_cached_key(|head| (ulid::Ulid::from_string(&head.record).ok(), head.hash));
        let mut chains: Vec<Vec<Entry>> = Vec::new();
        for head in heads {
            match chains.last_mut().filter(|chain| chain[0].record == head.record) {
                Some(chain) => chain.push(head),
                None => chains.push(vec![head]),
            }
        }
        chains
    }

    fn sealing(&self, head: Entry, rivals: Vec<Entry>) -> Sealing {
        let mut sealing = Sealing { earlier: self.before(&head), head, rivals, all_lines: Vec::new() };
        if !sealing.rivals.is_empty() || sealing.chain().any(|entry| !entry.settles.is_empty()) {
            sealing.all_lines = self.leading_to(sealing.rivals.iter().chain([&sealing.head]).collect());
        }
        sealing
    }

    /// `ends` and all that they follow or settle. Each comes after what it follows, whatever the clocks
    /// said, and otherwise they are in the order of time.
    fn leading_to<'a>(&'a self, mut ends: Vec<&'a Entry>) -> Vec<Entry> {
        let followed = |entry: &'a Entry| entry.previous.iter().chain(&entry.settles);
        let mut waiting: HashMap<Digest, &Entry> = HashMap::new();
        while let Some(entry) = ends.pop() {
            if waiting.insert(entry.hash, entry).is_none() {
                ends.extend(followed(entry).filter_map(|hash| self.by_hash.get(hash)));
            }
        }
        let mut ordered = Vec::new();
        loop {
            let ready =
                waiting.values().filter(|entry| followed(entry).all(|hash| !waiting.contains_key(hash)));
            let Some(&next) = ready.min_by_key(|entry| (entry.when, entry.sequence, entry.hash)) else {
                return ordered;
            };
            waiting.remove(&next.hash);
            ordered.push(next.clone());
        }
    }

    fn before(&self, head: &Entry) -> Vec<Entry> {
        // Sequence numbers must fall, so that forged hashes cannot make a loop.
        let step = |entry: &&Entry| {
            self.by_hash.get(&entry.previous?).filter(|earlier| earlier.sequence < entry.sequence)
        };
        let mut earlier: Vec<Entry> = std::iter::successors(step(&head), step).cloned().collect();
        earlier.reverse();
        earlier
    }
}
