//! The kinds of thing that travel. Each feature turns its own into fields and back.

use serde::Serialize;

use super::comment;
use crate::error::Result;
use crate::runs::{self, RunId};
use crate::store::fields::{Fields, Merged, Snapshot};
use crate::store::{Names, NodeId};
use crate::{advisor, desk, discussion};

/// Nodes sort first, since the others hang on them.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Node,
    Advice,
    Discussion,
    Comment,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The uid of a thing of this store, which it gets now if it has none. `None` for a node that is gone.
    pub(super) fn share(self, names: &Names<'_>, local: &str) -> Result<Option<String>> {
        if let Some(uid) = names.uid(local)? {
            return Ok(Some(uid));
        }
        let made = match self {
            Self::Node => return names.shared_node(local.parse()?),
            Self::Advice | Self::Discussion => runs::start_of(names.tx, local.parse()?)?.at.to_string(),
            Self::Comment => String::new(),
        };
        names.share(local, self.name(), &made).map(Some)
    }

    /// A node that is private now, and whose words may be in advice or in a discussion of its options.
    pub(super) fn private_source(self, names: &Names<'_>, local: &str) -> Result<Option<NodeId>> {
        let Some((node, run)) = self.run_on_node(names, local)? else { return Ok(None) };
        advisor::shared::private_source(names, node, run)
    }

    /// Whether a meeting's words may be in advice, or in a discussion of its options.
    pub(super) fn is_from_transcript(self, names: &Names<'_>, local: &str) -> Result<bool> {
        let Some((node, run)) = self.run_on_node(names, local)? else { return Ok(false) };
        advisor::shared::is_from_transcript(names, node, run)
    }

    fn run_on_node(self, names: &Names<'_>, local: &str) -> Result<Option<(NodeId, RunId)>> {
        if !matches!(self, Self::Advice | Self::Discussion) {
            return Ok(None);
        }
        let run = local.parse()?;
        Ok(runs::subject(names.tx, run)?.node().map(|node| (node, run)))
    }

    /// A run, and the earlier runs whose words it was given or has taken over.
    pub(super) fn lineage(self, names: &Names<'_>, run: RunId) -> Result<Vec<RunId>> {
        let mut earlier = Vec::new();
        if self == Self::Advice {
            earlier.extend(advisor::shared::built_on(names.tx, run)?.map(|run| (Self::Advice, run)));
        } else {
            earlier.extend(discussion::shared::built_on(names, run)?.map(|run| (Self::Discussion, run)));
            if let Some(node) = runs::subject(names.tx, run)?.node() {
                earlier.extend(advisor::shared::before(names.tx, node, run)?.map(|run| (Self::Advice, run)));
            }
        }
        let mut lineage = vec![run];
        for (kind, run) in earlier {
            lineage.extend(kind.lineage(names, run)?);
        }
        Ok(lineage)
    }

    pub(super) fn snapshot(
        self,
        names: &Names<'_>,
        local: &str,
        shared: &Fields,
    ) -> Result<Option<Snapshot>> {
        match self {
            Self::Node => desk::shared::snapshot(names, local.parse()?, shared),
            Self::Advice => advisor::shared::snapshot(names, local.parse()?),
            Self::Discussion => discussion::shared::snapshot(names, local.parse()?, shared),
            Self::Comment => comment::snapshot(names, local),
        }
    }

    /// Makes a thing what its changes come to, and gives its local name. `None` if they come to no such thing.
    pub(super) fn apply(self, names: &Names<'_>, uid: &str, merged: &Merged) -> Result<Option<String>> {
        let run = || names.local(self.name(), uid)?.map(|local| local.parse::<RunId>()).transpose();
        Ok(match self {
            Self::Node => {
                let id = names.local_node(uid)?;
                desk::shared::apply(names, id, merged)?.then(|| id.to_string())
            }
            Self::Advice => advisor::shared::apply(names, run()?, merged)?.map(String::from),
            Self::Discussion => discussion::shared::apply(names, run()?, &merged.fields)?.map(String::from),
            Self::Comment => comment::apply(names, &merged.fields)?,
        })
    }
}
