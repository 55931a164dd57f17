//! Which record a reference means, and the links between records.

use serde::Serialize;

use super::Corpus;
use super::record::Record;
use crate::adr::{self, Document, Markup, Reference, Relation, Status};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkKind {
    Supersedes,
    SupersededBy,
    Amends,
    AmendedBy,
    Translation,
    Related,
    /// The other record names this one.
    CitedBy,
}

impl LinkKind {
    pub fn label(self) -> Message {
        match self {
            Self::Supersedes => msg!(record_supersedes),
            Self::SupersededBy => msg!(record_superseded_by),
            Self::Amends => msg!(record_amends),
            Self::AmendedBy => msg!(record_amended_by),
            Self::CitedBy => msg!(record_cited_by),
            Self::Translation => msg!(record_translation),
            Self::Related => msg!(record_related),
        }
    }
}

impl Corpus {
    /// The record that a reference in `from` means. A number that two records share means neither.
    pub fn resolve(&self, from: &Record, reference: &Reference) -> Option<&Record> {
        let linked = reference.target.as_ref().map(|target| adr::join(adr::folder_of(&from.path), target));
        if let Some(record) =
            reference.target.as_ref().and_then(|target| self.linked_from(&from.path, target))
        {
            return Some(record);
        }
        if let Some(record) = reference.target.as_ref().and_then(|target| self.linked_on_site(from, target)) {
            return Some(record);
        }
        // A dead link within the folder was probably renamed. One that leaves it, to an RFC say, was not.
        if linked.is_some_and(|path| adr::folder_of(&path) != adr::folder_of(&from.path)) {
            return None;
        }
        let named =
            reference.target.as_ref().map(|target| adr::Name::read_as(target, true)).unwrap_or_default();
        let is_of_series = |other: &&Record| {
            matches!(named.series().as_str(), "" | "adr") || named.series() == other.name().series()
        };
        let numbered =
            || reference.number.into_iter().flat_map(|number| self.numbered(number)).filter(is_of_series);
        let mut candidates: Vec<&Record> = numbered().filter(|other| other.folder == from.folder).collect();
        if candidates.is_empty() {
            candidates = numbered().filter(|other| self.shares_sequence(from, other)).collect();
        }
        if let [only] = candidates[..] {
            return Some(only);
        }
        let own = from.name();
        let nearness = |other: &&Record| {
            let name = other.name();
            (
                name.suffix == named.suffix,
                name.home(&other.path) == own.home(&from.path),
                name.prefix == own.prefix,
                name.translation == own.translation,
                name.translation.is_none(),
            )
        };
        let best = candidates.iter().map(nearness).max()?;
        let mut nearest = candidates.iter().filter(|other| nearness(other) == best);
        let first = nearest.next()?;
        nearest.next().is_none().then_some(*first)
    }

    /// The record beside `from` that a link leads to on the built site: `../0002-x/`, `/adr/0002-x` or `/adr/ADR-2`.
    fn linked_on_site(&self, from: &Record, target: &str) -> Option<&Record> {
        let page = target.strip_suffix("/index.md").unwrap_or(target);
        let (way, page) = page.rsplit_once('/')?;
        let home = from.name().home(&from.path).to_owned();
        let is_own_folder = way.rsplit('/').next() == home.rsplit('/').next() && !way.starts_with("..");
        let is_built = way.starts_with('/') || way.is_empty() || way == "..";
        let is_site_page = is_built && !Markup::is_page(page);
        if !is_own_folder && !is_site_page {
            return None;
        }
        let by_short_name = || {
            let number = adr::Name::of(page).number.filter(|_| is_own_folder)?;
            self.numbered(number)
                .find(|other| other.folder == from.folder && other.name().short_stem() == page)
        };
        let beside = adr::join(&home, "index.md");
        let as_folder = || self.linked_from(&beside, &format!("{page}/index.md"));
        self.linked_from(&beside, page).or_else(as_folder).or_else(by_short_name)
    }

    /// The record that a link in the file at `from` leads to.
    pub fn linked_from(&self, from: &str, target: &str) -> Option<&Record> {
        let stem = target.strip_suffix(".html").unwrap_or(Markup::without_ending(target));
        let with_ending = |(ending, _): &(&str, Markup)| {
            adr::link_ends(from, &format!("{stem}.{ending}")).iter().find_map(|path| self.position(path))
        };
        let exact = adr::link_ends(from, target).iter().find_map(|path| self.position(path));
        exact.or_else(|| Markup::ENDINGS.iter().find_map(with_ending)).map(|index| &self.records[index])
    }

