//! An episode as a person reads it.

use std::collections::HashSet;

use serde::Serialize;

use super::episode::Episode;
use super::honeycomb::Honeycomb;
use super::kpi;
use crate::error::Result;
use crate::runs::{self, RunId, Summary};
use crate::store::Subject;
use crate::workspace::Workspace;
use crate::{corpus, text};

/// An episode with what a person needs to recognise it.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    #[serde(flatten)]
    pub episode: Episode,
    pub subject: Subject,
    pub title: String,
    /// What it reran, what its record was drafted from, and the run before it on the same subject.
    pub parents: Vec<RunId>,
}

impl Entry {
    /// What is known of it, by name, for a person to read.
    pub fn facts(&self) -> Vec<[String; 2]> {
        let Episode { kind, features, template, sop_version, overridden, rerun_of, failure, .. } =
            &self.episode;
        let Episode { first_verdict, ended_at, seconds, tokens, warnings, interventions, .. } = self.episode;
        let some = |names: Vec<String>| Some(names.join(", ")).filter(|names| !names.is_empty());
        let by = failure.as_ref().and_then(|failure| failure.corrected_by.as_ref());
        let alerts = [(warnings, "warning"), (interventions, "intervention")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        let facts = [
            (
                "Outcome",
                Some(
                    self.episode.verdict()
                        + &by.map(|who| format!(", as {who} classed it")).unwrap_or_default(),
                ),
            ),
            ("Reason", failure.as_ref().map(|failure| failure.reason.clone())),
            (
                "Run",
                Some(format!("{kind}, ended {}, after {}", text::minute(ended_at), kpi::duration(seconds))),
            ),
            ("Features", Some(features.to_string())),
            ("Template", template.map(|template| template.to_string())),
            ("Override", overridden.map(|id| id.to_string())),
            ("SOP", sop_version.filter(|version| *version > 0).map(|version| format!("version {version}"))),
            ("First verdict", first_verdict.map(|verdict| verdict.to_string())),
            ("Tokens", tokens.map(|tokens| tokens.to_string())),
            ("Sentinel", some(alerts.map(|(count, noun)| text::count(count as usize, noun)).collect())),
            ("Colonies", some(self.episode.colonies().map(str::to_owned).collect())),
            ("Rerun of", rerun_of.map(|run| run.to_string())),
            ("Parents", some(self.parents.iter().map(RunId::to_string).collect())),
        ];
        facts.into_iter().filter_map(|(name, value)| Some([name.to_owned(), value?])).collect()
    }
}

impl Honeycomb {
    pub fn entries<'a>(
        &self,
        workspace: &Workspace,
        episodes: impl IntoIterator<Item = &'a Episode>,
    ) -> Result<Vec<Entry>> {
        let store = workspace.store_to_read()?;
        let entry = |episode: &Episode| {
            let Summary { subject, title, .. } = runs::summary(&store, episode.run)?;
            Ok(Entry { episode: episode.clone(), subject, title, parents: Vec::new() })
        };
        let mut entries: Vec<Entry> = episodes.into_iter().map(entry).collect::<Result<_>>()?;
        let topics: HashSet<_, foldhash::fast::RandomState> =
            entries.iter().map(|entry| entry.episode.topic.0).collect();
        let kin: Vec<_> = self.originals().filter(|episode| topics.contains(&episode.topic.0)).collect();
        for Entry { episode, subject, parents, .. } in &mut entries {
            let before = kin.iter().find(|other| other.topic == episode.topic && other.run < episode.run);
            let origin = subject.record().map(|path| corpus::origin(workspace, path)).transpose()?.flatten();
            parents.extend(episode.rerun_of.or(before.map(|other| other.run)));
            parents.extend(origin.and_then(|origin| origin.run?.parse::<RunId>().ok()));
            parents.retain(|parent| *parent != episode.run);
            parents.dedup();
        }
        Ok(entries)
    }
}
