//! The path of a new record, which is made as those of the folder's others are.

use jiff::civil::Date;

use super::Corpus;
use super::citing::commonest;
use super::record::Record;
use crate::adr::{self, Markup, Name, SlugStyle, TitleStyle};
use crate::workspace::Workspace;

/// How many of the newest names show how words are joined now.
const SAMPLES: usize = 30;
const TITLE_SAMPLES: usize = 12;

pub(super) struct Naming<'a> {
    workspace: &'a Workspace,
    /// The records that a new one follows, oldest first.
    pub series: Vec<&'a Record>,
    names: Vec<Name>,
    pub style: SlugStyle,
}

impl Corpus {
    pub(super) fn naming<'a>(&'a self, workspace: &'a Workspace) -> Naming<'a> {
        let series = self.main_series(workspace);
        let names = series.iter().map(|record| record.name()).collect();
        Naming { workspace, style: slug_style(&series), series, names }
    }

    /// How the newest records turn their titles into file names.
    pub fn slug_style(&self) -> SlugStyle {
        slug_style(&self.newest_originals())
    }

    pub fn title_style(&self) -> TitleStyle {
        let newest = self.newest_originals().into_iter().rev().take(TITLE_SAMPLES);
        TitleStyle::of(&newest.map(|record| record.facts.title.as_str()).collect::<Vec<_>>())
    }

    /// The first folder's newest records that are no translations, oldest first.
    fn newest_originals(&self) -> Vec<&Record> {
        let originals = self.records.iter().rev().filter(|record| record.folder == 0).take(SAMPLES * 2);
        let mut newest: Vec<&Record> =
            originals.filter(|record| record.name().translation.is_none()).collect();
        newest.reverse();
        newest
    }
}

fn slug_style(series: &[&Record]) -> SlugStyle {
    let newest = &series[series.len().saturating_sub(SAMPLES)..];
    let names: Vec<Name> = newest.iter().map(|record| record.name()).collect();
    let samples = names.iter().zip(newest).map(|(name, record)| (&*name.rest, &*record.facts.title));
    SlugStyle::of(&samples.collect::<Vec<_>>())
}

impl Naming<'_> {
    /// The newest name, as it would be on another day. It has a number if a new one needs one.
    pub fn pattern(&self, date: Date, markup: Markup) -> Name {
        let last = self.names.last();
        let mut name = last.map_or_else(|| Name::of("0001-first.md"), |last| last.clone().dated(date));
        if Markup::named_by(&name.path()) != Some(markup) {
            name.ending = markup.ending().to_owned();
            name.inner =
                name.inner.map(|inner| format!("{}.{}", Markup::without_ending(&inner), markup.ending()));
        }
        name
    }

    /// `name` with a number of the width that most names have.
    pub fn numbered(&self, name: &Name, number: u32) -> Name {
        let is_padded = self.names.iter().any(|name| name.digits.starts_with('0') && name.digits.len() > 1);
        let widths = self.names.iter().rev().map(|name| if is_padded { name.digits.len() } else { 1 });
        let width = commonest(widths.collect()).unwrap_or(name.digits.len());
        Name { digits: format!("{number:0width$}"), ..name.numbered(number) }
    }

    /// `name` with `slug` for its words, and its path. That is no file's, and is none for which `is_planned` holds.
    pub fn place(
        &self,
        mut name: Name,
        slug: &str,
        date: Date,
        is_planned: impl Fn(&str) -> bool,
    ) -> (Name, String) {
        let separator = self.style.separator;
        let lead: String = name.rest.chars().take_while(|c| !c.is_alphanumeric()).collect();
        let lead = match lead {
            _ if name.digits.is_empty() => String::new(),
            lead if lead.is_empty() => separator.to_string(),
            lead => lead,
        };
        name.rest = lead + slug;
        // A title such as "Template" must not make a file that passes for one.
        if name.is_template() || name.is_index() {
            name.rest += "-choice";
        }
        let folder = &self.workspace.adr_dirs[0];
        let newest = self.series.iter().zip(&self.names).max_by_key(|(_, name)| (name.number, &name.digits));
        let newest_home = newest.map(|(record, name)| name.home(&record.path));
        let home =
            newest_home.filter(|home| *home != folder.as_str()).and_then(|home| adr::folder_for(date, home));
        let path = |name: &Name| adr::join(home.as_ref().unwrap_or(folder), &name.path());
        let stem = name.rest.clone();
        for copy in 2.. {
            if self.workspace.root.join(path(&name)).symlink_metadata().is_err() && !is_planned(&path(&name))
            {
                break;
            }
            name.rest = format!("{stem}{separator}{copy}");
        }
        let path = path(&name);
        (name, path)
    }
}
