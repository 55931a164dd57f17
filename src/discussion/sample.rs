//! The demo's finished discussion, played through the real protocol from written turns.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::plan::{Mode, Plan, Subject};
use super::speech::Speech;
use super::transcript::{Discussion, Findings};
use super::{report, storage};
use crate::error::Result;
use crate::runs::{Job, Kind};
use crate::workspace::Workspace;

/// Stands where a model's name would.
const AUTHOR: &str = "written sample";

#[derive(Deserialize)]
struct Sample {
    topic: String,
    options: Vec<(String, String)>,
    rounds: Vec<BTreeMap<String, Speech>>,
    findings: Findings,
}

/// Stores the sample and saves its report. `node` is the id of the node that it is about.
pub fn store_sample(workspace: &Workspace, node: Option<String>) -> Result<Discussion> {
    let Sample { topic, options, rounds, findings } = workspace.assets.yaml("data/discussion/sample.yaml")?;
    let mut subject = Subject { topic, node, ..Subject::default() };
    options.iter().for_each(|(label, summary)| subject.add_option(label, summary));
    let mut plan = Plan::new(workspace, subject, Mode::Standard)?;
    plan.moderator = AUTHOR.into();
    plan.seats.iter_mut().for_each(|seat| seat.model = AUTHOR.into());

    let subject = plan.subject.stored();
    let title = plan.subject.topic.clone();
    let job = Job { kind: Kind::Discuss, subject, title, model: AUTHOR, request: &plan };
    let store = workspace.store()?;
    let stored = store.write(|tx| {
        storage::update(tx, job.file_as_done(workspace, tx)?, |discussion| {
            for (round, mut turns) in rounds.into_iter().enumerate() {
                for (seat, speech) in
                    plan.seats.iter().filter_map(|seat| Some((seat, turns.remove(&seat.role)?)))
                {
                    discussion.record(round, seat, Ok(speech));
                }
            }
            discussion.sample = true;
            discussion.findings = Some(findings);
            Ok(())
        })
    })?;
    report::save(workspace, &store, stored.run)
}

#[cfg(test)]
mod tests {
    use super::super::rating::Convergence::{Converging, Divergent};
    use super::*;
    use crate::config::{Assets, Dirs};
    use crate::store::{Actor, Front};
    use crate::workspace::Launch;

    #[test]
    fn the_sample_is_a_whole_discussion_and_says_what_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let workspace = Workspace {
            launch: Launch {
                folder: root.clone(),
                adr_dir: None,
                model: None,
                front: Front::Cli,
                has_terminal: false,
            },
            dirs: Dirs { config_file: root.join("config.yaml"), cache: root.clone(), state: root.clone() },
            root,
            git: None,
            adr_dirs: Vec::new(),
            are_adr_dirs_named: false,
            project: Default::default(),
            user: Default::default(),
            assets: Assets::default(),
            actor: Actor { login: "sample".into(), front: Front::Cli },
            warnings: Vec::new(),
            pointed_at: None,
        };
        let sample = store_sample(&workspace, None).unwrap();
        let ratings: Vec<_> = sample.rounds.iter().filter_map(|round| round.convergence).collect();
        assert_eq!(ratings, [Divergent, Converging, Converging, Converging]);
        let report = std::fs::read_to_string(workspace.root.join(sample.report_path.unwrap())).unwrap();
        assert!(
            report.contains("A written sample") && report.contains("Revisit when: One search in twenty"),
            "{report}"
        );
        assert!(super::super::extend(&workspace, sample.run).is_err());
    }
}