    pub fn predecessors<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        record.facts.supersedes.iter().filter_map(|reference| self.resolve(record, reference))
    }

    pub fn successors<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        record.facts.superseded_by.iter().filter_map(|reference| self.resolve(record, reference))
    }

    pub fn amended<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        record.facts.amends.iter().filter_map(|reference| self.resolve(record, reference))
    }

    pub fn amenders<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        record.facts.amended_by.iter().filter_map(|reference| self.resolve(record, reference))
    }

    /// `text`, which is that of the record at `path`, with a link that says how it stands to `other`.
    pub fn related(
        &self,
        workspace: &Workspace,
        path: &str,
        text: &str,
        relation: Relation,
        other: &Record,
    ) -> Result<String> {
        if relation == Relation::Amends && other.status.is_decided() && other.status != Status::Accepted {
            refuse!(link_not_in_force, record = other.label(), status = other.status.label());
        }
        let citation = self.citation(workspace, path, other)?;
        let document = Document::of(path, text, &self.vocabulary);
        let linked = document.with_relation(relation, &citation);
        // Verifying writes the other links again to compare them, so their form cannot follow the folder.
        let is_of_decision = matches!(relation, Relation::Supersedes | Relation::Amends);
        if !is_of_decision || document.has_field_for(relation) {
            return Ok(linked);
        }
        let examples = self.readable_examples(workspace)?;
        Ok(examples.layout().with_usual_field(&Document::of(path, &linked, &self.vocabulary), relation))
    }

    /// The records that name this one, in whatever way. Its own translations are not among them.
    pub fn citing<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        let all = self.citing.get_or_init(|| {
            let named =
                |record| self.links(record).into_iter().filter_map(|(_, other)| self.position(&other.path));
            let mut citing = vec![Vec::new(); self.records.len()];
            for (position, record) in self.records.iter().enumerate() {
                named(record).for_each(|other| citing[other].push(position));
            }
            citing
        });
        let positions = self.position(&record.path).into_iter().flat_map(|position| &all[position]);
        positions.map(|position| &self.records[*position]).filter(|other| !other.is_same_decision(record))
    }

    /// Its own links, and then the records that name it. One in force that amends it is shown as such.
    pub fn links_both_ways<'a>(&'a self, record: &'a Record) -> Vec<(LinkKind, &'a Record)> {
        let mut links = self.links(record);
        for other in self.citing(record) {
            let amends =
                other.status == Status::Accepted && self.amended(other).any(|old| old.path == record.path);
            match links.iter_mut().find(|(_, known)| known.path == other.path) {
                Some((kind @ LinkKind::Related, _)) if amends => *kind = LinkKind::AmendedBy,
                Some((LinkKind::Related, _)) => links.push((LinkKind::CitedBy, other)),
                Some(_) => {}
                None => links.push((if amends { LinkKind::AmendedBy } else { LinkKind::CitedBy }, other)),
            }
        }
        links.sort_by_key(|(kind, _)| *kind);
        links
    }

    pub fn translations<'a>(&'a self, record: &'a Record) -> Vec<&'a Record> {
        let mut others: Vec<&Record> = match record.number {
            Some(number) => self.numbered(number).collect(),
            None if self.lookup().translations.is_empty() => Vec::new(),
            None => {
                let original = adr::Name { translation: None, ..record.name() };
                let original = self.position(&adr::join(original.home(&record.path), &original.path()));
                let stem = record.path.split('.').next().unwrap_or_default();
                let all = self
                    .lookup()
                    .translations
                    .iter()
                    .copied()
                    .chain(original)
                    .map(|index| &self.records[index]);
                all.filter(|other| other.path.starts_with(stem)).collect()
            }
        };
        others.retain(|other| other.path != record.path && other.is_same_decision(record));
        others
    }

    /// The other records that this one names, each once.
    pub fn links<'a>(&'a self, record: &'a Record) -> Vec<(LinkKind, &'a Record)> {
        let mentioned = record.facts.mentions.iter().filter_map(|reference| self.resolve(record, reference));
        let all = (self.predecessors(record).map(|other| (LinkKind::Supersedes, other)))
            .chain(self.successors(record).map(|other| (LinkKind::SupersededBy, other)))
            .chain(self.amended(record).map(|other| (LinkKind::Amends, other)))
            .chain(self.amenders(record).map(|other| (LinkKind::AmendedBy, other)))
            .chain(self.translations(record).into_iter().map(|other| (LinkKind::Translation, other)))
            .chain(mentioned.map(|other| (LinkKind::Related, other)));
        let mut links: Vec<(LinkKind, &Record)> = Vec::new();
        for (kind, other) in all {
            if other.path != record.path && links.iter().all(|(_, known)| known.path != other.path) {
                links.push((kind, other));
            }
        }
        links
    }

    /// Each pair of an old record and its successor, by position, whichever of the two states it.
    pub fn successions(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for (index, record) in self.records.iter().enumerate() {
            pairs
                .extend(self.predecessors(record).filter_map(|old| Some((self.position(&old.path)?, index))));
            pairs.extend(self.successors(record).filter_map(|new| Some((index, self.position(&new.path)?))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// The record with all that it replaced and all that replaced it, oldest first.
    pub fn chain(&self, record: &Record) -> Vec<&Record> {
        let pairs = self.successions();
        let mut chain: Vec<usize> = self.position(&record.path).into_iter().collect();
        for backwards in [true, false] {
            let mut next = chain.len().saturating_sub(1);
            while let Some(&at) = chain.get(next) {
                for (from, to) in
                    pairs.iter().map(|&(old, new)| if backwards { (new, old) } else { (old, new) })
                {
                    if from == at && !chain.contains(&to) {
                        chain.push(to);
                    }
                }
                next += 1;
            }
            if backwards {
                chain.reverse();
            }
        }
        chain.into_iter().map(|index| &self.records[index]).collect()
    }
}
