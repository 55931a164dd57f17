//! Which names have a number, which records are numbered together, and the next free number.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashMapExt};
use rusqlite::params;

use super::Corpus;
use super::record::Record;
use crate::adr::{self, Markup, Name};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

/// How far above one folder's last number another's first may be, if they share a sequence.
const WIDEST_GAP: u32 = 10;

/// Settles the numbers that a name alone leaves in doubt, by the folder's other names.
pub(super) fn settle_numbers(records: &mut [Record]) {
    let is_in_doubt =
        |record: &Record| record.number.is_none() && Name::read_as(&record.path, true).number.is_some();
    let starts_with_date = |record: &Record| record.number.is_some() && Name::may_have_date(&record.path);
    if !records.iter().any(|record| is_in_doubt(record) || starts_with_date(record)) {
        return;
    }
    let mut alike: BTreeMap<(usize, String, bool), Vec<(usize, u32)>> = BTreeMap::new();
    let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        *sizes.entry(record.folder).or_default() += 1;
        let name = Name::read_as(&record.path, true);
        if let Some(number) = name.number.filter(|_| name.translation.is_none() || record.number.is_none()) {
            alike
                .entry((record.folder, name.series(), !name.date.is_empty()))
                .or_default()
                .push((index, number));
        }
    }
    for ((folder, _, is_dated), group) in alike {
        let distinct = group.iter().map(|(_, number)| number).collect::<BTreeSet<_>>().len();
        let highest_sure = group.iter().filter_map(|(index, _)| records[*index].number).max();
        for &(index, number) in &group {
            let is_numbered = match highest_sure {
                // What follows a date may count that day's records, or be the time.
                _ if is_dated && distinct * 3 < group.len() * 2 => false,
                Some(highest) if is_dated => number as usize <= highest as usize + group.len(),
                Some(_) => true,
                None => !is_dated && distinct > 2 && group.len() * 2 > sizes[&folder],
            };
            records[index].number = is_numbered.then_some(number);
        }
    }
}

/// Gives the records that share a number a label that tells them apart, where their folder or letter does.
pub(super) fn settle_labels(records: &mut [Record]) {
    let mut counts: HashMap<u32, usize> = HashMap::with_capacity(records.len());
    for number in records.iter().filter_map(|record| record.number) {
        *counts.entry(number).or_default() += 1;
    }
    let mut sharing: BTreeMap<u32, Vec<(usize, Name)>> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        if let Some(number) = record.number.filter(|number| counts[number] > 1) {
            sharing.entry(number).or_default().push((index, record.name()));
        }
    }
    for (number, group) in sharing {
        let homes: Vec<String> =
            group.iter().map(|(index, name)| name.home(&records[*index].path).to_owned()).collect();
        let is_spread = homes.iter().any(|home| *home != homes[0]);
        let is_in_all = |part: &str| homes.iter().all(|home| home.split('/').any(|other| other == part));
        for ((index, name), home) in group.iter().zip(&homes) {
            let own: Vec<&str> = home.split('/').filter(|part| !is_in_all(part)).collect();
            let folder = if own.is_empty() {
                home.rsplit('/').next().unwrap_or_default().to_owned()
            } else {
                own.join("/")
            };
            let folder = if is_spread && !folder.is_empty() { folder + "/" } else { String::new() };
            records[*index].distinct_label =
                Some(text::one_line(&format!("{folder}{number:04}{}", name.suffix)));
        }
    }
}

/// For each record, the sequence that its number is from. Folders share one where their numbers run on from
/// each other and hardly ever repeat, while those that count by themselves all have the first few.
pub(super) fn sequences(records: &[Record]) -> Vec<Option<usize>> {
    let mut homes: BTreeMap<(String, String), (BTreeSet<u32>, Vec<usize>)> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        let Some(number) = record.number else { continue };
        let name = record.name();
        let (numbers, members) =
            homes.entry((name.series(), name.home(&record.path).to_owned())).or_default();
        numbers.insert(number);
        members.push(index);
    }
    let mut homes: Vec<_> = homes.into_iter().collect();
    homes.sort_by_key(|(_, (numbers, _))| numbers.first().copied());

    let mut known: Vec<(String, BTreeSet<u32>)> = Vec::new();
    let mut found = vec![None; records.len()];
    for ((series, _), (numbers, members)) in homes {
        let shared = known.iter().position(|(other, taken)| *other == series && runs_on(taken, &numbers));
        let sequence = shared.unwrap_or(known.len());
        match known.get_mut(sequence) {
            Some((_, taken)) => taken.extend(numbers),
            None => known.push((series, numbers)),
        }
        members.into_iter().for_each(|index| found[index] = Some(sequence));
    }
    found
}

fn runs_on(taken: &BTreeSet<u32>, numbers: &BTreeSet<u32>) -> bool {
    let is_near = numbers.first().copied() <= taken.last().map(|last| last.saturating_add(WIDEST_GAP));
    is_near && taken.intersection(numbers).count() * 4 < taken.len().min(numbers.len())
}

impl Corpus {
    /// Whether the two are numbered together, so that they should not have the same number.
    pub(super) fn shares_sequence(&self, one: &Record, other: &Record) -> bool {
        let all = self.lookup().sequences.get_or_init(|| sequences(&self.records));
        let sequence = |record: &Record| all[self.position(&record.path)?];
        sequence(one).is_some() && sequence(one) == sequence(other)
    }

    /// The lowest number above every one of the series of `name`, in the ADR folder of `last` and in those that
    /// share its sequence: here, on any branch, or in another checkout of this store.
    pub(super) fn numbers_above(
        &self,
        workspace: &Workspace,
        last: Option<&Record>,
        name: &Name,
    ) -> Result<FreeNumbers> {
        let sharing =
            self.records.iter().filter(|other| last.is_some_and(|last| self.shares_sequence(last, other)));
        let mut folders: BTreeSet<usize> = sharing.map(|record| record.folder).collect();
        folders.insert(last.map_or(0, |last| last.folder));

        let here = self.records.iter().filter(|record| folders.contains(&record.folder));
        let mut names: Vec<Name> = here.map(Record::name).collect();
        let folders: BTreeSet<&String> = folders.iter().map(|folder| &workspace.adr_dirs[*folder]).collect();
        if let Some(git) = &workspace.git {
            for folder in &folders {
                let paths = git.paths_on_branches(folder)?;
                let is_new = |path: &&String| self.position(&adr::join(folder, path)).is_none();
                let pages = paths.iter().filter(|path| Markup::is_page(path)).filter(is_new);
                names.extend(
                    pages
                        .map(|path| Name::read_as(path, true))
                        .filter(|other| other.date.is_empty() || !name.date.is_empty()),
                );
            }
        }
        let taken = names.iter().filter(|other| other.series() == name.series() && !other.is_template());
        let highest = taken.filter_map(|other| other.number).max();
        let root = workspace.root.to_string_lossy();
        let series =
            adr::join(folders.first().map_or("", |first| first.as_str()), &name.prefix.to_lowercase());
        let sql = "SELECT max(highest) FROM numbers WHERE root != ? AND series = ?";
        let elsewhere: Option<u32> =
            workspace.store_to_read()?.query_row(sql, params![root, series], |row| row.get(0))?;
        Ok(FreeNumbers {
            series,
            lowest: highest.max(elsewhere).map_or(1, |highest| highest.saturating_add(1)),
        })
    }

    /// That number, which counts as taken. The caller holds the lock.
    pub(super) fn free_number(
        &self,
        workspace: &Workspace,
        last: Option<&Record>,
        name: &Name,
    ) -> Result<u32> {
        let free = self.numbers_above(workspace, last, name)?;
        let listed = last.map(|last| self.numbers_in_readme(workspace, last)).unwrap_or_default();
        let number = (free.lowest..u32::MAX).find(|number| !listed.contains(number)).unwrap_or(free.lowest);
        free.take(workspace, number).map(|()| number)
    }

    /// Those of the records that the README beside `last` links. Some may not be in this checkout.
    fn numbers_in_readme(&self, workspace: &Workspace, last: &Record) -> BTreeSet<u32> {
        let path = adr::join(adr::folder_of(&last.path), "README.md");
        let Ok((_, readme)) = super::read(workspace, &path) else { return BTreeSet::new() };
        let links = adr::Document::of(&path, &readme, &self.vocabulary).links();
        let beside =
            links.iter().map(|link| link.path.trim_start_matches("./")).filter(|page| !page.contains('/'));
        let names = beside.filter(|page| Markup::is_page(page)).map(Name::of);
        names.filter(|name| name.series() == last.name().series()).filter_map(|name| name.number).collect()
    }
}

pub(super) struct FreeNumbers {
    series: String,
    pub lowest: u32,
}

impl FreeNumbers {
    /// Tells the store's other checkouts that those up to `highest` are taken. The caller holds the lock.
    pub fn take(&self, workspace: &Workspace, highest: u32) -> Result<()> {
        let sql = "REPLACE INTO numbers (root, series, highest) VALUES (?, ?, ?)";
        let root = workspace.root.to_string_lossy();
        workspace.store()?.write(|tx| Ok(tx.execute(sql, params![root, self.series, highest]).map(drop)?))
    }
}
